title: Dome
summary: A disc with its bottom cut flat.
also: [half circle, semicircle, cut disc, bowl, slime, cap]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: The middle of its disc.}
  radius:
    type: float
    default: 0.3
    range: [0, 1]
    grip: vec2(0.0, radius)
    help: From the middle to the round edge.
  cut:
    type: float
    default: 0.35
    range: [0, 1]
    grip: vec2(0.0, level)
    help: How much of the disc's height is cut off.
  rounding: {type: float, default: 0.05, range: [0, 0.5], help: The radius of its corners.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {center: [0, -0.28], radius: 0.85, rounding: 0.14}
body: |
  float level = radius * (2.0 * clamp(cut, 0.0, 1.0) - 1.0);
  float distance = dome_distance(turn(p - center, -angle), radius, level, rounding);
  shape = Shape(no_thinner_than(distance, radius - level), color);
