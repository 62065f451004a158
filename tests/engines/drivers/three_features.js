// Scenes that need more of a material than a plain mesh does. Each is built twice, with two materials.
import * as THREE from "three";

const card = () => new THREE.PlaneGeometry(0.8, 0.6, 2, 2);
const moved = (x, y) => new THREE.Matrix4().makeRotationZ(x).setPosition(x, y, 0);

const SCENES = {
  instancing(material) {
    const mesh = new THREE.InstancedMesh(card(), material, 2);
    [-0.5, 0.5].forEach((x, index) => {
      mesh.setMatrixAt(index, moved(x, x));
      mesh.setColorAt(index, new THREE.Color(index, 0.5, 1));
    });
    return mesh;
  },
  batching(material) {
    const mesh = new THREE.BatchedMesh(2, 100, 100, material), id = mesh.addGeometry(card());
    for (const x of [-0.5, 0.5]) mesh.setMatrixAt(mesh.addInstance(id), moved(x, -x));
    return mesh.setColorAt(1, new THREE.Color(1, 0.2, 0.5));
  },
  morphing(material) {
    const geometry = card();
    geometry.morphAttributes.position = [card().applyMatrix4(moved(0.6, 0.3)).attributes.position];
    const mesh = new THREE.Mesh(geometry, material);
    mesh.morphTargetInfluences[0] = 0.7;
    return mesh;
  },
  skinning(material) {
    const geometry = card(), bones = [new THREE.Bone(), new THREE.Bone()], nine = [...Array(9).keys()];
    geometry.setAttribute("skinIndex", new THREE.Uint16BufferAttribute(nine.flatMap(() => [0, 1, 0, 0]), 4));
    geometry.setAttribute("skinWeight", new THREE.Float32BufferAttribute(nine.flatMap((at) => [1 - at / 8, at / 8, 0, 0]), 4));
    const mesh = new THREE.SkinnedMesh(geometry, material).add(...bones);
    mesh.bind(new THREE.Skeleton(bones));
    bones[1].position.set(0.5, -0.5, 0);
    return mesh;
  },
  clipping(material) {
    material.clippingPlanes = [new THREE.Plane(new THREE.Vector3(0.6, 0.8, 0), 0.05)];
    return new THREE.Mesh(card(), material);
  },
  logarithmicDepth(material) {
    const behind = new THREE.Mesh(card(), new THREE.MeshBasicMaterial({ color: "blue" }));
    return new THREE.Group().add(behind.translateZ(-0.1).translateX(0.3), new THREE.Mesh(card(), material));
  },
};

const renderer = new THREE.WebGLRenderer({ alpha: true, logarithmicDepthBuffer: true });
renderer.localClippingEnabled = true;
renderer.setSize(96, 96);

export function draw(name, material = new THREE.MeshBasicMaterial({ color: "#ffc080" })) {
  renderer.render(new THREE.Scene().add(SCENES[name](material)), new THREE.PerspectiveCamera(90).translateZ(1.2));
  return readPixels(renderer.getContext());
}
