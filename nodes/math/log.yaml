title: Logarithm
summary: The power to which the base must be raised to give x.
also: [ln, log2, log10, natural log]
inputs:
  x: {type: number, default: 1, range: [0, 10], help: At 0 and below it counts as a tiny number.}
  base: {type: float, default: 2.718281828, range: [2, 10], help: 2.718 gives the natural logarithm.}
outputs: {result: number}
start: {result: {x: exp(value)}}
keeps_alpha: true
example: {x: {multiply: {a: length, b: 3}}}
body: result = log2(max(x, 1e-30)) / nonzero(log2(max(base, 1e-30)));
