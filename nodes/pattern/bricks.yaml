title: Bricks
summary: A wall, with a random number for each brick.
also: [wall, tiles, masonry, planks, paving]
inputs:
  size: {type: vec2, default: [0.5, 0.22], range: [0, 1], help: The width and height of a brick with its joint.}
  gap: {type: float, default: 0.025, range: [0, 0.2], help: How wide the joints are.}
  stagger: {type: float, default: 0.5, range: [0, 1], help: How far each row is shifted from the one below.}
  seed: {type: float, default: 0, range: [0, 100], help: Each number gives another pattern.}
outputs: {mask: float, shape: shape2, random: float}
example: {size: [1, 0.5], gap: 0.1}
body: |
  vec2 period = max(abs(size), 1e-6);
  vec2 at = p / period;
  at.x += floor(at.y) * stagger;
  vec2 joint = 0.5 * gap - from_nearest(at, vec2(1.0)) * period;
  shape = Shape(max(joint.x, joint.y), vec4(1.0));
  mask = screen_map.y > 0.0 ? shape_coverage(shape, 0.0, p, pixel, screen_map) : tile_coverage(shape.distance, gap, pixel);
  random = cell_hash(vec3(floor(at), 0.0), salt_of(seed));
