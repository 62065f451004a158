title: Round
summary: Rounds to a whole number.
also: [nearest, integer, whole, truncate, trunc]
inputs:
  x: {type: number, default: 0, range: [-4, 4], help: A number or a vector.}
  towards: {type: choice, options: [nearest, zero], help: Nearest takes halves up. Zero drops the fraction.}
outputs: {result: number}
start: {result: {x: value}}
keeps_alpha: true
example: {x: length}
body: "result = towards.nearest ? round(x) : trunc(x);"
