title: Rotate Vector
summary: Turns a point or a direction about a centre. To turn a picture, use Rotate.
also: [spin a point, rotate uv, turn, perpendicular]
inputs:
  vector: {type: vec2, unwired: p, help: The point or direction.}
  angle: {type: float, default: 45, range: [-180, 180], help: Degrees anticlockwise.}
  center: {type: vec2, default: [0, 0], range: [-1, 1], help: What it turns about.}
outputs: {result: vec2}
start: {result: {vector: value, angle: 0}}
body: result = center + turn(vector - center, angle);
