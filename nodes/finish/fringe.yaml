title: Chromatic Fringe
summary: Pulls red and blue apart at edges, as a cheap lens does.
also: [chromatic aberration, rgb split, prism, dispersion, glitch]
inputs:
  input: {type: color, unwired: "test_disc(p, pixel)", help: The picture.}
  amount: {type: float, default: 0.04, range: [-0.3, 0.3], help: How much larger red is drawn than green. It grows away from the centre.}
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: The point that stays sharp.}
  offset: {type: vec2, default: [0, 0], range: [-0.2, 0.2], help: How far red is moved everywhere. Blue goes the other way.}
  taps: {type: count, minor: true, default: 9, range: [3, 64], help: 3 gives three sharp copies. More gives a smooth spectrum.}
outputs: {color: color}
example: {input: {fill: {shape: {star: {radius: 0.7}}, background: "#171923"}}, amount: 0, offset: [0.12, 0.03]}
body: |
  vec2 shift = (p - center) * amount + offset;
  float zoom = taps > 3.0 ? softening(length(shift) * (2.0 / (taps - 1.0)), pixel) : 1.0;
  vec3 light = vec3(0.0);
  vec3 solid = vec3(0.0);
  vec3 total = vec3(0.0);
  for (int i = 0; i < taps; i++) {
      float along = 2.0 * i / (taps - 1.0) - 1.0;
      vec3 share = max(1.0 - abs(along - vec3(-1.0, 0.0, 1.0)), 0.0);
      vec4 seen = weighted(input(with_slope_of(p + shift * along, p / zoom), zoom));
      light += share * seen.rgb;
      solid += share * seen.a;
      total += share;
  }
  solid /= total;
  color = unweighted(vec4(light / total, max(solid.r, max(solid.g, solid.b))));
