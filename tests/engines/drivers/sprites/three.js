// Draws each case with the engine's own material and with the graph's.
import * as THREE from "three";

const renderer = new THREE.WebGLRenderer({ alpha: true });
renderer.setSize(96, 64);
const premultiplied = { blending: THREE.CustomBlending, blendSrc: THREE.OneFactor, blendSrcAlpha: THREE.OneFactor };
export const cases = {
  linear: {},
  nearest: { map: { magFilter: THREE.NearestFilter } },
  mipmaps: { size: [7, 9] },
  frame: { map: { repeat: new THREE.Vector2(0.5, 0.5), offset: new THREE.Vector2(0.25, 0.5) } },
  repeat: { map: { wrapS: THREE.RepeatWrapping, wrapT: THREE.MirroredRepeatWrapping, repeat: new THREE.Vector2(3, 2.5), rotation: 0.3 } },
  premultiplied: { map: { premultiplyAlpha: true }, material: premultiplied },
};

export async function draw([name, shader]) {
  const { map: sampling, material: blending, size = [48, 36] } = cases[name];
  const map = Object.assign(await new THREE.TextureLoader().loadAsync("/art.png"), { colorSpace: THREE.SRGBColorSpace }, sampling);
  const Material = shader === "none" ? THREE.MeshBasicMaterial : (await import(`/${shader}.js`)).default;
  const card = new THREE.Mesh(new THREE.PlaneGeometry(...size), new Material({ map, transparent: true, ...blending }));
  renderer.render(card.translateZ(-1), new THREE.OrthographicCamera(-48, 48, 32, -32));
  return readPixels(renderer.getContext());
}
