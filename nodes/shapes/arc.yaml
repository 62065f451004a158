title: Arc
summary: A part of a ring, with round ends.
also: [bow, smile, rainbow, gauge, progress, spinner, horseshoe]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: The middle of its circle.}
  radius:
    type: float
    default: 0.3
    range: [0, 1]
    grip: radius * turn(vec2(1.0, 0.0), half_sweep)
    help: From the middle to the centre of the band.
  thickness: {type: float, default: 0.1, range: [0, 0.5], help: The width of the band. It is at most twice the radius.}
  sweep:
    type: float
    default: 240
    range: [0, 360]
    grip: radius * turn(vec2(1.0, 0.0), sweep)
    help: How far round it goes, in degrees anticlockwise.
  angle: {type: float, default: -30, range: [-180, 180], handle: angle, help: "Where it starts, in degrees anticlockwise from the right."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {center: [0, -0.14], radius: 0.68, thickness: 0.3}
body: |
  // It is mirrored about its middle, which leaves one end.
  float half_sweep = 0.5 * clamp(sweep, 0.0, 360.0);
  vec2 local = turn(p - center, -angle - half_sweep);
  local.y = abs(local.y);
  float distance = band_distance(local, turn(vec2(1.0, 0.0), half_sweep), radius, thickness);
  // The disc around a short arc has its middle between the ends.
  vec2 end = max(radius, 0.0) * turn(vec2(1.0, 0.0), min(half_sweep, 90.0));
  float to_disc = length(p - center - turn(vec2(end.x, 0.0), angle + half_sweep)) - end.y;
  distance = no_thinner_than(distance, 2.0 * tube_radius(thickness, radius));
  shape = Shape(no_less_than(distance, to_disc - tube_radius(thickness, radius)), color);
