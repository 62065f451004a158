import * as THREE from "three";
import { GLTFLoader } from "/packages/three/examples/jsm/loaders/GLTFLoader.js";

const renderer = new THREE.WebGLRenderer({ alpha: true, antialias: true });

/** Loads a model as three.js reads glTF, and gives all its meshes the exported material. */
export async function draw({ name, size, eye }) {
  const { scene } = await new GLTFLoader().loadAsync(`/${name}.gltf`);
  const material = new (await import(`/${name}.js`)).default(), camera = new THREE.PerspectiveCamera(45);
  scene.traverse((each) => each.isMesh && (each.material = material));
  camera.position.set(...eye);
  renderer.setSize(...size);
  renderer.render(new THREE.Scene().add(scene), camera);
  return readPixels(renderer.getContext());
}
