# A mesh file, placed and seen by a camera.
shadergraph: 1
picture: {size: [160, 120]}
nodes:
  wedge: {type: mesh_file, values: {file: art/wedge.obj, fit: true}}
  placed: {type: place_mesh, values: {turn: 30, tilt: 20}, wires: {mesh: wedge}}
  seen: {type: camera, values: {eye: [0, 0.4, 2.6], fov: 45}, wires: {mesh: placed}}
  tint: {type: vertex_color}
  out: {type: output, values: {background: "#171923"}, wires: {color: tint, mesh: seen}}
