title: Levels
summary: Chooses which tones become black and white, and bends those between.
also: [gamma, black point, white point, midtones, histogram, tone]
inputs:
  input: {type: number, unwired: "0.5 + 0.5 * p.x", help: A colour or a number from 0 to 1.}
  black: {type: float, default: 0, range: [0, 1], help: This tone and all below it become the darkest.}
  white: {type: float, default: 1, range: [0, 1], help: This tone and all above it become the lightest.}
  gamma: {type: float, default: 1, range: [0.2, 5], help: Over 1 lightens the tones between.}
  darkest: {type: float, default: 0, range: [0, 1], help: The darkest tone that comes out.}
  lightest: {type: float, default: 1, range: [0, 1], help: The lightest tone that comes out.}
outputs: {result: number}
start: {result: {input: value}}
keeps_alpha: true
example: {input: {palette: {scheme: ocean}}, black: 0.2, white: 0.8}
body: |
  number tone = clamp((input - black) / nonzero(white - black), 0.0, 1.0);
  result = mix(darkest, lightest, sign(tone) * pow(max(tone, 1e-30), 1.0 / max(gamma, 1e-3)));
