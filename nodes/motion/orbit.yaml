title: Orbit
summary: A point that goes round an ellipse. Wire it into a shape's centre.
also: [circle around, animate, revolve, motion]
inputs:
  center: {type: point, default: [0, 0], range: [-1, 1], handle: point, help: The middle of its path.}
  reach: {type: vec2, default: [0.5, 0.5], range: [0, 1], help: How far it swings sideways and up.}
  speed: {type: float, default: 0.25, range: [-1, 1], help: "Anticlockwise turns a second. In a graph with a loop, it is nudged to fit."}
  phase: {type: float, default: 0, range: [0, 360], help: "Where in its cycle it starts, in degrees."}
  axis: {type: choice, minor: true, options: [z, y, x], help: "In 3D, what it goes around. y is up."}
space: any
outputs: {point: point}
start: {point: {center: value, reach: swing}}
body: |
  float angle = time * (TAU * fitted_speed(speed, loop)) + radians(phase);
  vec2 swing = reach * vec2(cos(angle), sin(angle));
  point = center + (width(p) == 2.0 ? swing : axis.z ? vec3(swing, 0.0) : axis.y ? vec3(swing.x, 0.0, -swing.y) : vec3(0.0, swing));
