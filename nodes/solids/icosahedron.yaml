title: Icosahedron
summary: Twenty triangles.
also: [d20, gem, dice, platonic, low poly ball]
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius:
    type: float
    default: 0.55
    range: [0, 1]
    grip: radius * normalize(corner)
    help: From the middle to a corner, before that is rounded.
  rounding: {type: float, default: 0.02, range: [0, 0.5], help: The radius of its edges.}
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {radius: 0.98, rounding: 0.04, color: "#ef6f6c"}
body: |
  vec3 corner = fivefold_axis();
  vec3 folded = fold_fivefold(turn_back(p - center, angles));
  float distance = facet_distance(folded, threefold_axis(), vec3(0.0, 0.0, 1.0), corner, radius, rounding);
  shape = Shape(no_less_than(distance, length(p - center) - max(radius, 0.0)), color);
