title: Clamp
summary: Holds a number between two limits.
also: [limit, saturate, clip, restrict]
inputs:
  x: {type: number, default: 0.5, range: [-1, 1], help: A number or a vector.}
  low: {type: number, default: 0, range: [-1, 1], help: One limit.}
  high: {type: number, default: 1, range: [-1, 1], help: The other limit.}
outputs: {result: number}
start: {result: {x: value, low: "min(value - swing, 0.0)", high: "max(value + swing, 1.0)"}}
keeps_alpha: true
example: {x: length, low: 0.35, high: 0.8}
body: result = min(max(x, min(low, high)), max(low, high));
