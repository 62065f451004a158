title: Brightness and Contrast
summary: Lightens or darkens, and pushes tones away from the middle or towards it.
also: [brightness, lighten, darken, punch, fade]
inputs:
  input: {type: number, unwired: "0.5 + 0.5 * p.x", help: A colour or a number from 0 to 1.}
  brightness: {type: float, default: 0, range: [-1, 1], help: What is added to every tone.}
  contrast: {type: float, default: 1.5, range: [0, 4], help: 1 changes nothing and 0 leaves a flat grey.}
outputs: {result: number}
start: {result: {input: value, contrast: 1}}
keeps_alpha: true
example: {input: palette, contrast: 2}
body: result = clamp(input * contrast + (0.5 - 0.5 * contrast + brightness), 0.0, 1.0);
