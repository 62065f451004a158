title: Glow
summary: Lights the background around a shape. Wire it into a Fill's background to put the shape on top.
also: [halo, aura, neon, bloom, outer glow, light, shine]
inputs:
  shape: {type: shape2, help: The shape that glows.}
  size: {type: float, default: 0.3, range: [0, 1], help: How far the light reaches.}
  strength: {type: float, default: 3, range: [0, 10], help: How bright it is. A strong glow burns to white.}
  light: {type: color, default: "#ff7a2e", help: The light's colour.}
  match: {type: float, default: 0, range: [0, 1], help: 1 takes the shape's own colours instead.}
  source: {type: choice, options: [body, edge], help: "Whether all of the shape shines or only its edge, like a neon tube."}
  background: {type: color, default: "#1a1a1a", help: What it shines on.}
outputs: {color: color}
example: {shape: {heart: {radius: 0.55}}, source: edge, size: 0.4, strength: 7, light: "#ff3d9e", background: "#120d1f"}
body: |
  float away = (source.edge ? abs(shape.distance) : max(shape.distance, 0.0)) / max(size, pixel);
  // A wide haze, and its fourth power for a hot core. It ends where it is too faint to see.
  float haze = max(exp(-3.5 * min(away, 20.0)) - 2e-4, 0.0);
  float energy = 0.5 * max(strength, 0.0) * (haze + haze * haze * haze * haze) * light.a * shape.color.a;
  vec3 lit = 1.0 - exp(-energy * max(mix(light.rgb, shape.color.rgb, match), 0.0));
  // Light is screened on. Over nothing, it is as solid as its brightest channel.
  vec4 shine = vec4(lit, max(lit.r, max(lit.g, lit.b)));
  color = unweighted(shine + weighted(background) * (1.0 - shine));
