title: Combine
summary: A colour, a 3D vector or a 4D vector from its parts.
also: [rgb, rgba, join, append, vec3, vec4, merge channels]
inputs:
  x: {type: float, default: 0, range: [-1, 1], help: "The first part, or red."}
  y: {type: float, default: 0, range: [-1, 1], help: "The second part, or green."}
  z: {type: float, default: 0, range: [-1, 1], help: "The third part, or blue."}
  w: {type: float, default: 1, range: [-1, 1], help: "The fourth part, or alpha."}
outputs: {color: color, xyz: vec3, xyzw: vec4}
start:
  color: {x: value.r, y: value.g, z: value.b, w: value.a}
  xyz: {x: value.x, y: value.y, z: value.z}
  xyzw: {x: value.x, y: value.y, z: value.z, w: value.w}
example: {x: {split: {vector: uv}}, y: {split.y: {vector: uv}}, z: 0.8}
body: |
  xyz = vec3(x, y, z);
  xyzw = vec4(xyz, w);
  color = xyzw;
