title: Path
summary: A stroke with round ends and corners, through each point of a list.
also: [polyline, zigzag, points, trail, route, scribble, tick, pen, brush]
inputs:
  points:
    type: list
    default: [[-0.33, -0.15], [-0.11, 0.12], [0.09, -0.1], [0.33, 0.2]]
    range: [-1, 1]
    handle: point
    help: The points that it joins, in order.
  radius:
    type: float
    default: 0.04
    range: [0, 0.5]
    grip: 0.5 * (points[0] + points[1]) + radius * left_of(heading(points[1] - points[0]))
    help: Half its thickness.
  closed: {type: bool, default: false, help: Joins the last point back to the first.}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example:
  points: [[-0.75, -0.45], [-0.27, 0.3], [0.2, -0.3], [0.75, 0.5]]
  radius: 0.13
body: |
  float squared = 1e18;
  vec2 previous = closed ? last(points) : first(points);
  for (vec2 corner : points) {
      squared = min(squared, squared_gap(p, previous, corner));
      previous = corner;
  }
  float distance = sqrt(squared) - radius;
  shape = Shape(no_less_than(distance, beyond_points(p, points) - radius), color);
