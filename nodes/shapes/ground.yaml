title: Ground
summary: All that lies below an endless straight line.
also: [half plane, floor, wall, horizon, water level, side]
inputs:
  center: {type: vec2, default: [0, -0.5], range: [-1, 1], handle: point, help: A point on its edge.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {center: [0, -0.1], angle: 12}
body: |
  float distance = dot(p - center, turn(vec2(0.0, 1.0), angle));
  shape = Shape(no_thinner_than(distance, 1e9), color);
