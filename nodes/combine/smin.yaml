title: Smooth Min
summary: Melts shapes together, and blends their colours where they meet.
also: [melt, merge, blend, union, metaball, blob, join, goo]
inputs:
  shapes: {type: shape, many: true, help: "The shapes, melted together in this order."}
  k: {type: float, default: 0.2, range: [0, 1], help: How far apart shapes start to melt. 0 joins them with a crease.}
outputs: {shape: shape}
example: {shapes: line circle, k: 0.3}
body: |
  shape = first(shapes);
  for (Shape next : rest(shapes)) shape = melted(shape, next, k);
