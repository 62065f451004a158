title: Camera
summary: Looks at a mesh in perspective. Without one, a mesh is seen flat from the front.
also: [perspective, view, projection, orbit, lens, mvp]
inputs:
  mesh: {type: mesh, help: What is looked at.}
  eye: {type: point, default: [0, 1, 3], depth: 3, range: [-5, 5], help: Where the camera stands.}
  target: {type: point, default: [0, 0, 0], range: [-2, 2], help: What it looks at.}
  fov: {type: float, default: 45, range: [10, 120], help: How many degrees it sees across the picture's shorter side.}
space: 3d
outputs: {mesh: mesh}
example: {mesh: cube_mesh, eye: [1.1, 1, 1.5], fov: 65}
body: |
  mesh.has_camera = true;
  mesh.eye = eye;
  mesh.target = target;
  mesh.fov = fov;
