title: Image
summary: A picture from a file. Transforms, warps and blurs act on it as on anything else.
also: [texture, bitmap, photo, png, sampler, picture]
inputs:
  file: {type: image, help: "Its path, from the graph's folder. Until there is one, a stand-in shows."}
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius: {type: float, default: 0.8, range: [0, 2], handle: radius, help: Half its width. Its height follows.}
  uv:
    type: vec2
    unwired: 0.5 + (p - center) / (2.0 * nonzero(radius) * file.size / file.size.x)
    help: Where to read it, from (0, 0) at its bottom left to (1, 1). A wire here overrides the centre and radius.
  filter: {type: choice, options: [smooth, sharp], help: "Sharp keeps its pixels square, for pixel art."}
  wrap: {type: choice, options: [clear, clamp, repeat, mirror], help: What lies beyond its edges.}
  read_as: {type: choice, options: [auto, color, data], minor: true, help: "Data ignores the file's colour profile."}
outputs: {color: color, alpha: float, size: vec2}
example: {radius: 1}
body: |
  color = stored_color(file, uv, filter, wrap);
  if (!read_as.data) color = without_hidden_color(color);
  if (wrap.clear) color.a *= image_coverage(uv, pixels_covered(uv));
  alpha = color.a;
  size = file.size;
