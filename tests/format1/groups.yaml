# Groups inside groups, with a parameter, a note and two outputs.
shadergraph: 1
picture: {size: [160, 120]}
nodes:
  upper: {type: pair, values: {height: 0.45}}
  lower: {type: pair, values: {height: -0.45, iris: "#35e0a1"}}
  all: {type: union, wires: {shapes: [upper, lower.eyes]}}
  paint: {type: fill, values: {background: "#403050"}, wires: {shape: all}}
  out: {type: output, wires: {color: paint}}
groups:
  eye:
    nodes:
      center: {type: group_input, values: {value: [0, 0]}, range: [-1, 1]}
      iris: {type: group_input, values: {value: "#000000"}}
      size: {type: parameter, values: {value: 0.15}}
      white: {type: ring, values: {radius: 0.3}, wires: {center: center}}
      dot: {type: circle, wires: {center: center, color: iris, radius: size}}
      rim: {type: group_output, wires: {value: white}}
      pupil: {type: group_output, wires: {value: dot}}
    layout:
      center: [0, 0]
    notes:
      about: {text: One eye., box: [0, -60, 200, 40]}
  pair:
    nodes:
      height: {type: group_input, values: {value: 0}}
      iris: {type: group_input, values: {value: "#ffb02e"}}
      left: {type: eye, values: {center: [-0.5, 0]}, wires: {iris: iris}}
      right: {type: eye, values: {center: [0.5, 0], iris: "#3fa9ff"}}
      both: {type: union, wires: {shapes: [left, left.pupil, right.rim, right.pupil]}}
      up: {type: multiply, values: {a: [0, 1]}, wires: {b: height}}
      moved: {type: move, wires: {input: both, offset: up}}
      eyes: {type: group_output, wires: {value: moved}}
