title: Crescent
summary: A moon, from a thin sliver to full.
also: [moon, sickle, banana, phase, slash, grin]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: The middle of the full moon.}
  radius:
    type: float
    default: 0.3
    range: [0, 1]
    grip: vec2(-radius, 0.0)
    help: From the middle to the outer edge.
  fullness:
    type: float
    default: 0.27
    range: [0, 1]
    grip: scale * inner_middle
    help: How much of the moon's width is lit.
  sweep:
    type: float
    default: 250
    range: [10, 350]
    grip: scale * horn
    help: How far round the outer edge goes, in degrees. A real moon has 180.
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {center: [0.08, 0.03], radius: 0.8, angle: 30}
body: |
  // Its upper half, at radius 1: two arcs that meet at a horn.
  float scale = max(radius, 1e-5);
  vec2 horn = turn(vec2(-1.0, 0.0), -0.5 * clamp(sweep, 1.0, 359.0));
  vec2 inner_middle = vec2(2.0 * clamp(fullness, 0.0, 1.0) - 1.0, 0.0);
  vec2 chord = horn - inner_middle;
  float curvature = joining_curvature(-chord, vec2(1.0, 0.0), 0.0);

  vec2 local = turn(p - center, -angle) / scale;
  local.y = abs(local.y);
  float to_outer = length(local) - 1.0;
  float to_inner = arc_distance(local - inner_middle, vec2(1.0, 0.0), curvature);
  float gap = dot(local, left_of(horn)) > 0.0 ? abs(to_outer) : length(local - horn);
  if (dot(local - horn, left_of(vec2(1.0, 0.0) + curvature * chord)) < 0.0) gap = min(gap, abs(to_inner));
  float distance = scale * (max(to_outer, to_inner) < 0.0 ? -gap : gap);
  distance = no_thinner_than(distance, min(scale * (1.0 - inner_middle.x), scale * horn.y));
  shape = Shape(no_less_than(distance, length(p - center) - scale), color);
