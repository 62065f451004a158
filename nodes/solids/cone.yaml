title: Cone
summary: A round base that narrows to a point.
also: [spike, hat, funnel, nose, tree, beak]
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: Half way up its axis.}
  radius:
    type: float
    default: 0.45
    range: [0, 1]
    grip: vec3(radius, -0.5 * height, 0.0)
    help: That of its base.
  height:
    type: float
    default: 0.9
    range: [0, 2]
    grip: vec3(0.0, 0.5 * height, 0.0)
    help: From its base to its point, before that is rounded.
  rounding: {type: float, default: 0.03, range: [0, 0.5], help: The radius of its edges.}
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {center: [0, 0.2, 0], radius: 0.8, height: 1.6, rounding: 0.07, color: "#f28f3b"}
body: |
  // It is shrunk towards the centre of its inscribed ball, and grown back by the rounding.
  vec2 reach = max(vec2(radius, height), 1e-5);
  float room = inscribed_radius(reach);
  float corner = clamp(rounding, 0.0, room);
  vec2 inner = reach * (1.0 - corner / room);
  vec2 tip = vec2(0.0, inner.y);
  vec2 rim = vec2(inner.x, 0.0);

  vec2 profile = profile_of(turn_back(p - center, angles)) + vec2(0.0, 0.5 * reach.y - corner);
  vec2 from_base = vec2(max(profile.x - rim.x, 0.0), profile.y);
  float beyond = max(-profile.y, beyond_edge(profile, tip, rim));
  float squared = min(dot(from_base, from_base), squared_gap(profile, tip, rim));
  float distance = convex_distance(beyond, squared) - corner;
  shape = Shape(no_less_than(distance, length(p - center) - length(reach * vec2(1.0, 0.5))), color);
