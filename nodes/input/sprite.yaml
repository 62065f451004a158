title: Sprite
summary: The texture of the sprite that the shader is drawn on in an engine. It fills the picture.
also: [texture, main texture, own texture, albedo, source]
inputs:
  file: {type: image, help: An image that stands in for it here. An engine shows its own instead.}
  uv:
    type: vec2
    # This undoes a sprite's own way to make p, step by step, so that the compiler sees when it is the engine's uv.
    unwired: p / (resolution * (2.0 / min(resolution.x, resolution.y))) + 0.5
    help: Where to read it, from (0, 0) to (1, 1).
  filter:
    type: choice
    options: [smooth, sharp, always_smooth]
    help: In an engine, smooth filters as the engine does. The others hold whatever is set there.
  wrap:
    type: choice
    options: [clear, clamp, repeat, mirror]
    help: What lies beyond its edges. Clear still tiles it wherever the engine does.
  read_as: {type: choice, options: [auto, color, data], minor: true, help: "Data ignores the file's colour profile."}
outputs: {color: color, alpha: float, size: vec2}
body: |
  vec2 at = from_top(uv);
  vec2 place = filter.sharp ? texel_middle(file, at) : at;
  // The engine's own uv, and any on a flat surface that it tiles, go to its sampler as they are.
  bool is_on_mesh = is_interpolated(surface_uv);
  vec2 from_middle = abs(surface_uv - 0.5);
  bool is_tiled = !is_on_mesh && max(from_middle.x, from_middle.y) > 0.51;
  bool is_engines = wrap.clear && (length(uv - surface_uv) < 1e-5 || is_tiled);
  if (!is_engines) place = texel_bounded(file, place, wrap);
  float blur = filter.sharp ? 0.0 : 1.0;
  bool repeats = is_on_mesh && is_engines;
  color = sample_image(file, place, blur * pixel_dx(at), blur * pixel_dy(at), repeats);
  // A stand-in is filtered as well as an image is.
  if (!file.is_games && !is_on_mesh && !wrap.repeat) color = stored_color(file, uv, filter, wrap);
  color = without_hidden_color(color);
  if (filter.always_smooth) color = filtered(file, at * file.size, filter, wrap);
  if (wrap.clear && !is_engines) color.a *= image_coverage(uv, pixels_covered(uv));
  alpha = color.a;
  size = file.size;
