title: Keyframes
summary: Plays a curve that you draw, over and over. Its width is one round.
also: [animation curve, timeline, keys, tween, animate]
inputs:
  keys:
    type: curve
    default: [[0, 0], [0.3, 1], [0.6, 0.25], [1, 0]]
    help: Each key's moment, from 0 to 1, and its height. Past the last key, it heads back to the first.
  blend: {type: choice, options: [smooth, straight, stepped], help: How it gets from one key to the next.}
  length: {type: float, default: 2, range: [0.1, 10], help: "Seconds for one round. In a graph with a loop, it is nudged to fit."}
  low: {type: number, default: 0, range: [-1, 1], help: The result at height 0.}
  high: {type: number, default: 1, range: [-1, 1], help: The result at height 1.}
  time: {type: float, unwired: time, help: "Seconds. Unwired, it is the clock."}
outputs: {result: number}
start: {result: {low: value, high: peak}}
example: {time: {split: {vector: position}}}
body: |
  vec2 start = first(keys);
  vec2 end = last(keys);
  float moment = start.x + fract(time * fitted_speed(1.0 / max(length, 1e-6), loop) - start.x);
  float back = between(end.x, start.x + 1.0, moment);
  back = blend.smooth ? smoothstep(0.0, 1.0, back) : blend.straight ? back : 0.0;
  result = mix(low, high, mix(along_curve(keys, moment, blend), start.y, back));
