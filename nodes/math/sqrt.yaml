title: Square Root
summary: The number that gives x when multiplied by itself.
also: [root, radical, inversesqrt]
inputs:
  x: {type: number, default: 1, range: [0, 4], help: Below 0 it counts as 0.}
outputs: {result: number}
start: {result: {x: value * value}}
keeps_alpha: true
example: {x: position}
body: result = sqrt(max(x, 0.0));
