title: Group Input
summary: One input of the group that it stands in. The node's name is the port's name.
also: [port, inlet]
inputs:
  value: {type: any, wire: false, help: What the port holds until it is wired or set.}
outputs: {value: any}
start: {value: {value: value}}
