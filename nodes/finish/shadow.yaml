title: Shadow
summary: Paints a shape's soft shadow. Wire it into a Fill's background to put the shape on top.
also: [drop shadow, cast shadow, soft fill, feather, depth, lift]
inputs:
  shape: {type: shape2, help: The shape that casts it.}
  offset: {type: vec2, default: [0.04, -0.06], range: [-0.5, 0.5], handle: point, help: How far it falls from the shape.}
  softness: {type: float, default: 0.15, range: [0, 1], help: How wide its edge is.}
  spread: {type: float, default: 0, range: [-0.3, 0.3], help: How much larger than the shape it is.}
  paint: {type: color, default: "#00000099", help: Its colour. The alpha says how dark it is.}
  background: {type: color, default: "#d9dde6", help: What it falls on.}
outputs: {color: color}
example: {shape: {star: {radius: 0.75}}, softness: 0.25, paint: "#1b1440cc"}
body: |
  Shape caster = shape(p - offset);
  float share = soft_coverage(caster.distance - spread, softness, pixel);
  // A hard shadow has an edge, which may be thin or stretched.
  if (softness <= 0.0) share += shape_coverage(caster, spread, p, pixel, screen_map) - coverage(caster.distance - spread, pixel);
  color = painted(paint, clamp(share, 0.0, 1.0) * caster.color.a, background);
