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
  // The share of a pixel in three tiles that meet at a corner. Each part of `beyond` is past the border from one to the next.
  float corner_coverage(Field beyond, float inset) {
      vec3 dx = pixel_dx(beyond);
      vec3 dy = pixel_dy(beyond);
      vec3 scale = inversesqrt(max(dx * dx + dy * dy, 1e-18));
      vec3 cosine = -(dx * dx.zxy + dy * dy.zxy) * scale * scale.zxy;
      vec3 before = clamp(0.5 - (beyond + inset) * scale, 0.0, 1.0);
      vec3 after = clamp(0.5 + (beyond - inset) * scale, 0.0, 1.0);
      return dot(joint_coverage(before, after.zxy, cosine), vec3(1.0));
  }

  // The centres form two rectangular grids, one shifted by half a step. Counted in half steps, all are whole.
  vec2 half_step = 0.5 * max(abs(spacing), 1e-6) * vec2(1.0, sqrt(3.0));
  vec2 even = 2.0 * round(0.5 * p / half_step);
  vec2 odd = 2.0 * floor(0.5 * p / half_step) + 1.0;
  vec2 cell = length(p - even * half_step) < length(p - odd * half_step) ? even : odd;
  center = cell * half_step;
  vec2 away = abs(p - center);
  shape = Shape(max(away.x, dot(away, vec2(0.5, sqrt(0.75)))) - half_step.x + 0.5 * gap, vec4(1.0));
  mask = tile_coverage(shape.distance, gap, pixel);
  if (screen_map.y > 0.0) {
      // Unlike abs, this keeps its slope at 0.
      vec2 folded = (p - center) * (2.0 * step(center, p) - 1.0);
      float first = dot(folded, vec2(0.5, sqrt(0.75))) - half_step.x;
      float second = dot(folded, sqrt(3.0) * away.x > away.y ? vec2(1.0, 0.0) : vec2(-0.5, sqrt(0.75))) - half_step.x;
      vec3 beyond = vec3(first, second - first, -second);
      // Tiles with no gap fill the pixel, which cancels most of the estimate's error.
      float share = min(corner_coverage(beyond, 0.5 * max(gap, 0.0)) / corner_coverage(beyond, 0.0), 1.0);
      // Tiles that are too fine to see become an even grey.
      float footprint = length(pixel_gradient(first)) / half_step.x;
      float side = clamp(1.0 - 0.5 * gap / half_step.x, 0.0, 1.0);
      if (footprint > 0.0) mask = mix(share, side * side, between(1.5, 3.0, footprint));
  }
  random = cell_hash(vec3(cell, 0.0), salt_of(seed));
