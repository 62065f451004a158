title: Snap
summary: Rounds to a multiple of a size.
also: [quantise, grid, stairs, increment, stop motion]
inputs:
  x: {type: number, default: 0, range: [-1, 1], help: A number or a vector.}
  size: {type: number, default: 0.25, range: [0, 1], help: How far apart the results are.}
  towards: {type: choice, options: [nearest, down, up], help: Which multiple it takes.}
outputs: {result: number}
start: {result: {x: value}}
keeps_alpha: true
example: {x: uv}
body: |
  number unit = max(abs(size), 1e-9);
  number steps = x / unit;
  result = unit * (towards.nearest ? round(steps) : towards.down ? floor(steps) : ceil(steps));
