title: Twirl
summary: Winds all that is wired into it into a whirlpool.
also: [swirl, vortex, spiral, twist, whirl]
inputs:
  input: {type: any, help: "A shape, a number or a colour."}
  amount: {type: float, default: 180, range: [-720, 720], help: "How many degrees its middle turns, anticlockwise."}
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: The whirlpool's eye.}
  radius: {type: float, default: 1, range: [0, 2], handle: radius, help: How far it reaches.}
warps: true
outputs: {result: any}
example: {input: stripes, amount: 300, radius: 1.3}
body: |
  float inside = max(1.0 - length(p - center) / max(radius, 1e-9), 0.0);
  vec2 shift = turn(p - center, -amount * inside * inside) - (p - center);
  // No point moves further than this. Saying so tells the compiler where a twirled shape lies.
  float most = abs(radius) * min(0.15 * abs(radians(amount)), 2.0);
  result = input(p + clamp(shift, -most, most));
