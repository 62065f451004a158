title: Heart
summary: Two round lobes that sweep down to a tip.
also: [love, life, health, valentine, like]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius:
    type: float
    default: 0.3
    range: [0, 1]
    grip: scale * (lobe_center + vec2(lobe, 0.0))
    help: Half its width.
  cleft:
    type: float
    default: 0.7
    range: [0, 1]
    grip: scale * dip
    help: How deep the dip between the lobes is.
  plumpness: {type: float, default: 0.65, range: [0, 1], help: How much the sides bulge. 0 is straight.}
  rounding: {type: float, default: 0.02, range: [0, 0.5], help: The radius of its tip.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {radius: 0.85, rounding: 0.06}
body: |
  // Half of it, at radius 1: a lobe, a small disc at the tip, and an arc that touches both.
  float scale = max(radius, 1e-5);
  float lobe = mix(0.64, 0.5, clamp(cleft, 0.0, 0.99));
  vec2 lobe_center = vec2(1.0 - lobe, 0.88 - lobe);
  vec2 dip = vec2(0.0, lobe_center.y + sqrt(2.0 * lobe - 1.0));
  float tip = clamp(rounding / scale, 0.0, 0.3);
  vec2 tip_center = vec2(0.0, tip - 0.86);
  vec2 span = lobe_center - tip_center;
  float straight = atan(span.x, span.y) + asin((lobe - tip) / length(span));
  vec2 tip_normal = clock_hand(0.5 * PI + straight + 0.4 * clamp(plumpness, 0.0, 1.0));
  vec2 joint = tip * tip_normal - span;
  float curvature = joining_curvature(joint, tip_normal, lobe);

  vec2 local = turn(p - center, -angle) / scale;
  local.x = abs(local.x);
  vec2 from_lobe = local - lobe_center;
  bool faces_lobe = dot(from_lobe, left_of(tip_normal - curvature * joint)) > 0.0;
  float distance = faces_lobe ? -1e9 : arc_distance(from_lobe - joint, tip_normal, curvature);
  if (dot(local - tip_center, left_of(tip_normal)) < 0.0) distance = length(local - tip_center) - tip;
  // Past the dip, the lobe's edge is hidden in the other half.
  bool is_before_dip = dot(from_lobe, left_of(dip - lobe_center)) < 0.0;
  if (from_lobe.x < 0.0 ? is_before_dip && from_lobe.y > 0.0 : faces_lobe) distance = length(from_lobe) - lobe;
  distance = scale * max(distance, -length(local - dip));
  distance = no_thinner_than(distance, scale);
  shape = Shape(no_less_than(distance, length(p - center) - 1.13 * scale), color);
