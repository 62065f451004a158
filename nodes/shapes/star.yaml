title: Star
summary: A star with any number of points.
also: [burst, badge, spikes, rating, sun]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius:
    type: float
    default: 0.34
    range: [0, 1]
    grip: vec2(0.0, radius)
    help: From the middle to a point.
  points: {type: float, default: 5, range: [3, 24], help: How many points. It is rounded to a whole number.}
  depth:
    type: float
    default: 0.45
    range: [0, 1]
    grip: spoke * (fillet_height - fillet)
    help: How far the notches go in.
  rounding: {type: float, default: 0.025, range: [0, 0.5], help: The radius of its points. The notches get half of it.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {center: [0, -0.07], radius: 0.88, rounding: 0.07}
body: |
  // Folded, it is a round point, a straight side, and a fillet in the notch.
  float wedge = PI / max(round(points), 3.0);
  vec2 spoke = clock_hand(wedge);
  float notch = spoke.y * (1.0 - clamp(depth, 0.0, 1.0));
  vec2 side = notch * spoke - vec2(0.0, 1.0);
  vec2 way = normalize(side);
  vec2 normal = left_of(way);
  // The rounding stops where it would leave no straight side.
  float used = -1.5 * dot(spoke, way) / dot(spoke, normal);
  float tip = min(max(rounding, 0.0), radius * length(side) / (length(side) + used));
  float fillet = 0.5 * tip;
  float fillet_height = (radius - tip) * notch + (tip + fillet) / dot(spoke, normal);

  vec2 local = fold_wedge(turn(p - center, -angle), wedge);
  vec2 from_tip = local - vec2(0.0, radius - tip);
  vec2 from_fillet = local - fillet_height * spoke;
  float distance = dot(from_tip, normal) - tip;
  if (dot(from_fillet, way) > 0.0 && dot(from_fillet, normal) < 0.0) distance = fillet - length(from_fillet);
  if (dot(from_tip, way) < 0.0) distance = length(from_tip) - tip;
  distance = no_thinner_than(distance, 2.0 * radius * notch * spoke.x);
  shape = Shape(no_less_than(distance, length(p - center) - abs(radius)), color);
