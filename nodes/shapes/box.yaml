title: Box
summary: A rectangle, with corners as round as you like.
also: [rectangle, square, rounded, block]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  size: {type: vec2, default: [0.6, 0.4], range: [0, 2], handle: size, help: Its width and height.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  rounding: {type: float, default: 0.05, range: [0, 0.5], help: The radius of its corners.}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {size: [1.5, 1.1], rounding: 0.15}
body: |
  vec2 reach = 0.5 * abs(size);
  float corner = clamp(rounding, 0.0, min(reach.x, reach.y));
  float distance = corner_distance(abs(turn(p - center, -angle)) - reach, corner);
  shape = Shape(no_thinner_than(distance, 2.0 * min(reach.x, reach.y)), color);
