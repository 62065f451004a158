title: Radial Blur
summary: Smears all that is wired into it away from a point, around it, or both.
also: [zoom blur, spin blur, god rays, light shafts, warp speed]
inputs:
  input: {type: number, needs_alpha: true, unwired: "test_disc(p, pixel).a", help: A colour or a number. Fill a shape first.}
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: The point that stays sharp.}
  zoom: {type: float, default: 0.3, range: [0, 1], help: How far it streaks outwards. 1 draws rays from the centre.}
  spin: {type: float, default: 0, range: [0, 90], help: "How far it smears around, in degrees."}
  taps: {type: count, minor: true, default: 24, range: [2, 256], help: How often it reads its input. More is smoother and slower.}
outputs: {result: number}
example: {input: {fill: {shape: {star: {radius: 0.45, color: "#ffc53d"}}, background: "#5a1c6e"}}, zoom: 0.6, spin: 15}
body: |
  vec2 arm = p - center;
  float soft = softening(length(arm) * (length(vec2(zoom, radians(spin))) / taps), pixel);
  number sum = 0.0 * input;
  for (int i = 0; i < taps; i++) {
      float along = (i + 0.5) / taps;
      vec2 axis = turn(vec2(1.0 - zoom * along, 0.0), spin * (along - 0.5));
      vec2 at = center + arm.x * axis + arm.y * vec2(-axis.y, axis.x);
      sum += summable(input(with_slope_of(at, p / with_slope_of(soft, 0.0)), soft));
  }
  result = averaged(sum, taps);
