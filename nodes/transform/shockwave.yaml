title: Shockwave
summary: A ring of distortion that spreads from a point. Unwired, each click sets one off.
also: [ripple, splash, blast, explosion, impact]
inputs:
  input: {type: any, help: "A shape, a number or a colour."}
  center: {type: vec2, unwired: click, help: "Where it starts. Unwired, that is the last click."}
  age: {type: float, unwired: "since_click(time, loop, click_time)", help: Seconds since it started.}
  duration: {type: float, default: 1.5, range: [0, 5], help: Seconds until it has faded. It is cut to fit a graph's loop.}
  radius: {type: float, default: 1.5, range: [0, 4], help: How far it gets in that time.}
  thickness: {type: float, default: 0.25, range: [0, 1], help: How wide the ring is.}
  strength: {type: float, default: 0.15, range: [-0.5, 0.5], help: How far it pushes.}
warps: true
outputs: {result: any}
example: {input: {checker: {size: 0.25}}, age: 0.6}
body: |
  float spent = between(0.0, loop > 0.0 ? min(duration, loop) : duration, age);
  float gap = length(p - center);
  float across = clamp((gap - radius * spent) / max(thickness, 1e-6), -1.0, 1.0);
  float fade = (1.0 - spent) * min(10.0 * spent, 1.0);
  float push = 3.5 * strength * fade * across * (1.0 - across * across) * (1.0 - across * across);
  // No point moves further than this. Saying so tells the compiler where a shaken shape lies.
  float most = 1.01 * abs(strength);
  result = input(p - clamp((p - center) * (push / max(gap, max(thickness, 1e-6))), -most, most));
