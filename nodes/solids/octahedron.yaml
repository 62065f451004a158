title: Octahedron
summary: Eight triangles, like two pyramids base to base.
also: [diamond, gem, crystal, d8, platonic]
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius:
    type: float
    default: 0.6
    range: [0, 1]
    grip: vec3(0.0, radius, 0.0)
    help: From the middle to a corner, before that is rounded.
  rounding: {type: float, default: 0.02, range: [0, 0.5], help: The radius of its edges.}
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {radius: 1, rounding: 0.04, color: "#56cfe1"}
body: |
  // Sorting the parts folds it by its mirrors.
  vec3 local = abs(turn_back(p - center, angles));
  vec3 folded = vec3(greatest_of(local), greatest_of(min(local, local.yzx)), least_of(local));
  float distance = facet_distance(folded, vec3(1.0), vec3(1.0, 1.0, 0.0), vec3(1.0, 0.0, 0.0), radius, rounding);
  shape = Shape(no_less_than(distance, length(p - center) - max(radius, 0.0)), color);
