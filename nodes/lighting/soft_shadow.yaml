title: Soft Shadow
summary: 1 where a light reaches the surface and 0 where a shape is in its way, with a soft edge.
also: [cast shadow, penumbra, visibility, shade]
inputs:
  shape: {type: shape3, help: "What casts the shadow, usually the whole scene."}
  light: {type: vec3, space: 3d, default: [-0.55, 0.75, 0.55], range: [-1, 1], help: The way to the light. Wire a Sun or a Point Light here.}
  softness: {type: float, default: 0.15, range: [0, 1], help: How fast the edge widens with distance.}
  reach: {type: float, default: 6, range: [0, 20], help: "How far to look. For a Point Light, no further than the light. Left at 6 it follows the scene's size."}
  at: {type: point, unwired: p, help: "The point that is lit. Unwired, that of the material's surface."}
  normal: {type: vec3, unwired: facing, help: "The way that the surface faces. Unwired, that of the material's surface."}
space: 3d
outputs: {lit: float}
example: {shape: {union: {shapes: [{sphere: {center: [0, 0, 0], radius: 0.3}}, {sphere: {center: [-0.4, 0.55, 0.45], radius: 0.2}}]}}}
body: |
  // A reach that is long or very short for the scene tells the size of things, as nothing else does outside a material.
  float ratio = reach == 6.0 ? 6.0 : reach / scene_size;
  float factor = min(max(ratio / 6.0, clamp(4.0 * ratio * ratio, 1e-9, 1.0)), scene_size < 1.0 ? 4.0 : 1e9);
  float far = fitted_length(reach, 6.0, max(scene_size, 1.0));
  lit = light_in_scene(shape, at, normal, unit_vector(light), softness, far, factor * scene_size);
