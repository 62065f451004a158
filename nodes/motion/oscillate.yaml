title: Oscillate
summary: Swings between two numbers, points or colours.
also: [lfo, sine wave, pulse, blink, throb, breathe, sawtooth, square wave, animate]
inputs:
  wave: {type: choice, options: [sine, triangle, square, saw], help: The shape of one swing.}
  low: {type: number, default: 0, range: [-1, 1], help: Where it starts.}
  high: {type: number, default: 1, range: [-1, 1], help: Where it swings to.}
  speed: {type: float, default: 0.5, range: [-2, 2], help: "Swings a second. In a graph with a loop, it is nudged to fit."}
  phase: {type: float, default: 0, range: [0, 360], help: "Where in its cycle it starts, in degrees."}
  time: {type: float, unwired: time, help: "Seconds. Unwired, it is the clock."}
outputs: {result: number}
start: {result: {low: value, high: peak}}
example: {time: {split: {vector: position}}, speed: 1}
body: |
  float moment = cycle(time, loop, speed, phase);
  float height = wave.sine ? 0.5 - 0.5 * cos(TAU * moment)
      : wave.triangle ? 1.0 - abs(2.0 * moment - 1.0)
      : wave.square ? step(0.5, moment)
      : moment;
  result = mix(low, high, height);
