title: Morph
summary: Turns one shape into another, colour and all. It works best where they overlap.
also: [tween, transition, blend shapes, interpolate, shapeshift]
inputs:
  a: {type: shape, help: The shape at 0.}
  b: {type: shape, help: The shape at 1.}
  t: {type: float, default: 0.5, range: [0, 1], help: How far it has turned from a into b.}
outputs: {shape: shape}
example: {a: circle, b: star}
body: |
  // With mix, a missing shape's huge distance would round the other's away.
  float distance = a.distance * (1.0 - t) + b.distance * t;
  // Past 0 or 1 it would grow faster than a distance can, and a ray would land inside.
  distance /= max(abs(2.0 * t - 1.0), 1.0);
  float least = t >= 0.0 && t <= 1.0 ? min(a.distance, b.distance) : distance;
  shape = Shape(no_less_than(distance, least), mix(a.color, b.color, t));
