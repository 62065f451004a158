title: Dots
summary: Rows of discs.
also: [polka, spots, holes, perforated]
inputs:
  spacing: {type: float, default: 0.25, range: [0, 1], help: From one dot to the next.}
  size: {type: float, default: 0.6, range: [0, 1], help: How much of that a dot spans.}
  staggered: {type: bool, default: true, help: Whether every other row is shifted by half a step.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
outputs: {mask: float, shape: shape2}
example: {spacing: 0.6}
body: |
  vec2 at = turn(p, -angle);
  vec2 period = spacing * vec2(1.0, staggered ? sqrt(3.0) : 1.0);
  float gap = length(from_nearest(at, period));
  if (staggered) gap = min(gap, length(from_nearest(at + 0.5 * period, period)));
  shape = Shape(gap - 0.5 * size * abs(spacing), vec4(1.0));
  mask = shape_coverage(shape, 0.0, p, pixel, screen_map);
