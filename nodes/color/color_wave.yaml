title: Colour Wave
summary: Turns a number into colours that cycle for ever. Red, green and blue each follow a cosine.
also: [cosine palette, rainbow, iridescent, cycle, procedural palette, plasma]
inputs:
  x: {type: float, unwired: "0.5 + 0.5 * p.x", help: Where in the cycle. It repeats after 1 at a frequency of 1.}
  middle: {type: color, default: "#a08cb4", help: The colour that it swings about.}
  swing: {type: vec3, default: [0.37, 0.35, 0.28], range: [0, 1], help: How far red and green and blue swing.}
  frequency: {type: vec3, default: [1, 1, 1], range: [0, 4], help: How many cycles each makes as x goes from 0 to 1.}
  phase: {type: vec3, default: [0, 100, 190], range: [0, 360], help: "How far each lags, in degrees."}
outputs: {color: color}
start: {color: {middle: value}}
body: color = vec4(clamp(middle.rgb + swing * cos(TAU * frequency * x - radians(phase)), 0.0, 1.0), middle.a);
