title: Fin
summary: A plate with a round rim, between any three points.
also: [triangle, ear, wing, sail, leaf, web]
inputs:
  a: {type: point, default: [-0.45, -0.35, 0], range: [-1, 1], handle: point, help: One corner.}
  b: {type: point, default: [0.45, -0.35, 0], range: [-1, 1], handle: point, help: The second corner.}
  c: {type: point, default: [0, 0.45, 0], range: [-1, 1], handle: point, help: The third corner.}
  radius: {type: float, default: 0.08, range: [0, 0.5], help: Half its thickness.}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {a: [-0.75, -0.55, 0.2], b: [0.75, -0.55, 0], c: [0.25, 0.75, -0.2], radius: 0.15, color: "#48bfe3"}
body: |
  // Over the triangle the nearest point is straight below. Anywhere else it is on an edge.
  vec3 normal = cross(b - a, c - a);
  vec3 inward = vec3(dot(p - a, cross(normal, b - a)), dot(p - b, cross(normal, c - b)), dot(p - c, cross(normal, a - c)));
  float to_face = abs(dot(p - a, normal / max(length(normal), 1e-18)));
  float squared = min(min(squared_gap(p, a, b), squared_gap(p, b, c)), squared_gap(p, c, a));
  float distance = (least_of(inward) > 0.0 && length(normal) > 1e-6 * dot(b - a, b - a) ? to_face : sqrt(squared)) - radius;
  shape = Shape(no_less_than(distance, beyond_box(p, min(min(a, b), c), max(max(a, b), c)) - radius), color);
