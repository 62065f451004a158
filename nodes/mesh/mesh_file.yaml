title: Mesh File
summary: A mesh from a glTF, GLB or OBJ file, with its normals, uv and vertex colours.
also: [model, import, gltf, glb, obj, blender, load mesh]
inputs:
  file: {type: model, help: "Its path, from the graph's folder. Until there is one, a stand-in shows."}
  fit: {type: bool, default: true, help: "Whether the graph sees it in the middle, at a radius of 1. A game's mesh keeps its own size and place."}
form: file
space: 3d
outputs: {mesh: mesh}
body: |
  if (fit) {
      mesh.fit = vec4(mesh_middle, max(mesh_reach, 1e-18));
      mesh.position = (mesh.position - mesh.fit.xyz) / mesh.fit.w;
  }
