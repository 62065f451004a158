title: Bezier Tube
summary: A curved rod with round ends, through three points.
also: [curve, noodle, arm, tentacle, hose, spline, worm]
inputs:
  start: {type: point, default: [-0.45, -0.2, 0], range: [-1, 1], handle: point, help: One end.}
  middle: {type: point, default: [0, 0.25, 0], range: [-1, 1], handle: point, help: The point that it passes half way.}
  end: {type: point, default: [0.45, -0.2, 0], range: [-1, 1], handle: point, help: The other end.}
  radius:
    type: float
    default: 0.12
    range: [0, 0.5]
    grip: middle + vec3(0.0, 0.0, radius)
    help: Half its thickness.
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {start: [-0.7, -0.55, 0.2], middle: [-0.15, 0.45, 0], end: [0.75, 0.1, -0.1], radius: 0.24, color: "#90be6d"}
body: |
  vec3 way = 0.5 * (end - start);
  vec3 bend = 0.5 * (start + end) - middle;
  vec3 offset = middle - p;
  vec2 t = nearest_on_parabola(offset, way, bend);
  vec3 one = offset + t.x * (way + t.x * bend);
  vec3 other = offset + t.y * (way + t.y * bend);
  float distance = sqrt(min(dot(one, one), dot(other, other))) - radius;
  float to_box = beyond_box(p - middle, min(bend, 0.0) - abs(way), max(bend, 0.0) + abs(way));
  shape = Shape(no_less_than(distance, to_box - radius), color);
