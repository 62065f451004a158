title: Stroke
summary: Paints a line along a shape's edge.
also: [border, contour, edge, line art, membrane, outline of a shape]
inputs:
  shape: {type: shape2, help: The shape whose edge is drawn.}
  width: {type: float, default: 0.03, range: [0, 0.3], help: How thick the line is.}
  side: {type: choice, options: [center, inside, outside], help: Where the line lies against the edge.}
  paint: {type: color, default: "#ffffff", help: The line's colour.}
  background: {type: color, default: "#1a1a1a", help: What it is painted over. Wire a Fill here to draw both.}
outputs: {color: color}
example: {shape: {star: {radius: 0.75}}, width: 0.1, paint: "#ffc53d"}
body: |
  float thickness = max(width, 0.0);
  float outer = side.inside ? 0.0 : side.outside ? thickness : 0.5 * thickness;
  vec2 below = shape_coverage(shape, vec2(outer, outer - thickness), p, pixel, screen_map);
  color = painted(paint, max(below.x - below.y, 0.0), background);
