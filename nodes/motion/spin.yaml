title: Spin
summary: An angle that keeps turning. Wire it into Rotate or a shape's angle.
also: [rotation, turn, revolve, propeller, animate]
inputs:
  speed: {type: float, default: 0.25, range: [-2, 2], help: "Anticlockwise turns a second. In a graph with a loop, it is nudged to fit."}
  phase: {type: float, default: 0, range: [0, 360], help: "Where in its cycle it starts, in degrees."}
  time: {type: float, unwired: time, help: "Seconds. Unwired, it is the clock."}
outputs: {degrees: float, turns: float}
start: {degrees: {phase: value}}
example: {time: angular_gradient, speed: 0.003}
body: |
  turns = cycle(time, loop, speed, phase);
  degrees = 360.0 * turns;
