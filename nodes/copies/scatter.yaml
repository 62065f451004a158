title: Scatter
summary: Strews copies over an area, each at a random place, size and angle.
also: [sprinkle, confetti, stars, spray, random placement]
inputs:
  input: {type: any, help: "Shapes melt together, colours are layered, and numbers add up."}
  count: {type: count, default: 16, range: [1, 1024], help: How many copies there are. A List upstream allows one for each of its items.}
  center: {type: point, default: [0, 0], range: [-1, 1], handle: point, help: The middle of the area.}
  size: {type: point, default: [1.6, 1.6], depth: 1.6, range: [0, 4], handle: size, help: The area's width and height.}
  shrink: {type: float, default: 0.6, range: [0, 1], help: How much smaller a copy can be.}
  spin: {type: float, default: 180, range: [0, 180], help: How many degrees a copy can be turned either way.}
  k: {type: float, default: 0, range: [0, 1], help: How far apart shapes start to melt.}
  seed: {type: float, default: 0, range: [0, 100], help: Each number gives the copies other random numbers.}
space: any
outputs: {result: any}
example: {input: {box: {size: [0.4, 0.4]}}}
body: |
  float copies = min(count, most_copies(input));
  float sent = live_copies(input);
  result = nothing_like(input);
  for (int i = 0; i < copies; i++) {
      vec3 which = nth_copy(copy, i, min(copies, sent), seed);
      vec4 chance = copy_hashes(which, 2003.0);
      float zoom = max(1.0 - shrink * chance.z, 1e-3);
      number at = p - (center + size * (as_wide(vec3(chance.xy, fract(64.0 * chance.z)), p) - 0.5));
      at.xy = turn(at.xy, spin * (2.0 * chance.w - 1.0));
      if (width(p) == 3.0) at.yz = turn(at.yz, spin * (2.0 * fract(64.0 * chance.w) - 1.0));
      result = gathered(result, i < sent ? input(at / zoom, zoom, which) : nothing_like(input), k);
  }
