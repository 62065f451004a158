title: Add
summary: a plus b.
also: [plus, sum, offset]
inputs:
  a: {type: number, default: 0, range: [-1, 1], help: The first term.}
  b: {type: number, default: 0, range: [-1, 1], help: The second term.}
outputs: {result: number}
start: {result: {a: value}}
example: {a: position, b: 0.5}
body: result = a + b;
