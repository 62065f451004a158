title: From Polar
summary: The point at a distance and in a direction from a centre.
also: [polar to cartesian, direction, angle to vector, around]
inputs:
  radius: {type: float, default: 0.5, range: [0, 1], help: How far out.}
  angle: {type: float, default: 45, range: [0, 360], help: Degrees anticlockwise from the right.}
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: What it is measured from.}
outputs: {point: vec2}
start: {point: {radius: length(value), angle: "degrees(atan(value.y, value.x))"}}
example: {radius: 1, angle: {multiply: {a: length, b: 720}}}
body: point = center + turn(vec2(radius, 0.0), angle);
