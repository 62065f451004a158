title: Reroute
summary: A dot that a wire passes through, to keep the canvas tidy.
also: [dot, knot, elbow, pin]
inputs:
  input: {type: any, help: Anything.}
outputs: {result: any}
start: {result: {input: value}}
