title: Free Polygon
summary: A shape with a corner at each point of a list. Where it crosses itself, it leaves a hole.
also: [custom, points, vertices, freeform, irregular, lightning bolt]
inputs:
  points:
    type: list
    default: [[0.12, 0.36], [-0.22, -0.05], [-0.02, -0.07], [-0.12, -0.36], [0.22, 0.05], [0.02, 0.07]]
    range: [-1, 1]
    handle: point
    help: Its corners, in order round the edge.
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example:
  points: [[0.3, 0.9], [-0.58, -0.13], [-0.05, -0.18], [-0.3, -0.9], [0.58, 0.13], [0.05, 0.18]]
body: |
  // A point is inside if a ray to its left crosses the outline an odd number of times.
  float squared = 1e18;
  float side = 1.0;
  vec2 previous = last(points);
  for (vec2 corner : points) {
      squared = min(squared, squared_gap(p, previous, corner));
      vec2 span = corner - previous;
      float crossing = previous.x + (p.y - previous.y) * (span.x / nonzero(span.y));
      if (p.y >= min(previous.y, corner.y) && p.y < max(previous.y, corner.y) && crossing < p.x) side = -side;
      previous = corner;
  }
  float distance = side * sqrt(squared);
  shape = Shape(no_less_than(distance, beyond_points(p, points)), color);
