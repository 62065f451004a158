title: Absolute
summary: The number without its sign.
also: [magnitude, mirror, positive]
inputs:
  x: {type: number, default: 0, range: [-1, 1], help: A number or a vector.}
outputs: {result: number}
start: {result: {x: value}}
example: {x: position}
body: result = abs(x);
