title: Mask
summary: 1 inside a shape and 0 outside, with a smooth edge one pixel wide.
also: [alpha, coverage, inside, stencil, matte]
inputs:
  shape: {type: shape, help: The shape to measure.}
outputs: {mask: float}
example: {shape: ring}
body: mask = shape_coverage(shape, 0.0, p, pixel, screen_map);
