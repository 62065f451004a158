title: Taper
summary: A stroke that runs from one radius to another.
also: [tapered capsule, cone, limb, horn, tail, uneven]
inputs:
  start: {type: vec2, default: [-0.2, -0.12], range: [-1, 1], handle: point, help: The middle of one end.}
  end: {type: vec2, default: [0.25, 0.15], range: [-1, 1], handle: point, help: The middle of the other end.}
  start_radius:
    type: float
    default: 0.15
    range: [0, 1]
    grip: start - way * start_radius
    help: Half its thickness at the start.
  end_radius:
    type: float
    default: 0.06
    range: [0, 1]
    grip: end + way * end_radius
    help: Half its thickness at the end.
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {start: [-0.36, -0.33], end: [0.62, 0.58], start_radius: 0.45, end_radius: 0.17}
body: |
  vec2 way = heading(end - start);
  float along = dot(p - start, way);
  float across = abs(dot(p - start, left_of(way)));
  float distance = taper_distance(along, across, length(end - start), start_radius, end_radius);
  distance = no_thinner_than(distance, 2.0 * max(start_radius, end_radius));
  shape = Shape(no_less_than(distance, sqrt(squared_gap(p, start, end)) - max(start_radius, end_radius)), color);
