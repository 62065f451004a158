title: Studio Light
summary: The light that Raymarch uses until it is given another, with its knobs.
also: [material, default light, clay, plastic, product shot, pbr]
inputs:
  shape: {type: shape3, help: "What casts shadows and darkens creases. Unwired, there are none."}
  color: {type: color, unwired: albedo, help: "The surface's own colour. Unwired, that of the shape or the mesh."}
  light: {type: vec3, space: 3d, default: [-0.55, 0.75, 0.55], range: [-1, 1], help: The way to the light. Wire a Sun or a Point Light here.}
  gloss: {type: float, default: 0.6, range: [0, 1], help: 0 is clay and 1 is glazed.}
  softness: {type: float, default: 0.15, range: [0, 1], help: How soft the shadows are.}
  size: {type: float, default: 1, range: [0, 20], minor: true, help: "About how large the things in the scene are. Shadows reach six times as far. Left at 1 it follows the camera."}
  normal: {type: vec3, unwired: facing, help: "The way that the surface faces. Unwired, that of the material's surface."}
  view: {type: vec3, unwired: view, help: "The way from the eye to the surface. Unwired, that of the material's surface."}
space: 3d
outputs: {lit: color}
body: |
  float things = fitted_length(size, 1.0, scene_size);
  lit = studio_scene(shape, p, color, unit_vector(normal), unit_vector(view), unit_vector(light), softness, gloss, things);
