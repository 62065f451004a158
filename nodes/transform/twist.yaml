title: Twist
summary: Wrings all that is wired into it about an upright axis, in 3D.
also: [wring, screw, helix, spiral, drill, candy]
space: 3d
warps: true
inputs:
  input: {type: any, help: "A 3D shape, a number or a colour."}
  amount: {type: float, default: 90, range: [-360, 360], help: "Degrees of turn over one unit of height, anticlockwise from above."}
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: "A point on the axis, at the height that does not turn."}
outputs: {result: any}
example: {input: {cube: {size: [0.85, 1.6, 0.85], rounding: 0.1, color: "#f2a65a"}}}
body: |
  vec3 at = p - center;
  at.zx = turn(at.zx, -amount * at.y);
  result = input(center + at);
  if (width(input) == 0.0) {
      // Each part turns as its middle does, and its top and bottom swing further.
      Shape moved = nothing_like(input);
      for (vec4 part : bounding_spheres(input)) {
          vec3 arm = part.xyz - center;
          arm.zx = turn(arm.zx, amount * arm.y);
          float gap = length(p - center - arm) - part.w - length(arm.xz) * min(abs(radians(amount)) * part.w, 2.0);
          moved = gathered(moved, Shape(gap, vec4(1.0)), 0.0);
      }
      result.distance = lies_within(result.distance, moved.distance);
  }
