title: Ellipse
summary: A circle with a width and a height of its own.
also: [oval, squashed, stretched]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  size: {type: vec2, default: [0.7, 0.44], range: [0, 2], handle: size, help: Its width and height.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {size: [1.7, 1.1]}
body: |
  vec2 reach = max(0.5 * abs(size), 1e-5);
  vec2 axes = reach.x < reach.y ? reach.yx : reach;
  vec2 spare = (axes - axes.y) * (axes + axes.y);
  vec2 local = max(abs(turn(p - center, reach.x < reach.y ? 90.0 - angle : -angle)), 1e-6);
  vec2 pull = axes * local;

  // It starts from the best of three lower bounds. The last is for points near a sharp end's centre of curvature.
  float cubed = max(0.5 * spare.x * pull.y * pull.y, 1e-30);
  float near_end = sqrt(cubed / (pow(cubed, 1.0 / 3.0) + max(spare.x - pull.x, 0.0)));
  float slack = max(max(pull.x - spare.x, pull.y), near_end);
  slack = refined_slack(refined_slack(slack, pull, spare), pull, spare);
  float distance = tangent_distance(local, axes, slack + spare);
  distance = no_thinner_than(distance, 2.0 * axes.y);
  shape = Shape(no_less_than(distance, max(length(p - center) - axes.x, beyond_box(turn(p - center, -angle), -reach, reach))), color);
