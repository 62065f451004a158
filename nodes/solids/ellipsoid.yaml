title: Ellipsoid
summary: A ball with a width, a height and a depth of its own.
also: [oval, egg, pebble, squashed sphere, spheroid, belly]
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  size: {type: vec3, default: [1.1, 0.7, 0.8], range: [0, 2], handle: size, help: "Its width, height and depth."}
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {size: [1.9, 1.1, 1.2], angles: [0, 0, 20], color: "#7cc6fe"}
body: |
  float unit = clamp(greatest_of(abs(size)), 0.001, 1.0);
  vec3 axes = max(0.5 * abs(size), 1e-4 * unit);
  vec3 spare = (axes - least_of(axes)) * (axes + least_of(axes));
  vec3 local = max(abs(turn_back(p - center, angles)), 1e-5 * unit);
  vec3 pull = axes * local;

  // The first guess is exact on the surface, and is held to the best of four lower bounds.
  float least = max(greatest_of(pull - spare), length(pull) - greatest_of(spare));
  float slack = max(refined_slack(max(least, least_of(axes * axes)), pull, spare), least);
  slack = refined_slack(refined_slack(slack, pull, spare), pull, spare);
  float distance = tangent_distance(local, axes, slack + spare);
  // Beside the rim of a very flat one, it falls a little short.
  shape = Shape(no_less_than(distance, 0.9 * length(p - center) - greatest_of(axes)), color);
