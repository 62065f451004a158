title: Hue and Saturation
summary: Turns a colour's hue, and scales its saturation and value.
also: [hue shift, hsv adjust, desaturate, vivid, colour cycle, darken]
inputs:
  input: {type: color, unwired: test_card(p), help: The colour to change.}
  hue: {type: float, default: 0, range: [-0.5, 0.5], help: How far round the colour wheel. 1 is all the way.}
  saturation: {type: float, default: 1, range: [0, 2], help: 0 is grey and 2 is twice as vivid.}
  value: {type: float, default: 1, range: [0, 2], help: 0 is black and 2 is twice as bright.}
outputs: {color: color}
start: {color: {input: value}}
example: {input: palette, hue: -0.3}
body: |
  vec3 parts = to_hsv(input.rgb);
  color = vec4(from_hsv(vec3(parts.x + hue, clamp(parts.yz * vec2(saturation, value), 0.0, 1.0))), input.a);
