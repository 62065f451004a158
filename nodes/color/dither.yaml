title: Dither
summary: Leaves a few tones, and makes those between from a fine, regular pattern of pixels.
also: [bayer, ordered dither, retro, pixel art, 1-bit, screen door, deband]
inputs:
  input: {type: number, unwired: "0.5 + 0.5 * p.x", help: A colour or a number from 0 to 1.}
  levels: {type: float, default: 2, range: [2, 16], help: How many tones are left in each channel. 256 hides banding.}
  size: {type: float, default: 2, range: [1, 8], help: "How wide each dot is, in whole pixels."}
outputs: {result: number}
start: {result: {input: value}}
keeps_alpha: true
example: {input: palette, levels: 3, size: 3}
body: |
  // Each binary digit of the column and row picks a quarter of the 8 by 8 Bayer matrix's range.
  float quarter(vec2 cell, float period) {
      vec2 digit = step(0.5, fract(cell / period));
      return 2.0 * abs(digit.x - digit.y) + digit.y;
  }

  vec2 cell = floor((floor(screen_uv * resolution) + 0.5) / max(round(size), 1.0)) + 0.5;
  float rank = 16.0 * quarter(cell, 2.0) + 4.0 * quarter(cell, 4.0) + quarter(cell, 8.0);
  float steps = max(round(levels), 2.0) - 1.0;
  result = floor(clamp(input, 0.0, 1.0) * steps + (rank + 0.5) / 64.0) / steps;
