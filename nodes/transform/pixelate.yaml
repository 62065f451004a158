title: Pixelate
summary: Redraws all that is wired into it in large square pixels.
also: [mosaic, pixel art, retro, 8 bit, blocky, low resolution]
inputs:
  input: {type: any, in_place: true, help: "A shape, a number or a colour."}
  size: {type: float, default: 0.0625, range: [0, 0.5], help: The side of one pixel.}
warps: true
outputs: {result: any}
example: {input: circle, size: 0.125}
body: |
  float side = max(abs(size), 1e-6);
  any cell = input(with_slope_of((floor(p / side + 0.001) + 0.5) * side, p));
  // A large pixel is wholly in a shape or wholly out of it, however near to its edge.
  result = width(cell) == 0.0 ? Shape(cell.distance + (cell.distance < 0.0 ? -pixel : pixel), cell.color) : cell;
