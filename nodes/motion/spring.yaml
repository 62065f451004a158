title: Spring
summary: Quivers and settles after a knock. Unwired, each click knocks it.
also: [jiggle, boing, damped, recoil, wobble, impact]
inputs:
  age: {type: float, unwired: "since_click(time, loop, click_time)", help: Seconds since the knock.}
  rest: {type: number, default: 0, range: [-1, 1], help: Where it settles.}
  kick: {type: number, default: 1, range: [-1, 1], help: How far the knock throws it.}
  speed: {type: float, default: 4, range: [0, 12], help: Swings a second.}
  duration: {type: float, default: 1, range: [0, 5], help: Seconds until it is still. It is cut to fit a graph's loop.}
outputs: {result: number}
start: {result: {rest: value, kick: swing}}
example: {age: {linear_gradient: {start: [-1, 0], end: [2, 0]}}, rest: 0.5, speed: 5}
body: |
  float left = 1.0 - between(0.0, loop > 0.0 ? min(duration, loop) : duration, age);
  result = rest + kick * left * left * left * sin(TAU * speed * clamp(age, 0.0, 1e3));
