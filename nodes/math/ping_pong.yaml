title: Ping-Pong
summary: Runs from 0 up to a limit and back again as x grows.
also: [triangle wave, zigzag, back and forth, mirror, yoyo]
inputs:
  x: {type: number, default: 0.5, range: [0, 4], help: A number or a vector.}
  limit: {type: number, default: 1, range: [0, 2], help: Where it turns back.}
outputs: {result: number}
start: {result: {x: value, limit: "max(value, 1.0)"}}
keeps_alpha: true
example: {x: {multiply: {a: length, b: 5}}}
body: |
  number span = nonzero(abs(limit));
  result = span - abs(mod(x, 2.0 * span) - span);
