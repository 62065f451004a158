title: Wiggle
summary: A point that wanders smoothly. Upstream of Copies, each copy takes its own way.
also: [wander, wobble, drift, shake, jitter, swarm, random motion, animate]
inputs:
  center: {type: point, default: [0, 0], range: [-1, 1], handle: point, help: What it wanders around.}
  reach: {type: point, default: [0.6, 0.6], depth: 0.6, range: [0, 2], help: The farthest that it goes sideways and up.}
  speed: {type: float, default: 0.15, range: [0, 2], help: "Roughly its swings a second. In a graph with a loop, it is nudged to fit."}
  seed: {type: float, default: 0, range: [0, 100], help: Each number gives another path.}
space: any
outputs: {point: point, value: float}
start: {point: {center: value, reach: swing}}
body: |
  // On each of two axes a wide, slow swing and a small, quick one, at speeds and phases of this copy's own.
  vec2 wander(vec3 copy, float seed, float speed, float time, float loop) {
      vec4 chance = copy_hashes(copy, seed);
      vec4 usual = speed * vec4(1.0, 1.0, 2.3, 2.3);
      vec4 notches = 64.0 * fract(chance * 64.0);
      // A copy gains a whole number of notches. A speed of its own would be rounded, and fall behind over the days.
      vec4 turns = loop > 0.0 ? time * fitted_speed(usual * (0.6 + notches / 80.0), loop)
          : fract(time * usual * 0.6) + notches * fract(time * usual / 80.0);
      vec4 swings = sin(TAU * (turns + chance));
      return mix(swings.xy, swings.zw, 0.25);
  }

  vec2 across = wander(copy, seed + 1009.0, speed, time, loop);
  point = center + reach * (width(p) == 2.0 ? across : vec3(across, wander(copy, seed + 3011.0, speed, time, loop).x));
  value = 0.5 + 0.5 * across.x;
