title: Motion Blur
summary: Smears all that is wired into it along a line.
also: [directional blur, streak, smear, speed, trail]
inputs:
  input: {type: number, needs_alpha: true, unwired: "test_disc(p, pixel).a", help: A colour or a number. Fill a shape first.}
  length: {type: float, default: 0.3, range: [0, 1], help: How long the smear is.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Which way it moves, in degrees."}
  smear: {type: choice, options: [even, trail], help: "To both sides, or fading away behind it."}
  taps: {type: count, minor: true, default: 24, range: [2, 256], help: How often it reads its input. More is smoother and slower.}
outputs: {result: number}
example: {input: {fill: {shape: {circle: {center: [0.4, 0.2], radius: 0.4, color: "#3fd9ff"}}}}, length: 1, angle: 25, smear: trail}
body: |
  vec2 travel = turn(vec2(length, 0.0), angle);
  float zoom = softening(abs(length) / taps, pixel);
  number sum = 0.0 * input;
  for (int i = 0; i < taps; i++) {
      float along = (i + 0.5) / taps;
      float weight = smear.trail ? 2.0 - 2.0 * along : 1.0;
      sum += weight * summable(input(with_slope_of(p + travel * (smear.trail ? along : along - 0.5), p / zoom), zoom));
  }
  result = averaged(sum, taps);
