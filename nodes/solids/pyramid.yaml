title: Pyramid
summary: Flat sides that rise from a base to a point.
also: [spire, roof, spike, tent, obelisk]
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: Half way up its axis.}
  radius:
    type: float
    default: 0.45
    range: [0, 1]
    grip: vec3(0.0, -0.5 * height, radius)
    help: From its axis to the middle of an edge of its base.
  height:
    type: float
    default: 0.8
    range: [0, 2]
    grip: vec3(0.0, 0.5 * height, 0.0)
    help: From its base to its point, before that is rounded.
  sides: {type: float, default: 4, range: [3, 16], help: How many sides. It is rounded to a whole number.}
  rounding: {type: float, default: 0.02, range: [0, 0.5], help: The radius of its edges.}
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {center: [0, 0.2, 0], radius: 0.7, height: 1.35, rounding: 0.03, angles: [0, 10, 0], color: "#f6bd60"}
body: |
  vec3 local = turn_back(p - center, angles) + vec3(0.0, 0.5 * height, 0.0);
  float distance = pyramid_distance(local, vec2(radius, height), sides, rounding);
  float to_corner = radius / cos(PI / max(round(sides), 3.0));
  shape = Shape(no_less_than(distance, length(p - center) - length(vec2(to_corner, 0.5 * height))), color);
