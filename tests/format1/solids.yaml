# 3D shapes, a material and a light.
shadergraph: 1
picture: {size: [160, 120]}
nodes:
  ball: {type: sphere, values: {center: [-0.45, 0.1, 0], radius: 0.55, color: "#e8483c"}}
  block: {type: cube, values: {center: [0.5, -0.2, 0], color: "#3fa9ff"}}
  blob: {type: smin, values: {k: 0.4}, wires: {shapes: [ball, block]}}
  lamp: {type: point_light, values: {place: [1, 2, 2], strength: 1.2, reach: 8}}
  plastic: {type: phong, values: {specular: 0.8}, wires: {light: lamp.direction, light_color: lamp.color}}
  view: {type: raymarch, values: {eye: [0.6, 0.8, 3], fov: 40, background: "#171923"}, wires: {shape: blob, material: plastic}}
  out: {type: output, wires: {color: view}}
