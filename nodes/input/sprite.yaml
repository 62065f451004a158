title: Sprite
summary: The texture of the sprite that the shader is drawn on in an engine. It fills the picture.
also: [texture, main texture, own texture, albedo, source]
inputs:
  file: {type: image, help: An image that stands in for it here. An engine shows its own instead.}
  uv: {type: vec2, unwired: "0.5 + 0.5 * p / top_right(resolution)", help: "Where to read it, from (0, 0) to (1, 1)."}
  filter: {type: choice, options: [smooth, sharp], help: "Sharp keeps its pixels square, for pixel art."}
  wrap: {type: choice, options: [clear, clamp, repeat, mirror], help: What lies beyond its edges.}
  read_as: {type: choice, options: [auto, color, data], minor: true, help: "Data ignores the file's colour profile."}
outputs: {color: color, alpha: float, size: vec2}
body: |
  color = look_up(file, uv, 2.0 * top_right(resolution) / pixel, filter, wrap);
  alpha = color.a;
  size = file.size;
