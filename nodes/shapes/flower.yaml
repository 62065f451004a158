title: Flower
summary: Round petals about a disc.
also: [daisy, blossom, petals, clover, rosette, splat]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius:
    type: float
    default: 0.34
    range: [0, 1]
    grip: vec2(0.0, radius)
    help: From the middle to the end of a petal.
  petals: {type: float, default: 5, range: [3, 24], help: How many petals. It is rounded to a whole number.}
  plumpness:
    type: float
    default: 0.96
    range: [0, 0.98]
    grip: vec2(-petal, petal_center.y)
    help: How much of its share of the circle a petal fills.
  hub:
    type: float
    default: 0.95
    range: [0, 1]
    grip: hub_radius * clock_hand(wedge)
    help: How far up the petals' sides the disc reaches.
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {center: [0, -0.04], radius: 0.86}
body: |
  // Folded, it is a petal's round end, its straight side, which points at the middle, and the hub.
  float wedge = PI / max(round(petals), 3.0);
  vec2 side = clock_hand(wedge * clamp(plumpness, 0.0, 0.98));
  vec2 petal_center = vec2(0.0, radius / (1.0 + side.x));
  float petal = petal_center.y * side.x;
  float side_length = petal_center.y * side.y;
  float hub_radius = side_length * clamp(hub, 0.0, 1.0);

  vec2 local = fold_wedge(turn(p - center, -angle), wedge);
  float along = dot(local, side);
  float across = -dot(local, left_of(side));
  float to_end = length(local - petal_center) - petal;
  float to_hub = length(local) - hub_radius;
  float gap = along > side_length ? abs(to_end) : length(vec2(max(hub_radius - along, 0.0), across));
  if (across > 0.0) gap = min(gap, abs(to_hub));
  bool is_inside = along > side_length ? to_end < 0.0 : min(across, to_hub) < 0.0;
  float distance = is_inside ? -gap : gap;
  distance = no_thinner_than(distance, 2.0 * petal);
  shape = Shape(no_less_than(distance, length(p - center) - abs(radius)), color);
