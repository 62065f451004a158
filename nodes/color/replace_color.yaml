title: Replace Colour
summary: Swaps one colour for another. A clear replacement cuts it out.
also: [chroma key, colour key, green screen, palette swap, team colour, colour mask]
inputs:
  input: {type: color, unwired: test_card(p), help: The picture to change.}
  old: {type: color, default: "#19bfbf", help: The colour to look for.}
  new: {type: color, default: "#ff6633", help: What takes its place.}
  tolerance: {type: float, default: 0.15, range: [0, 1], help: How unlike the old colour one may be and still be replaced.}
  softness: {type: float, default: 0.1, range: [0, 1], help: How much further the change fades out.}
outputs: {color: color, mask: float}
start: {color: {input: value}}
example: {input: palette, old: "#d64270", new: "#3ddc97"}
body: |
  // The margin is under one level in 255, and lets an exact match through with no tolerance.
  mask = 1.0 - smoothstep(tolerance + 0.001, tolerance + max(softness, 0.0) + 0.002, distance(input.rgb, old.rgb));
  float kept = mix(1.0, new.a, mask);
  color = vec4(mix(input.rgb, new.rgb, mask * new.a / max(kept, 1e-9)), input.a * kept);
