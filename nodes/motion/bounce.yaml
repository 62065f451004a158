title: Bounce
summary: A point that hops on the ground, and how much a soft thing there would be squashed.
also: [jump, hop, gravity, ball, squash and stretch, animate]
inputs:
  ground: {type: vec2, default: [0, -0.4], range: [-1, 1], handle: point, help: Where it lands.}
  height: {type: float, default: 0.7, range: [0, 2], help: How high it goes.}
  softness: {type: float, default: 0.3, range: [0, 0.9], help: How flat it gets on landing. It also stays down for longer.}
  speed: {type: float, default: 1, range: [-2, 2], help: "Hops a second. In a graph with a loop, it is nudged to fit."}
  phase: {type: float, default: 0, range: [0, 360], help: "Where in its cycle it starts, in degrees."}
outputs: {point: vec2, squash: vec2, lift: float}
start: {point: {ground: value, height: 1.4 * vec2(swing).y}}
example: {phase: 330, ground: [0, -0.6], height: 1.2}
body: |
  float give = clamp(softness, 1e-4, 0.9);
  // From 0 at the top of a hop to 1 where it touches, and on to its flattest.
  float fall = abs(2.0 * cycle(time, loop, speed, phase) - 1.0) * (1.0 + give);
  lift = max(1.0 - fall * fall, 0.0);
  point = ground + vec2(0.0, height * lift);
  float stretched = 1.0 + 0.4 * give * min(fall * fall, 1.0);
  float tall = mix(stretched, 1.0 - give, sin(0.5 * PI * max(fall - 1.0, 0.0) / give));
  squash = vec2(1.0 / tall, tall);
