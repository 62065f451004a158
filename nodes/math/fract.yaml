title: Fraction
summary: How far x is past a whole number. It climbs from 0 to 1 again and again.
also: [frac, sawtooth, repeat, tile, wrap]
inputs:
  x: {type: number, default: 0, range: [-4, 4], help: A number or a vector.}
outputs: {result: number}
start: {result: {x: value}}
keeps_alpha: true
example: {x: {multiply: {a: position, b: 1.5}}}
body: result = fract(x);
