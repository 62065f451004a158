shadergraph: 1
picture: {size: [512, 512], loop: 1}
nodes:
  # Is the pointer on it?
  sprite: {type: sprite}
  mouse: {type: mouse}
  hovered: {type: sample, wires: {input: sprite.alpha, at: mouse}}
  # The outline
  highlight: {type: parameter, values: {value: "#fff3a0"}}
  shown: {type: opacity, wires: {input: highlight, opacity: hovered}}
  throb: {type: oscillate, values: {low: 0.04, high: 0.055, speed: 1}}
  outlined: {type: outline, wires: {input: sprite, width: throb, paint: shown}}
  out: {type: output, wires: {color: outlined}}
layout:
  sprite: [20, 71]
  mouse: [20, 311]
  hovered: [252, 199]
  highlight: [508, 250]
  shown: [740, 250]
  throb: [740, 46]
  outlined: [972, 132]
  out: [1204, 186]
notes:
  about: {text: "In an engine, Sprite is the texture that the shader is drawn on. Sample reads its alpha under the pointer, so the outline shows only while the pointer is really on it, not just inside its box.", box: [0, -93, 680, 73]}
  is_the_pointer_on_it: {text: "Is the pointer on it?", box: [0, 25, 448, 340], frame: true}
  the_outline: {text: The outline, box: [488, 0, 912, 390], frame: true}
