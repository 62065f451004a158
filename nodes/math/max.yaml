title: Maximum
summary: The larger of two numbers.
also: [larger, greatest, highest, at least]
inputs:
  a: {type: number, default: 0, range: [-1, 1], help: One number.}
  b: {type: number, default: 0, range: [-1, 1], help: The other.}
outputs: {result: number}
start: {result: {a: value, b: value}}
keeps_alpha: true
example: {a: {split: {vector: abs}}, b: {split.y: {vector: abs}}}
body: result = max(a, b);
