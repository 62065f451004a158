title: Inner Shadow
summary: Shades the inside of a shape's edge, so that it looks sunken. A light colour gives a rim light.
also: [rim light, inner glow, inset, recess, hole, edge light]
inputs:
  shape: {type: shape2, help: The shape to shade.}
  offset: {type: vec2, default: [0.04, -0.06], range: [-0.5, 0.5], handle: point, help: Which way the shade falls. 0 shades all round.}
  softness: {type: float, default: 0.15, range: [0, 1], help: How wide its edge is.}
  spread: {type: float, default: 0, range: [-0.3, 0.3], help: How much further in it reaches.}
  paint: {type: color, default: "#00000099", help: Its colour. The alpha says how strong it is.}
  background: {type: color, default: "#1a1a1a", help: What shows around the shape.}
outputs: {color: color}
example: {shape: {circle: {radius: 0.75, color: "#3fa9ff"}}, offset: [0.12, -0.16], softness: 0.4, paint: "#0a1450dd", background: "#d9dde6"}
body: |
  // The first place where a shape is read is where its handles go.
  Shape here = shape(p);
  float shade = 1.0 - soft_coverage(shape(p - offset).distance + spread, softness, pixel);
  color = painted(vec4(mix(here.color.rgb, paint.rgb, shade * paint.a), here.color.a), shape_coverage(shape, 0.0, p, pixel, screen_map), background);
