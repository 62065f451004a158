title: Parallelogram
summary: A box that leans to one side.
also: [skew, slant, shear, italic, lean]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  size: {type: vec2, default: [0.55, 0.4], range: [0, 2], handle: size, help: "The width of its bottom, and its height."}
  skew:
    type: float
    default: 0.2
    range: [-1, 1]
    grip: vec2(0.5 * skew, reach.y)
    help: How far its top lies to the right of its bottom.
  rounding: {type: float, default: 0.03, range: [0, 0.5], help: The radius of its corners.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {size: [1.25, 1.05], skew: 0.5, rounding: 0.08}
body: |
  // Its corners are moved in by the rounding. Half a turn maps it onto itself.
  vec2 reach = max(0.5 * abs(size), 1e-5);
  vec2 slope = vec2(0.5 * skew / reach.y, 1.0);
  float corner = clamp(rounding, 0.0, min(reach.y, reach.x / length(slope)));
  vec2 up = (reach.y - corner) * slope;
  vec2 right = vec2(reach.x - corner * length(slope), 0.0);

  vec2 local = turn(p - center, -angle);
  vec2 upper = local.y < 0.0 ? -local : local;
  vec2 outer = local.x < local.y * slope.x ? -local : local;
  float beyond = max(upper.y - up.y, beyond_edge(outer, right + up, right - up));
  float squared = min(squared_gap(upper, up - right, up + right), squared_gap(outer, right + up, right - up));
  float distance = convex_distance(beyond, squared) - corner;
  vec2 extent = reach + vec2(0.5 * abs(skew), 0.0);
  distance = no_thinner_than(distance, 2.0 * min(reach.y, reach.x / length(slope)));
  shape = Shape(no_less_than(distance, beyond_box(local, -extent, extent)), color);
