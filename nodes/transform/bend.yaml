title: Bend
summary: Curves all that is wired into it, as if its horizontal axis were an arc.
also: [arch, curve, smile, bow, arc, banana]
inputs:
  input: {type: any, help: "A shape, a number or a colour."}
  amount: {type: float, default: 90, range: [-360, 360], help: Degrees of bend over one unit of length. Above 0 the ends go up.}
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: The point that stays where it is.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
warps: true
outputs: {result: any}
example: {input: {box: {size: [2, 0.4]}}, center: [0, -0.2]}
body: |
  // Length along the arc, and height over it, in forms that stay exact as the arc straightens.
  float curvature = (amount < 0.0 ? -1.0 : 1.0) * max(abs(radians(amount)), 1e-3);
  vec2 at = turn(p - center, -angle);
  vec2 spoke = vec2(1.0 - curvature * at.y, curvature * at.x);
  float height = (2.0 * at.y - curvature * dot(at, at)) / (1.0 + length(spoke));
  result = input(center + turn(vec2(TAU * turns_of(spoke) / curvature, height), angle));
  if (width(input) == 0.0) {
      // Each part goes where its middle does, and is stretched along the outside of the curve.
      Shape moved = nothing_like(input);
      for (vec4 part : bounding_spheres(input)) {
          vec2 flat = turn(part.xy - center, -angle);
          float turned = flat.x * curvature;
          float sag = 2.0 * sin(0.5 * turned) * sin(0.5 * turned) / curvature;
          vec2 bent = vec2(sin(turned) * (1.0 / curvature - flat.y), sag + flat.y * cos(turned));
          float gap = length(p - center - turn(bent, angle)) - part.w * max(abs(1.0 - curvature * flat.y), 1.0);
          moved = gathered(moved, Shape(gap, vec4(1.0)), 0.0);
      }
      result.distance = lies_within(result.distance, moved.distance);
  }
