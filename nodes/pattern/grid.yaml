title: Grid
summary: Crossing lines, like graph paper.
also: [lattice, mesh, graph paper, wireframe, net]
inputs:
  spacing: {type: float, default: 0.25, range: [0, 1], help: From one line to the next.}
  thickness: {type: float, default: 0.02, range: [0, 0.2], help: How thick the lines are.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
outputs: {mask: float, shape: shape2}
example: {spacing: 0.6, thickness: 0.1}
body: |
  float period = max(abs(spacing), 1e-6);
  float share = clamp(thickness / period, 0.0, 1.0);
  vec2 at = turn(p, -angle) / period;
  float columns = band_cover(at.x, share, footprint_of(at.x, pixel / period, screen_map));
  float rows = band_cover(at.y, share, footprint_of(at.y, pixel / period, screen_map));
  mask = 1.0 - (1.0 - columns) * (1.0 - rows);
  vec2 gap = from_nearest(at, vec2(1.0)) * period;
  shape = Shape(min(gap.x, gap.y) - 0.5 * thickness, vec4(1.0));
