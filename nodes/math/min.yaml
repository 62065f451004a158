title: Minimum
summary: The smaller of two numbers.
also: [smaller, least, lowest, at most]
inputs:
  a: {type: number, default: 0, range: [-1, 1], help: One number.}
  b: {type: number, default: 1, range: [-1, 1], help: The other.}
outputs: {result: number}
start: {result: {a: value, b: value}}
keeps_alpha: true
example: {a: {split: {vector: abs}}, b: {split.y: {vector: abs}}}
body: result = min(a, b);
