title: Bowl
summary: A hollow ball, open at the top, with a round rim.
also: [cup, dish, pot, shell, helmet, hollow sphere]
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: The middle of its ball.}
  radius:
    type: float
    default: 0.5
    range: [0, 1]
    grip: vec3(0.0, -radius, 0.0)
    help: From the middle to the centre of its wall.
  thickness: {type: float, default: 0.08, range: [0, 0.5], help: That of its wall. It is at most twice the radius.}
  cut:
    type: float
    default: 0.45
    range: [0, 1]
    grip: radius * vec3(spoke.y, -spoke.x, 0.0)
    help: How much of the ball's height is cut off.
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {center: [0, 0.2, 0], radius: 0.85, thickness: 0.14, cut: 0.5, angles: [15, 0, 0], color: "#4ecdc4"}
body: |
  // An arc, spun about the line through its middle.
  float fall = 2.0 * clamp(cut, 0.0, 1.0) - 1.0;
  vec2 spoke = vec2(fall, sqrt(max(1.0 - fall * fall, 1e-12)));
  vec2 profile = profile_of(turn_back(p - center, angles));
  float distance = band_distance(left_of(profile), spoke, radius, thickness);
  shape = Shape(no_less_than(distance, length(p - center) - abs(radius) - tube_radius(thickness, radius)), color);
