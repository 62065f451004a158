title: Trapezoid
summary: A box whose top has a width of its own.
also: [trapezium, bucket, pot, keystone, beam]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  size: {type: vec2, default: [0.7, 0.4], range: [0, 2], handle: size, help: "The width of its bottom, and its height."}
  top:
    type: float
    default: 0.4
    range: [0, 2]
    grip: vec2(corners.x, corners.y + corners.w)
    help: The width of its top.
  rounding: {type: float, default: 0.03, range: [0, 0.5], help: The radius of its corners.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {size: [1.75, 1.1], top: 0.95, rounding: 0.08}
body: |
  vec4 corners = trapezoid_corners(0.5 * size, 0.5 * top, rounding);
  vec2 local = turn(p - center, -angle);
  local.x = abs(local.x);
  float distance = trapezoid_distance(local, corners);
  vec2 extent = 0.5 * max(abs(size), vec2(abs(top), 0.0));
  distance = no_thinner_than(distance, min(abs(size.y), 0.5 * (abs(size.x) + abs(top))));
  shape = Shape(no_less_than(distance, beyond_box(local, -extent, extent)), color);
