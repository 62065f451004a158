title: Checker
summary: Squares of 0 and 1, with smooth edges.
also: [checkerboard, chess, tiles, squares]
inputs:
  size: {type: float, default: 0.25, range: [0, 1], help: The side of one square.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
outputs: {mask: float}
example: {size: 0.5}
body: |
  float pair = 2.0 * max(abs(size), 1e-6);
  vec2 at = turn(p, -angle) / pair - 0.25;
  float columns = band_cover(at.x, 0.5, footprint_of(at.x, pixel / pair, screen_map));
  float rows = band_cover(at.y, 0.5, footprint_of(at.y, pixel / pair, screen_map));
  mask = columns + rows - 2.0 * columns * rows;
