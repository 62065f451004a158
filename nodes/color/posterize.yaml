title: Posterise
summary: Cuts smooth tones into a few flat bands.
also: [posterize, bands, quantise, toon, cel shading, steps]
inputs:
  input: {type: number, unwired: "0.5 + 0.5 * p.x", help: A colour or a number from 0 to 1.}
  levels: {type: float, default: 4, range: [2, 16], help: "How many tones are left in each channel, with black and white."}
outputs: {result: number}
start: {result: {input: value}}
keeps_alpha: true
example: {input: palette}
body: |
  float bands = max(round(levels), 2.0);
  // The nudge keeps rounding from choosing sides for a flat tone that lies between two bands.
  result = clamp(floor(input * bands + 1e-4) / (bands - 1.0), 0.0, 1.0);
