title: Hexagons
summary: A honeycomb, with a random number for each cell.
also: [honeycomb, hex grid, shield, hive, tiles]
inputs:
  spacing: {type: float, default: 0.3, range: [0, 1], help: From one cell to the next.}
  gap: {type: float, default: 0.025, range: [0, 0.2], help: How wide the joints are.}
  seed: {type: float, default: 0, range: [0, 100], help: Each number gives another pattern.}
outputs: {mask: float, shape: shape2, random: float, center: vec2}
example: {spacing: 0.7, gap: 0.1}
body: |
  // The centres form two rectangular grids, one shifted by half a step. Counted in half steps, all are whole.
  vec2 half_step = 0.5 * max(abs(spacing), 1e-6) * vec2(1.0, sqrt(3.0));
  vec2 even = 2.0 * round(0.5 * p / half_step);
  vec2 odd = 2.0 * floor(0.5 * p / half_step) + 1.0;
  vec2 cell = length(p - even * half_step) < length(p - odd * half_step) ? even : odd;
  center = cell * half_step;
  vec2 away = abs(p - center);
  shape = Shape(max(away.x, dot(away, vec2(0.5, sqrt(0.75)))) - half_step.x + 0.5 * gap, vec4(1.0));
  mask = tile_coverage(shape, gap, p, pixel, screen_map);
  random = cell_hash(vec3(cell, 0.0), salt_of(seed));
