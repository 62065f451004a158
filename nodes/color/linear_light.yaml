title: Linear Light
summary: Converts between sRGB and amounts of light, which add and blur as real light does.
also: [srgb to linear, linear to srgb, gamma, colour space, decode, encode]
inputs:
  input: {type: number, unwired: "0.5 + 0.5 * p.x", help: A colour or a tone.}
  direction: {type: choice, options: [to_linear, to_srgb], help: Convert back to sRGB before the output.}
outputs: {result: number}
start: {result: {input: value}}
keeps_alpha: true
example: {input: palette}
body: "result = direction.to_linear ? to_linear(input) : to_srgb(input);"
