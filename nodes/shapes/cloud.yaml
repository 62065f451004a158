title: Cloud
summary: Four puffs on a flat base.
also: [puff, smoke, bush, weather, sky]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius:
    type: float
    default: 0.4
    range: [0, 1]
    grip: scale * vec2(1.0, right.y)
    help: Half its width.
  puffiness:
    type: float
    default: 0.6
    range: [0, 1]
    grip: scale * vec2(big.x, big.y + big.z)
    help: How high its top billows.
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {radius: 0.92}
body: |
  // A puff is a disc: x, y and radius. This is the upper point where two cross, the left one first.
  vec2 crease(vec3 one, vec3 other) {
      vec2 span = other.xy - one.xy;
      float along = 0.5 + 0.5 * (one.z * one.z - other.z * other.z) / dot(span, span);
      return one.xy + along * span + sqrt(one.z * one.z / dot(span, span) - along * along) * left_of(span);
  }

  // The distance to the edge that a puff shows, clockwise from start to end, and to its whole disc.
  vec2 to_puff(vec2 point, vec3 puff, vec2 start, vec2 end) {
      float away = length(point - puff.xy);
      vec2 outward = left_of(end - start);
      bool faces_edge = dot(point - puff.xy, outward) * puff.z > dot(start - puff.xy, outward) * away;
      return vec2(faces_edge ? abs(away - puff.z) : length(point - end), away - puff.z);
  }

  float scale = max(radius, 1e-5);
  float billow = clamp(puffiness, 0.0, 1.0);
  float base = -0.52;
  vec3 left = vec3(-0.68, base + 0.32, 0.32);
  vec3 big = vec3(-0.17, mix(-0.04, 0.2, billow), 0.47);
  vec3 small = vec3(0.38, mix(-0.08, 0.1, billow), 0.32);
  vec3 right = vec3(0.71, base + 0.29, 0.29);
  vec2 left_foot = vec2(left.x, base);
  vec2 right_foot = vec2(right.x, base);

  vec2 local = turn(p - center, -angle) / scale;
  vec2 nearest = to_puff(local, left, left_foot, crease(left, big));
  nearest = min(nearest, to_puff(local, big, crease(left, big), crease(big, small)));
  nearest = min(nearest, to_puff(local, small, crease(big, small), crease(small, right)));
  nearest = min(nearest, to_puff(local, right, crease(small, right), right_foot));
  float gap = min(nearest.x, sqrt(squared_gap(local, left_foot, right_foot)));
  bool is_between_puffs = local.x > left.x && local.x < right.x && local.y > base && local.y < 0.0;
  float distance = scale * (nearest.y < 0.0 || is_between_puffs ? -gap : gap);
  distance = no_thinner_than(distance, 0.58 * scale);
  shape = Shape(no_less_than(distance, length(p - center) - 1.04 * scale), color);
