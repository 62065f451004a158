title: Simplex Noise
summary: Round, lively noise from 0 to 1, with no trace of a square grid.
also: [noise, blobs, organic, marble]
inputs:
  scale: {type: float, default: 3, range: [0, 20], help: How many bumps fit in one unit.}
  speed: {type: float, default: 0, range: [0, 2], help: How many times a second it changes completely.}
  drift: {type: point, default: [0, 0], range: [-1, 1], help: "How far it flows in a second, to the right and up."}
  seed: {type: float, default: 0, range: [0, 100], help: Each number gives another pattern.}
  dimensions: {type: choice, minor: true, options: [two, three], help: "With three, it is a slice through a solid pattern. On a 3D shape it is always solid."}
  depth: {type: float, default: 0, range: [-1, 1], help: "Where that slice lies, with three dimensions."}
space: any
outputs: {value: float, signed: float}
body: |
  vec3 old = noise_layer(0.0, time, loop, speed, drift, seed);
  vec3 new = noise_layer(1.0, time, loop, speed, drift, seed);
  float leaving = simplex_noise(noise_point(p, old, scale, drift, depth, dimensions), salt_of(old.y));
  float coming = new.z > 0.0 ? simplex_noise(noise_point(p, new, scale, drift, depth, dimensions), salt_of(new.y)) : 0.0;
  signed = clamp(old.z * leaving + new.z * coming, -1.0, 1.0);
  value = 0.5 + 0.5 * signed;
