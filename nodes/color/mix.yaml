title: Mix
summary: Blends two colours or numbers.
also: [lerp, blend, interpolate, fade, crossfade]
inputs:
  a: {type: number, default: 0, range: [0, 1], help: The result when t is 0.}
  b: {type: number, default: 1, range: [0, 1], help: The result when t is 1.}
  t: {type: weight, default: 0.5, range: [0, 1], help: How far from a to b.}
outputs: {result: number}
start: {result: {a: value, b: peak, t: 0}}
example: {a: "#33aaff", b: "#ff6633", t: mask}
body: result = mix(a, b, t);
