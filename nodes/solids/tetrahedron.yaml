title: Tetrahedron
summary: Four triangles, standing on one of them.
also: [d4, triangular pyramid, caltrop, platonic]
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius:
    type: float
    default: 0.65
    range: [0, 1]
    grip: vec3(0.0, radius, 0.0)
    help: From the middle to a corner, before that is rounded.
  rounding: {type: float, default: 0.02, range: [0, 0.5], help: The radius of its edges.}
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {center: [0, -0.15, 0], radius: 1.15, rounding: 0.04, angles: [0, -15, 0], color: "#80ed99"}
body: |
  // Its middle is a quarter of the way up.
  vec3 local = turn_back(p - center, angles) + vec3(0.0, radius / 3.0, 0.0);
  float distance = pyramid_distance(local, vec2(sqrt(2.0), 4.0) * radius / 3.0, 3.0, rounding);
  shape = Shape(no_less_than(distance, length(p - center) - abs(radius)), color);
