title: Select
summary: One of two colours or numbers, by a condition.
also: [if, branch, switch, choose, ternary, condition]
inputs:
  condition: {type: bool, default: true, help: Wire a Compare or a Toggle here. 0.5 and over is true.}
  when_true: {type: number, default: 1, range: [-1, 1], help: The result where it holds.}
  when_false: {type: number, default: 0, range: [-1, 1], help: The result where it does not.}
outputs: {result: number}
start: {result: {when_true: value, when_false: peak}}
example: {condition: compare, when_true: "#ffc53d", when_false: "#3fa9ff"}
body: "result = condition ? widened(when_true, when_false) : widened(when_false, when_true);"
