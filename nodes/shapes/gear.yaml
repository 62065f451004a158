title: Gear
summary: A toothed wheel with a hole.
also: [cog, sprocket, settings, machine, clockwork]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius:
    type: float
    default: 0.32
    range: [0, 1]
    grip: vec2(0.0, radius)
    help: From the middle to the top of a tooth.
  teeth: {type: float, default: 8, range: [3, 32], help: How many teeth. It is rounded to a whole number.}
  depth:
    type: float
    default: 0.22
    range: [0, 0.9]
    grip: root * clock_hand(wedge)
    help: The height of a tooth, as a share of the radius.
  hole:
    type: float
    default: 0.45
    range: [0, 0.9]
    grip: vec2(0.0, -bore)
    help: The size of the hole, as a share of the wheel inside the teeth.
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {radius: 0.84}
body: |
  // Folded, it is half the top of a tooth, a straight flank, and half the floor of a gap.
  float wedge = PI / max(round(teeth), 3.0);
  float rim = max(radius, 0.0);
  float root = rim * (1.0 - clamp(depth, 0.0, 0.99));
  float bore = root * min(hole, 0.95);
  vec2 shoulder = clock_hand(0.36 * wedge);
  vec2 foot = clock_hand(0.66 * wedge);

  vec2 local = fold_wedge(turn(p - center, -angle), wedge);
  float away = length(local);
  bool faces_top = dot(local, left_of(shoulder)) > 0.0;
  bool faces_floor = dot(local, left_of(foot)) < 0.0;
  float to_rim = away - (faces_top ? rim : root);
  float gap = sqrt(squared_gap(local, rim * shoulder, root * foot));
  float side = beyond_edge(local, rim * shoulder, root * foot);
  if (faces_top || faces_floor) {
      gap = min(gap, abs(to_rim));
      side = to_rim;
  }
  float distance = max(side < 0.0 ? -gap : gap, bore > 0.0 ? bore - away : -1e9);
  distance = no_thinner_than(distance, min(root - max(bore, 0.0), 0.72 * wedge * rim));
  shape = Shape(no_less_than(distance, length(p - center) - rim), color);
