# A ramp, a curve, a list, a count and a choice.
shadergraph: 1
picture: {size: [160, 120]}
nodes:
  places: {type: list, values: {value: [[-0.9, -0.5], [-0.3, 0.5], [0.3, -0.2], [0.9, 0.4]]}}
  which: {type: copy_index}
  size: {type: curve, values: {keys: [[0, 0.15], [0.5, 0.4], [1, 0.2]], blend: straight}, wires: {x: which.share}}
  tint: {type: ramp, values: {stops: [[0, "#ff4d6d"], [0.5, "#ffb02e"], [1, "#3fa9ff"]]}, wires: {x: which.share}}
  ball: {type: circle, wires: {center: places, radius: size, color: tint}}
  balls: {type: copies, values: {count: 4, k: 0.5}, wires: {input: ball}}
  paint: {type: fill, values: {background: "#00000000"}, wires: {shape: balls}}
  out: {type: output, wires: {color: paint}}
