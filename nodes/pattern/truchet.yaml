title: Truchet
summary: Quarter circles, turned at random, that join into winding paths.
also: [maze, pipes, labyrinth, worms, circuit]
inputs:
  spacing: {type: float, default: 0.25, range: [0, 1], help: The side of one tile.}
  thickness: {type: float, default: 0.07, range: [0, 0.3], help: How thick the paths are.}
  seed: {type: float, default: 0, range: [0, 100], help: Each number gives another pattern.}
outputs: {mask: float, shape: shape2}
example: {spacing: 0.5, thickness: 0.17}
body: |
  float period = max(abs(spacing), 1e-6);
  vec2 cell = floor(p / period);
  vec2 within = p / period - cell;
  if (cell_hash(vec3(cell, 0.0), salt_of(seed)) < 0.5) within.x = 1.0 - within.x;
  float gap = min(abs(length(within) - 0.5), abs(length(1.0 - within) - 0.5));
  shape = Shape(gap * period - 0.5 * thickness, vec4(1.0));
  mask = screen_map.y > 0.0 ? shape_coverage(shape, 0.0, p, pixel, screen_map) : band_coverage(shape.distance, -max(thickness, 0.0), 0.0, pixel);
