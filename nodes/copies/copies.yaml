title: Copies
summary: Draws all that is upstream many times and melts the results. Wiggle, Random, List and Copy Index make each copy its own.
also: [instances, particles, swarm, clone, many, loop, for each, duplicate]
inputs:
  input: {type: any, help: "Shapes melt together, colours are layered, and numbers add up."}
  count: {type: count, default: 12, range: [1, 1024], help: How many copies there are. A List upstream allows one for each of its items.}
  k: {type: float, default: 0.15, range: [0, 1], help: How far apart shapes start to melt.}
  seed: {type: float, default: 0, range: [0, 100], help: Each number gives the copies other random numbers.}
outputs: {result: any}
example: {input: {circle: {radius: 0.15, center: {wiggle: {reach: [1, 1]}}}}}
body: |
  float copies = min(count, most_copies(input));
  float sent = live_copies(input);
  result = nothing_like(input);
  for (int i = 0; i < copies; i++) {
      result = gathered(result, i < sent ? input(p, 1.0, nth_copy(copy, i, min(copies, sent), seed)) : nothing_like(input), k);
  }
