title: Squash
summary: Scales width and height apart, about a point. A negative factor flips.
also: [stretch, flatten, flip, non-uniform scale, aspect]
inputs:
  input: {type: any, help: "A shape, a number or a colour."}
  factor: {type: point, default: [1.3, 0.75], depth: 1, range: [-2, 2], help: How much wider and taller it gets.}
  center: {type: point, default: [0, 0], range: [-1, 1], handle: point, help: The point that stays where it is.}
warps: true
space: any
outputs: {result: any}
example: {input: circle, factor: [1.3, 0.6]}
body: |
  number size = max(abs(factor), 1e-6);
  float zoom = sqrt(size.x * size.y);
  // A ray would step through a flat solid whose distances were more than twice too long.
  if (width(p) == 3.0) zoom = min(zoom, 2.0 * least_of(size));
  result = input(center + (p - center) / (size * (2.0 * step(0.0, factor) - 1.0)), zoom);
