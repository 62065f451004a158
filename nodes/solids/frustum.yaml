title: Cut Cone
summary: A cylinder whose top has a radius of its own.
also: [frustum, bucket, pot, cork, lampshade, truncated cone]
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius:
    type: float
    default: 0.5
    range: [0, 1]
    grip: vec3(radius, -0.5 * height, 0.0)
    help: That of its bottom.
  top:
    type: float
    default: 0.3
    range: [0, 1]
    grip: vec3(top, 0.5 * height, 0.0)
    help: The radius of its top.
  height:
    type: float
    default: 0.7
    range: [0, 2]
    grip: vec3(0.0, 0.5 * height, 0.0)
    help: From its bottom to its top.
  rounding: {type: float, default: 0.04, range: [0, 0.5], help: The radius of its edges.}
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {radius: 0.8, top: 0.45, height: 1.1, rounding: 0.08, color: "#d17a5c"}
body: |
  vec4 corners = trapezoid_corners(vec2(radius, 0.5 * height), top, rounding);
  float distance = trapezoid_distance(profile_of(turn_back(p - center, angles)), corners);
  float widest = max(abs(radius), abs(top));
  shape = Shape(no_less_than(distance, length(p - center) - length(vec2(widest, 0.5 * height))), color);
