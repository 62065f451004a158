title: Parameter
summary: A value that the game can set while it runs. The node's name is the parameter's name.
also: [uniform, property, variable, slider, expose, constant, value]
inputs:
  value: {type: number, default: 0.5, range: [0, 1], wire: false, help: Its type and its starting value.}
outputs: {result: number}
start: {result: {value: value}}
body: result = value;
