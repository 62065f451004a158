title: Cube
summary: A block, with edges as round as you like.
also: [box, cuboid, brick, rounded, dice, slab]
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  size: {type: vec3, default: [0.8, 0.8, 0.8], range: [0, 2], handle: size, help: "Its width, height and depth."}
  rounding: {type: float, default: 0.06, range: [0, 0.5], help: The radius of its edges.}
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {size: [1.2, 1.2, 1.2], rounding: 0.14, angles: [0, 10, 0], color: "#f2a65a"}
body: |
  vec3 reach = 0.5 * abs(size);
  float corner = clamp(rounding, 0.0, least_of(reach));
  vec3 beyond = abs(turn_back(p - center, angles)) - (reach - corner);
  float distance = length(max(beyond, 0.0)) + min(greatest_of(beyond), 0.0) - corner;
  shape = Shape(no_less_than(distance, greatest_of(beyond) - corner), color);
