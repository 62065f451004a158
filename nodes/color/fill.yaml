title: Fill
summary: Paints a shape in its own colours over a background.
also: [paint, draw, render, layer, over, background]
inputs:
  shape: {type: shape2, help: The shape to paint.}
  background: {type: color, default: "#1a1a1a", help: What shows around it. Wire another Fill here to stack layers.}
outputs: {color: color}
example: {shape: circle, background: "#33aaff"}
body: color = painted(shape.color, shape_coverage(shape, 0.0, p, pixel, screen_map), background);
