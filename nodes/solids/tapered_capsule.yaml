title: Tapered Capsule
summary: A rod that runs from one ball to another.
also: [round cone, limb, horn, tail, carrot, pear, finger]
inputs:
  start: {type: point, default: [-0.2, -0.15, 0], range: [-1, 1], handle: point, help: The middle of one end.}
  end: {type: point, default: [0.35, 0.3, 0], range: [-1, 1], handle: point, help: The middle of the other end.}
  start_radius:
    type: float
    default: 0.3
    range: [0, 1]
    grip: start - way * start_radius
    help: Half its thickness at the start.
  end_radius:
    type: float
    default: 0.12
    range: [0, 1]
    grip: end + way * end_radius
    help: Half its thickness at the end.
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {start: [-0.3, -0.3, 0.1], end: [0.55, 0.55, -0.1], start_radius: 0.55, end_radius: 0.2, color: "#f4845f"}
body: |
  float span = length(end - start);
  vec3 way = span > 1e-9 ? (end - start) / max(span, 1e-9) : vec3(1.0, 0.0, 0.0);
  float along = dot(p - start, way);
  float across = length(p - start - along * way);
  float distance = taper_distance(along, across, span, start_radius, end_radius);
  shape = Shape(no_less_than(distance, sqrt(squared_gap(p, start, end)) - max(start_radius, end_radius)), color);
