title: Ceiling
summary: Rounds up to a whole number.
also: [round up, integer, whole]
inputs:
  x: {type: number, default: 0, range: [-4, 4], help: A number or a vector.}
outputs: {result: number}
start: {result: {x: value}}
keeps_alpha: true
example: {x: {subtract: {a: abs, b: 0.5}}}
body: result = ceil(x);
