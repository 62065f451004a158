title: Vector
summary: A 2D vector from an x and a y.
also: [combine, join, append, vec2, point]
inputs:
  x: {type: float, default: 0, range: [-1, 1], help: To the right.}
  y: {type: float, default: 0, range: [-1, 1], help: Up.}
outputs: {vector: vec2}
start: {vector: {x: vec2(value).x, y: vec2(value).y}}
example: {x: split, y: 0.6}
body: vector = vec2(x, y);
