title: Subtract
summary: a minus b.
also: [minus, difference, invert]
inputs:
  a: {type: number, default: 0, range: [-1, 1], help: What is taken from.}
  b: {type: number, default: 0, range: [-1, 1], help: What is taken away.}
outputs: {result: number}
start: {result: {a: value}}
keeps_alpha: true
example: {a: position, b: 0.3}
body: result = a - b;
