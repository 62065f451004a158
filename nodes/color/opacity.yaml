title: Opacity
summary: Fades a colour, or cuts it out with a mask.
also: [alpha, transparency, set alpha, fade, clip, cut out, apply mask]
inputs:
  input: {type: color, needs_alpha: true, unwired: test_card(p), help: The colour to fade.}
  opacity: {type: float, default: 0.5, range: [0, 1], help: 0 is clear and 1 is solid. Wire a mask here.}
  mode: {type: choice, options: [multiply, replace], help: Whether the alpha that it already has still counts.}
outputs: {color: color}
start: {color: {input: value, opacity: 1}}
example: {input: palette, opacity: {smoothstep: {low: 1, high: 0.4, x: length}}}
body: "color = vec4(input.rgb, clamp(opacity, 0.0, 1.0) * (mode.multiply ? input.a : 1.0));"
