title: Spiral
summary: A coiled stroke with evenly spaced turns.
also: [coil, swirl, snail, curl, dizzy, involute]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius: {type: float, default: 0.32, range: [0, 1], handle: radius, help: From the middle to the outer end.}
  turns: {type: float, default: 2.5, range: [0.25, 8], help: How many times it winds round.}
  thickness: {type: float, default: 0.055, range: [0, 0.5], help: The width of the stroke. It stops short of closing the gaps.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {center: [-0.06, 0.06], radius: 0.8, thickness: 0.15}
body: |
  // The path of a thread's end as it unwinds from a spool of radius 1. The thread is always the path's normal.
  vec2 unwound(float thread) {
      return turn(vec2(1.0, -thread), degrees(thread));
  }

  float longest = TAU * max(turns, 0.1) + PI;
  float scale = max(radius, 1e-5) / length(vec2(1.0, longest));
  // It starts where its bend is no tighter than its own thickness.
  float shortest = clamp(0.5 * thickness / scale, 0.0, 0.95 * PI);

  vec2 local = turn(p - center, degrees(longest - atan(longest, 1.0)) - angle) / scale;
  float gap = min(length(local - unwound(shortest)), length(local - unwound(longest)));
  // The threads that pass through the point differ by whole turns.
  float to_spool = sqrt(max(dot(local, local) - 1.0, 0.0));
  float phase = atan(local.y, nonzero(local.x)) + atan(to_spool, 1.0);
  float wanted = clamp(to_spool, shortest + PI, longest - PI);
  float thread = wanted + mod(phase - wanted + PI, TAU) - PI;
  if (to_spool > 0.0 && thread >= shortest && thread <= longest) gap = min(gap, abs(thread - to_spool));
  float distance = scale * (gap - shortest);
  shape = Shape(no_thinner_than(distance, 2.0 * scale * shortest), color);
