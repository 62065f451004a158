title: Bezier
summary: A curved stroke with round ends, through three points.
also: [curve, quadratic, spline, parabola, smile, eyebrow, rope]
inputs:
  start: {type: vec2, default: [-0.3, 0.08], range: [-1, 1], handle: point, help: One end.}
  middle: {type: vec2, default: [0, -0.14], range: [-1, 1], handle: point, help: The point that it passes half way.}
  end: {type: vec2, default: [0.3, 0.08], range: [-1, 1], handle: point, help: The other end.}
  radius:
    type: float
    default: 0.04
    range: [0, 0.5]
    grip: middle + 0.5 * way + 0.25 * bend + radius * left_of(heading(way + bend))
    help: Half its thickness.
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {start: [-0.72, -0.6], middle: [-0.2, 0.45], end: [0.72, 0.3], radius: 0.13}
body: |
  // The curve is middle + t * (way + t * bend), for t from -1 to 1.
  vec2 way = 0.5 * (end - start);
  vec2 bend = 0.5 * (start + end) - middle;
  vec2 offset = middle - p;
  vec2 t = nearest_on_parabola(offset, way, bend);
  vec2 gap_x = offset.x + t * (way.x + t * bend.x);
  vec2 gap_y = offset.y + t * (way.y + t * bend.y);
  vec2 squared = gap_x * gap_x + gap_y * gap_y;
  float distance = sqrt(min(squared.x, squared.y)) - radius;
  float to_box = beyond_box(p - middle, min(bend, 0.0) - abs(way), max(bend, 0.0) + abs(way));
  shape = Shape(no_less_than(distance, to_box - radius), color);
