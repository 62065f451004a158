title: Sparkle
summary: A star whose sides are hollow curves.
also: [twinkle, glint, shine, glitter, magic, shuriken]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius:
    type: float
    default: 0.34
    range: [0, 1]
    grip: vec2(0.0, radius)
    help: From the middle to a point.
  points: {type: float, default: 4, range: [3, 16], help: How many points. It is rounded to a whole number.}
  depth:
    type: float
    default: 0.9
    range: [0, 1]
    grip: hollow
    help: How far the sides curve in. 0 is straight.
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {radius: 0.9}
body: |
  // Each side is one arc. At full depth, two of them meet head on at a point.
  float wedge = PI / max(round(points), 3.0);
  vec2 spoke = clock_hand(wedge);
  vec2 tip = vec2(0.0, max(radius, 1e-5));
  float half_turn = clamp(depth, 0.0, 1.0) * (0.5 * PI - wedge);
  vec2 normal = clock_hand(wedge + half_turn);
  float half_chord = tip.y * spoke.x;
  vec2 hollow = spoke * (tip.y * spoke.y - half_chord * tan(0.5 * half_turn));

  vec2 local = fold_wedge(turn(p - center, -angle), wedge);
  float to_side = arc_distance(local - hollow, spoke, -sin(half_turn) / half_chord);
  float distance = dot(local - tip, left_of(normal)) > 0.0 ? length(local - tip) : to_side;
  distance = no_thinner_than(distance, 2.0 * length(hollow));
  shape = Shape(no_less_than(distance, length(p - center) - tip.y), color);
