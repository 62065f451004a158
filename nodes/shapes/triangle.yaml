title: Triangle
summary: A triangle between any three points.
also: [wedge, spike, mountain, three corners]
inputs:
  a: {type: vec2, default: [-0.3, -0.2], range: [-1, 1], handle: point, help: One corner.}
  b: {type: vec2, default: [0.3, -0.2], range: [-1, 1], handle: point, help: The second corner.}
  c: {type: vec2, default: [0, 0.32], range: [-1, 1], handle: point, help: The third corner.}
  rounding: {type: float, default: 0.02, range: [0, 0.5], help: The radius of its corners.}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {a: [-0.88, -0.68], b: [0.88, -0.68], c: [0, 0.84], rounding: 0.08}
body: |
  // It is shrunk towards the centre of its inscribed circle, and grown back by the rounding.
  vec3 sides = vec3(length(b - c), length(c - a), length(a - b));
  float perimeter = max(sides.x + sides.y + sides.z, 1e-9);
  vec2 middle = a + (sides.y * (b - a) + sides.z * (c - a)) / perimeter;
  float winding = dot(left_of(b - a), c - a);
  float room = abs(winding) / perimeter;
  float corner = clamp(rounding, 0.0, room);
  float shrink = corner / max(room, 1e-9);
  vec2 one = mix(a, middle, shrink);
  vec2 two = mix(winding < 0.0 ? b : c, middle, shrink);
  vec2 three = mix(winding < 0.0 ? c : b, middle, shrink);

  float beyond = max(max(beyond_edge(p, one, two), beyond_edge(p, two, three)), beyond_edge(p, three, one));
  float squared = min(min(squared_gap(p, one, two), squared_gap(p, two, three)), squared_gap(p, three, one));
  float distance = convex_distance(beyond, squared) - corner;
  distance = no_thinner_than(distance, 2.0 * room);
  shape = Shape(no_less_than(distance, beyond_box(p, min(min(a, b), c), max(max(a, b), c))), color);
