title: Arch
summary: A doorway with a round top.
also: [door, window, tunnel, gravestone, ghost, tab]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  size: {type: vec2, default: [0.44, 0.6], range: [0, 2], handle: size, help: Its width and height.}
  rounding: {type: float, default: 0.03, range: [0, 0.5], help: The radius of its bottom corners.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {size: [1.2, 1.55], rounding: 0.08}
body: |
  // What lies both under the round top and over the bottom.
  vec2 reach = 0.5 * abs(size);
  float crown = min(reach.x, 2.0 * reach.y);
  float foot = clamp(rounding, 0.0, min(reach.x, 2.0 * reach.y - crown));
  vec2 local = turn(p - center, -angle);
  float to_top = corner_distance(vec2(abs(local.x), local.y) - reach, crown);
  float to_bottom = corner_distance(vec2(abs(local.x), -local.y) - reach, foot);
  float distance = max(to_top, to_bottom);
  shape = Shape(no_thinner_than(distance, 2.0 * min(reach.x, reach.y)), color);
