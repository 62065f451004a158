title: Ambient Occlusion
summary: 1 on open surfaces, and less in creases and corners. Multiply light by it.
also: [ao, cavity, contact shadow, dirt, crevice]
inputs:
  shape: {type: shape3, help: "What blocks the sky, usually the whole scene."}
  reach: {type: float, default: 0.25, range: [0, 1], help: How near something must be to darken the surface. Left at 0.25 it follows the scene's size.}
  at: {type: point, unwired: p, help: "The point that is lit. Unwired, that of the material's surface."}
  normal: {type: vec3, unwired: facing, help: "The way that the surface faces. Unwired, that of the material's surface."}
space: 3d
outputs: {open: float}
example: {shape: {sphere: {center: [-0.4, 0.4, 0.45], radius: 0.3}}, reach: 0.4}
body: open = openness(shape, at, normal, fitted_length(reach, 0.25, scene_size));
