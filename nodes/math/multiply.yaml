title: Multiply
summary: a times b.
also: [times, product, tint, gain]
inputs:
  a: {type: number, default: 1, range: [-1, 1], help: The first factor.}
  b: {type: number, default: 1, range: [-2, 2], help: The second factor.}
outputs: {result: number}
start: {result: {a: value}}
example: {a: position, b: 3}
body: result = a * b;
