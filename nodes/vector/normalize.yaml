title: Normalise
summary: The vector in the same direction at length 1. One of no length stays as it is.
also: [normalize, unit vector, direction]
inputs:
  vector: {type: number, default: [0.3, 0.4], range: [-1, 1], help: A vector.}
outputs: {result: number}
start: {result: {vector: value}}
example: {vector: position}
body: result = unit_vector(vector);
