title: Pulse
summary: Jumps up and dies away, over and over, like a heartbeat or a flash.
also: [beat, heartbeat, flash, blink, envelope, throb, animate]
inputs:
  speed: {type: float, default: 1, range: [-2, 2], help: "Pulses a second. In a graph with a loop, it is nudged to fit."}
  attack: {type: float, default: 0.1, range: [0, 1], help: The share of a cycle that it takes to rise.}
  decay: {type: float, default: 0.6, range: [0, 1], help: The share that it takes to fall.}
  low: {type: number, default: 0, range: [-1, 1], help: The result at rest.}
  high: {type: number, default: 1, range: [-1, 1], help: The result at the peak.}
  phase: {type: float, default: 0, range: [0, 360], help: "Where in its cycle it starts, in degrees."}
  time: {type: float, unwired: time, help: "Seconds. Unwired, it is the clock."}
outputs: {result: number}
start: {result: {low: value, high: peak}}
example: {time: {split: {vector: position}}, speed: 1}
body: |
  float moment = cycle(time, loop, speed, phase);
  float left = 1.0 - between(attack, min(attack + decay, 1.0), moment);
  result = mix(low, high, smoothstep(0.0, max(attack, 1e-6), moment) * left * left);
