// Draws each case as the engine's own sprite and as the graph's.
import * as PIXI from "pixi.js";

const app = new PIXI.Application();
await app.init({ width: 96, height: 64, backgroundAlpha: 0, autoStart: false });
export const cases = {
  linear: {},
  nearest: { source: { scaleMode: "nearest" } },
  mipmaps: { source: { autoGenerateMipmaps: true }, size: [7, 9] },
  frame: { frame: [3, 2, 8, 6] },
  repeat: { source: { addressMode: "repeat" }, frame: [0, 0, 48, 36] },
  premultiplied: { source: { alphaMode: "premultiplied-alpha" } },
  straight: { source: { alphaMode: "no-premultiply-alpha" } },
};

export async function draw([name, shader]) {
  const { source: sampling, frame, size: [width, height] = [48, 36] } = cases[name];
  const premultiplyAlpha = sampling?.alphaMode ? "none" : "premultiply";
  const resource = await createImageBitmap(await (await fetch("/art.png")).blob(), { premultiplyAlpha });
  const texture = new PIXI.Texture({ source: new PIXI.ImageSource({ resource, ...sampling }), frame: frame && new PIXI.Rectangle(...frame) });
  const Sprite = shader === "none" ? PIXI.Sprite : (await import(`/${shader}.js`)).default;
  app.stage.removeChildren();
  app.stage.addChild(new Sprite({ texture, width, height, x: 24, y: 14 }));
  app.render();
  return readPixels(app.renderer.gl);
}
