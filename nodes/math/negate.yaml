title: Negate
summary: Swaps plus and minus, which turns a vector round.
also: [negative, minus, opposite, reverse]
inputs:
  x: {type: number, default: 0, range: [-1, 1], help: A number or a vector.}
outputs: {result: number}
start: {result: {x: -value}}
keeps_alpha: true
example: {x: position}
body: result = -x;
