title: Random
summary: A random number, point or colour between two others. Each copy gets its own, and keeps it.
also: [vary, variation, per copy, chance, dice, rand]
inputs:
  low: {type: number, default: 0, range: [-1, 1], help: One end.}
  high: {type: number, default: 1, range: [-1, 1], help: The other end. Each part of a point varies by itself.}
  seed: {type: float, default: 0, range: [0, 100], help: Each number gives another result.}
outputs: {result: number}
start: {result: {low: value, high: peak}}
example: {low: "#ff5d5d", high: "#ffc53d"}
body: |
  vec4 chance = copy_hashes(copy, seed);
  float parts = max(width(low), width(high));
  result = mix(low, high, parts == 2.0 ? chance.xy : parts == 3.0 ? chance.xyz : chance.x);
