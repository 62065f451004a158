title: Toggle
summary: An on/off parameter that the game can set. It gives 1 or 0, and its name is the parameter's name.
also: [switch, bool, checkbox, flag, on off, enable]
inputs:
  value: {type: bool, default: true, wire: false, help: Whether it starts on.}
outputs: {result: float}
start: {result: {value: sign(length(value))}}
body: result = float(value);
