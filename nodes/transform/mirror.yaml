title: Mirror
summary: Reflects one side onto the other, so that half a face is enough.
also: [symmetry, reflect, fold, flip, butterfly]
inputs:
  input: {type: any, help: "A shape, a number or a colour. A shape that lies wholly on the other side is copied whole."}
  center: {type: point, default: [0, 0], range: [-1, 1], handle: point, help: A point on the mirror.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "The side that is kept. 0 is the right, and 90 the top."}
  k: {type: float, default: 0, range: [0, 1], help: How wide a band is rounded along the mirror.}
  axis: {type: choice, minor: true, options: [z, y], help: "In 3D, what the angle turns around."}
space: any
outputs: {result: any}
example: {input: {line: {start: [0, -0.6], end: [0.6, 0.6], radius: 0.2}}}
body: |
  number kept = turn_about(as_wide(vec3(1.0, 0.0, 0.0), p), axis, angle);
  if (width(input) == 0.0) kept *= lies_behind(input, center, kept) ? -1.0 : 1.0;
  float ahead = dot(p - center, kept);
  result = input(p - kept * (ahead + smooth_min(ahead, -ahead, k)));
