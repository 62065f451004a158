title: Divide
summary: a over b.
also: [ratio, quotient, over]
inputs:
  a: {type: number, default: 1, range: [-1, 1], help: What is divided.}
  b: {type: number, default: 1, range: [-2, 2], help: What it is divided by.}
outputs: {result: number}
start: {result: {a: value}}
keeps_alpha: true
example: {a: position, b: 2}
body: result = a / nonzero(b);
