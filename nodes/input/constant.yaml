title: Constant
summary: A number or vector to share between nodes. Unlike a parameter, it is folded into the exported shader.
also: [value, number, float, literal]
inputs:
  value: {type: number, default: 0.5, range: [-1, 1], wire: false, help: Any number or vector.}
outputs: {result: number}
start: {result: {value: value}}
body: result = value;
