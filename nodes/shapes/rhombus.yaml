title: Rhombus
summary: Four equal sides, standing on a corner.
also: [diamond, lozenge, gem, kite, isometric tile]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  size: {type: vec2, default: [0.5, 0.7], range: [0, 2], handle: size, help: Its width and height.}
  rounding: {type: float, default: 0.02, range: [0, 0.5], help: The radius of its corners.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {size: [1.35, 1.85], rounding: 0.07}
body: |
  // A smaller rhombus, grown by the rounding. Folded, it is one side.
  vec2 reach = 0.5 * abs(size);
  float room = reach.x * reach.y / max(length(reach), 1e-9);
  float corner = clamp(rounding, 0.0, room);
  vec2 inner = reach * (1.0 - corner / max(room, 1e-9));
  vec2 top = vec2(0.0, inner.y);
  vec2 right = vec2(inner.x, 0.0);
  vec2 local = abs(turn(p - center, -angle));
  float distance = convex_distance(beyond_edge(local, top, right), squared_gap(local, top, right)) - corner;
  distance = no_thinner_than(distance, 2.0 * room);
  shape = Shape(no_less_than(distance, max(local.x - reach.x, local.y - reach.y)), color);
