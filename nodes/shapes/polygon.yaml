title: Polygon
summary: A shape with equal sides and equal corners.
also: [regular, hexagon, pentagon, octagon, equilateral, ngon]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius:
    type: float
    default: 0.3
    range: [0, 1]
    grip: vec2(0.0, radius)
    help: From the middle to a corner.
  sides: {type: float, default: 6, range: [3, 16], help: How many sides. It is rounded to a whole number.}
  rounding: {type: float, default: 0.03, range: [0, 0.5], help: The radius of its corners.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {radius: 0.82, rounding: 0.1}
body: |
  float corner = min(max(rounding, 0.0), radius);
  float distance = polygon_distance(turn(p - center, -angle), radius, sides, corner);
  distance = no_thinner_than(distance, radius);
  shape = Shape(no_less_than(distance, length(p - center) - radius), color);
