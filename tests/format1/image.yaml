# An image, by its path from this folder.
shadergraph: 1
picture: {size: [160, 120]}
nodes:
  tiles: {type: image, values: {file: art/tiles.png, radius: 0.6, filter: smooth, wrap: mirror}}
  turned: {type: rotate, values: {angle: 20}, wires: {input: tiles}}
  out: {type: output, wires: {color: turned}}
