title: Remap
summary: Carries a number from one range to another.
also: [map range, fit, rescale, inverse lerp, normalise]
inputs:
  x: {type: number, default: 0, range: [-1, 1], help: A number or a vector.}
  from_low: {type: number, default: -1, range: [-1, 1], help: The x that gives the low result.}
  from_high: {type: number, default: 1, range: [-1, 1], help: The x that gives the high result.}
  to_low: {type: number, default: 0, range: [-1, 1], help: The low result.}
  to_high: {type: number, default: 1, range: [-1, 1], help: The high result.}
  beyond: {type: choice, options: [extend, clamp], help: Whether it carries on past the ends or stops there.}
outputs: {result: number}
start: {result: {x: -1, to_low: value, to_high: peak}}
keeps_alpha: true
example: {x: position}
body: |
  number along = (x - from_low) / nonzero(from_high - from_low);
  result = mix(to_low, to_high, beyond.clamp ? clamp(along, 0.0, 1.0) : along);
