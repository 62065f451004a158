title: Lens
summary: Two arcs that meet in a point at each end.
also: [leaf, eye, almond, vesica, petal, pupil]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  size: {type: vec2, default: [0.7, 0.34], range: [0, 2], handle: size, help: Its width and height. The points are on the longer one.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {size: [2, 0.95], angle: 35}
body: |
  // Folded, it is one arc from the middle of a side to a point.
  vec2 reach = 0.5 * abs(size);
  vec2 point = vec2(max(max(reach.x, reach.y), 1e-5), 0.0);
  vec2 side = vec2(0.0, min(reach.x, reach.y));
  float curvature = joining_curvature(side - point, vec2(0.0, 1.0), 0.0);
  vec2 point_normal = vec2(0.0, 1.0) + curvature * (point - side);

  vec2 local = abs(turn(p - center, reach.x < reach.y ? 90.0 - angle : -angle));
  float to_side = arc_distance(local - side, vec2(0.0, 1.0), curvature);
  float distance = dot(local - point, left_of(point_normal)) < 0.0 ? length(local - point) : to_side;
  distance = no_thinner_than(distance, 2.0 * side.y);
  shape = Shape(no_less_than(distance, max(local.x - point.x, local.y - side.y)), color);
