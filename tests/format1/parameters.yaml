# Parameters, notes, exports, a muted node, and keys that no version knows.
shadergraph: 1
by: {tool: by hand, tags: [blob, warm]}
picture: {size: [160, 120], loop: 4}
exports:
  "../game/blob.gdshader": {target: godot4}
  blob.frag: {target: glsl330, keep: true}
nodes:
  # What the game sets
  tint: {type: parameter, values: {value: "#ff6633"}}
  blend: {type: parameter, values: {value: 0.3}, range: [0, 1]}
  place: {type: parameter, values: {value: [-0.45, 0.2]}}
  is lit: {type: toggle, values: {value: true}}
  # The blob
  mouse: {type: mouse}
  path: {type: orbit}
  body:
    type: circle  # Written over several lines.
    values:
      radius: .4
    wires: {color: tint, center: place}
    mood: calm
  しずく: {type: circle, values: {radius: 0.2, color: "#3af"}, wires: {center: mouse}}
  moon: {type: box, values: {color: "#ffe066c0"}, wires: {center: path}}
  off: {type: move, values: {offset: [1, 1]}, wires: {input: moon}, muted: true}
  blob: {type: smin, wires: {shapes: [body, しずく.shape, "off"], k: blend}}
  wall: {type: mix, values: {a: "#000000", b: "#1a2a4a"}, wires: {t: is lit}}
  paint: {type: fill, wires: {shape: blob, background: wall}}
  out: {type: output, wires: {color: paint}}
layout:
  tint: [20, 40]
  body: [260, 40]  # The rest have no place.
notes:
  about: {text: "Two lines,\nand an é.", box: [0, -90, 300, 60]}
  inputs: {text: What the game sets, box: [0, 0, 216, 420], frame: true}
