title: Prism
summary: A pillar with equal flat sides.
also: [hexagonal, triangular, column, nut, pencil, tile]
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius:
    type: float
    default: 0.45
    range: [0, 1]
    grip: vec3(0.0, 0.0, radius)
    help: From its axis to an upright edge.
  height:
    type: float
    default: 0.8
    range: [0, 2]
    grip: vec3(0.0, 0.5 * height, 0.0)
    help: From its bottom to its top.
  sides: {type: float, default: 6, range: [3, 16], help: How many sides. It is rounded to a whole number.}
  rounding: {type: float, default: 0.03, range: [0, 0.5], help: The radius of its edges.}
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {radius: 0.72, height: 1.15, rounding: 0.05, color: "#6c9bd2"}
body: |
  float corner = clamp(rounding, 0.0, max(min(radius, 0.5 * height), 0.0));
  vec3 local = turn_back(p - center, angles);
  vec2 beyond = vec2(polygon_distance(local.xz, radius, sides, corner), abs(local.y) - 0.5 * height);
  float distance = corner_distance(beyond, corner);
  shape = Shape(no_less_than(distance, length(p - center) - length(vec2(radius, 0.5 * height))), color);
