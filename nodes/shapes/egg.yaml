title: Egg
summary: An oval that is round below and narrower above.
also: [ovoid, seed, pebble, easter]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: The middle of its round end.}
  radius: {type: float, default: 0.25, range: [0, 1], handle: radius, help: Half its width.}
  height:
    type: float
    default: 0.39
    range: [0, 2]
    grip: vec2(0.0, top)
    help: From the centre to the top. It is never less than the radius.
  bluntness: {type: float, default: 0.55, range: [0, 0.9], help: How round the top is. 0 is a point.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {center: [0, -0.18], radius: 0.62, height: 0.97}
body: |
  // A half disc, a small disc at the top, and an arc that touches both.
  float base = max(radius, 1e-4);
  float top = max(height, base);
  float cap = base * clamp(bluntness, 0.0, 0.99);
  float rise = top - cap;
  float narrowing = base - cap;
  vec2 joint = vec2(rise * rise - narrowing * narrowing, 2.0 * rise * narrowing);
  float curvature = 2.0 * narrowing / (2.0 * narrowing * base + joint.x);

  vec2 local = turn(p - center, -angle);
  local.x = abs(local.x);
  vec2 from_cap = local - vec2(0.0, rise);
  float distance = arc_distance(local - vec2(base, 0.0), vec2(1.0, 0.0), curvature);
  if (dot(from_cap, left_of(joint)) > 0.0) distance = length(from_cap) - cap;
  if (local.y < 0.0) distance = length(local) - base;
  distance = no_thinner_than(distance, 2.0 * base);
  shape = Shape(no_less_than(distance, length(p - center) - top), color);
