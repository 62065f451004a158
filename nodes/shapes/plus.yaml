title: Plus
summary: A cross with four equal arms. Turn it for an X.
also: [cross, x, health, medic, crosshair, close]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius: {type: float, default: 0.3, range: [0, 1], handle: radius, help: From the middle to the end of an arm.}
  thickness:
    type: float
    default: 0.2
    range: [0, 1]
    grip: vec2(armpit)
    help: The width of an arm.
  rounding: {type: float, default: 0.04, range: [0, 0.5], help: The radius of its outer corners.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {radius: 0.78, thickness: 0.54, rounding: 0.11}
body: |
  // Folded, it is half of one arm. Between the arms, the nearest edge may be an inner corner.
  float armpit = min(0.5 * abs(thickness), radius);
  float corner = max(min(rounding, min(armpit, radius - armpit)), 0.0);
  vec2 away = abs(turn(p - center, -angle));
  vec2 local = vec2(max(away.x, away.y), min(away.x, away.y));
  float to_arm = corner_distance(local - vec2(radius, armpit), corner);
  float distance = local.x < armpit ? max(-length(local - armpit), local.x - radius) : to_arm;
  shape = Shape(no_thinner_than(distance, 2.0 * armpit), color);
