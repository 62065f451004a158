title: HSV Colour
summary: A colour from its hue, saturation and value.
also: [hsv to rgb, hsb, hue, rainbow, spectrum, colour wheel]
inputs:
  hue: {type: float, default: 0.55, range: [0, 1], help: "0 is red, a third green and two thirds blue. It repeats after 1."}
  saturation: {type: float, default: 0.8, range: [0, 1], help: 0 is grey and 1 is vivid.}
  value: {type: float, default: 1, range: [0, 1], help: 0 is black and 1 is bright.}
  alpha: {type: float, default: 1, range: [0, 1], help: 0 is clear and 1 is solid.}
outputs: {color: color}
start: {color: {hue: to_hsv(value.rgb).x, saturation: to_hsv(value.rgb).y, value: to_hsv(value.rgb).z, alpha: value.a}}
example: {hue: {split: {vector: uv}}}
body: color = vec4(from_hsv(vec3(hue, clamp(saturation, 0.0, 1.0), value)), alpha);
