title: Pie
summary: A slice of a disc.
also: [sector, wedge, slice, fan, cooldown, cone of vision]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: The middle of its disc.}
  radius:
    type: float
    default: 0.3
    range: [0, 1]
    grip: radius * turn(vec2(1.0, 0.0), half_sweep)
    help: From the middle to the round edge.
  sweep:
    type: float
    default: 290
    range: [0, 360]
    grip: radius * turn(vec2(1.0, 0.0), sweep)
    help: How far round it goes, in degrees anticlockwise.
  angle: {type: float, default: 35, range: [-180, 180], handle: angle, help: "Where it starts, in degrees anticlockwise from the right."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {radius: 0.78}
body: |
  // It is mirrored about its middle, which leaves one straight edge. A whole disc has none.
  float half_sweep = 0.5 * clamp(sweep, 0.0, 360.0);
  vec2 spoke = turn(vec2(1.0, 0.0), half_sweep);
  vec2 local = turn(p - center, -angle - half_sweep);
  local.y = abs(local.y);
  float to_rim = length(local) - radius;
  float to_edge = sqrt(squared_gap(local, vec2(0.0), radius * spoke));
  float distance = dot(local, left_of(spoke)) < 0.0 ? max(to_rim, -to_edge) : to_edge;
  // The disc around a narrow slice passes through its three corners.
  float ahead = half_sweep < 45.0 ? 0.5 * abs(radius) / max(spoke.x, 0.5) : abs(radius) * max(spoke.x, 0.0);
  float reach = half_sweep < 45.0 ? ahead : abs(radius) * (half_sweep < 90.0 ? spoke.y : 1.0);
  float to_disc = length(p - center - turn(vec2(sign(radius) * ahead, 0.0), angle + half_sweep)) - reach;
  distance = no_thinner_than(sweep < 360.0 ? distance : to_rim, radius * (half_sweep < 90.0 ? spoke.y : 1.0));
  shape = Shape(no_less_than(distance, to_disc), color);
