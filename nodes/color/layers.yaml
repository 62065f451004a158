title: Layers
summary: Stacks any number of colours, each over the ones before it.
also: [stack, composite, over, alpha over, flatten, merge]
inputs:
  layers: {type: color, needs_alpha: true, many: true, help: "From the bottom up. One with a solid background hides those below."}
  background: {type: color, default: "#00000000", help: What lies under them all.}
outputs: {color: color}
start: {color: {background: value}}
example:
  layers:
    - fill: {shape: {circle: {center: [-0.3, -0.2], radius: 0.5, color: "#33aaff"}}, background: "#00000000"}
    - fill: {shape: {circle: {center: [0.3, -0.2], radius: 0.5, color: "#ff5d5dcc"}}, background: "#00000000"}
    - fill: {shape: {circle: {center: [0, 0.3], radius: 0.5, color: "#ffc53dcc"}}, background: "#00000000"}
  background: "#171923"
body: |
  color = background;
  for (vec4 layer : layers) color = painted(layer, 1.0, color);
