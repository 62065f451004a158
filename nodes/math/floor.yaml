title: Floor
summary: Rounds down to a whole number.
also: [round down, integer, cell, whole]
inputs:
  x: {type: number, default: 0, range: [-4, 4], help: A number or a vector.}
outputs: {result: number}
start: {result: {x: value}}
keeps_alpha: true
example: {x: {add: {a: position, b: 1}}}
body: result = floor(x);
