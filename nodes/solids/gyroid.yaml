title: Gyroid
summary: A ball of wavy lattice, like coral or a sponge.
also: [lattice, coral, sponge, infill, minimal surface, foam]
warps: true
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  radius: {type: float, default: 0.55, range: [0, 2], handle: radius, help: That of the ball which it fills.}
  spacing: {type: float, default: 0.5, range: [0.05, 2], help: The distance after which it repeats.}
  thickness: {type: float, default: 0.05, range: [0, 0.5], help: About how thick its wall is.}
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {radius: 0.9, spacing: 0.85, thickness: 0.09, color: "#ff8c61"}
body: |
  // The wave is never steeper than the root of 3, so this falls a little short of the distance.
  float frequency = TAU / max(spacing, 1e-6);
  vec3 local = turn_back(p - center, angles);
  float wave = dot(sin(local * frequency), cos(local.yzx * frequency));
  float to_wall = abs(wave) / (sqrt(3.0) * frequency) - 0.5 * thickness;
  shape = Shape(-smooth_min(-to_wall, radius - length(local), 0.5 * thickness), color);
