title: Length
summary: How long a vector is.
also: [magnitude, norm, size, radius]
inputs:
  x: {type: number, default: 0, range: [-1, 1], help: A vector.}
outputs: {result: float}
start: {result: {x: value}}
example: {x: position}
body: result = length(x);
