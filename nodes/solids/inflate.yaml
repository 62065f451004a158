title: Inflate
summary: Puffs a 2D shape up into a cushion.
also: [pillow, balloon, puff, 2d to 3d, cushion, pebble]
inputs:
  shape: {type: shape2, help: "The outline, seen from the front."}
  depth:
    type: float
    default: 0.4
    range: [0, 2]
    grip: vec3(0.0, 0.0, 0.5 * depth)
    help: From its back to its front, where it is fullest.
  reach: {type: float, default: 0.2, range: [0.02, 1], help: How far in from the outline it is fullest. Narrower parts stay thinner.}
outputs: {result: shape3}
example: {shape: {heart: {radius: 0.85, color: "#ef476f"}}, depth: 0.6, reach: 0.36}
body: |
  // Its rim is a circle, stretched to an ellipse. Scaled by the shorter axis, it never overstates the distance.
  vec2 axes = max(vec2(reach, 0.5 * depth), 1e-5);
  float rise = length(vec2(max(shape.distance + axes.x, 0.0), p.z) / axes);
  float in_box = corner_distance(vec2(shape.distance, abs(p.z) - axes.y), 0.0);
  result = Shape(max((rise - 1.0) * min(axes.x, axes.y), in_box), shape.color);
