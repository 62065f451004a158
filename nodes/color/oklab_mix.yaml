title: OKLab Mix
summary: Blends two colours in steps that look even, with no dark or muddy middle.
also: [perceptual mix, colour blend, gradient, lerp, oklch, lab]
inputs:
  a: {type: color, default: "#2244ff", help: The colour when t is 0.}
  b: {type: color, default: "#ffdd33", help: The colour when t is 1.}
  t: {type: float, default: 0.5, range: [0, 1], help: How far from a to b. A clear colour lends none of its hue.}
outputs: {color: color}
start: {color: {a: value, b: peak, t: 0}}
example: {t: {split: {vector: uv}}}
body: |
  float along = clamp(t, 0.0, 1.0);
  float alpha = mix(a.a, b.a, along);
  vec3 roots = mix(to_cones(a.rgb), to_cones(b.rgb), along * b.a / max(alpha, 1e-9));
  color = vec4(clamp(from_cones(roots), 0.0, 1.0), alpha);
