title: Modulo
summary: What is left of a after taking out whole multiples of b. It has the sign of b.
also: [remainder, repeat, wrap, tile]
inputs:
  a: {type: number, default: 0, range: [-1, 1], help: What is wrapped.}
  b: {type: number, default: 1, range: [0, 2], help: The length after which it repeats.}
outputs: {result: number}
start: {result: {a: value, b: "max(2.0 * value, 1.0)"}}
keeps_alpha: true
example: {a: position, b: 0.67}
body: result = mod(a, nonzero(b));
