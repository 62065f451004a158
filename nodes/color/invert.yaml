title: Invert
summary: The negative of a colour or a mask. Alpha stays as it is.
also: [negative, one minus, complement, flip, not]
inputs:
  input: {type: number, unwired: "0.5 + 0.5 * p.x", help: A colour or a number from 0 to 1.}
  amount: {type: float, default: 1, range: [0, 1], help: 0 changes nothing.}
outputs: {result: number}
start: {result: {input: value, amount: 0}}
keeps_alpha: true
example: {input: palette}
body: result = mix(input, 1.0 - input, amount);
