title: Exponential
summary: 2.718 to the power of x. A negative x gives a smooth falloff.
also: [e, decay, growth, falloff, exp2]
inputs:
  x: {type: number, default: 0, range: [-5, 2], help: A number or a vector.}
outputs: {result: number}
start: {result: {x: log(value)}}
keeps_alpha: true
example: {x: {multiply: {a: length, b: -2.5}}}
body: result = exp(min(x, 87.0));
