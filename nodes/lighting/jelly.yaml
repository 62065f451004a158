title: Jelly
summary: A wet, glowing look, as if light went through the shape. Thin parts are pale and thick ones rich.
also: [subsurface, sss, gummy, translucent, slime, candy, glass]
inputs:
  shape: {type: shape3, help: "The shape itself, to measure how thick it is."}
  color: {type: color, unwired: albedo, help: "The surface's own colour. Unwired, that of the shape or the mesh."}
  light: {type: vec3, space: 3d, default: [-0.55, 0.75, 0.55], range: [-1, 1], help: The way to the light. Wire a Sun or a Point Light here.}
  density: {type: float, default: 0.5, range: [0, 1], help: How fast the colour deepens with thickness.}
  gloss: {type: float, default: 0.9, range: [0, 1], help: How sharp and bright the reflections are.}
  normal: {type: vec3, unwired: facing, help: "The way that the surface faces. Unwired, that of the material's surface."}
  view: {type: vec3, unwired: view, help: "The way from the eye to the surface. Unwired, that of the material's surface."}
space: 3d
outputs: {lit: color}
example: {shape: sphere}
body: |
  vec3 outward = unit_vector(normal);
  vec3 ray = unit_vector(view);
  vec3 lamp = unit_vector(light);
  vec3 inward = refract(ray, outward, 0.75);
  // How much of the way ahead, bent into the shape, lies inside it.
  float thick = 0.0;
  for (int i = 0; i < 6; i++) {
      float deep = 0.06 * scene_size * (i + 1.0) * (1.0 + 0.25 * i);
      thick += smoothstep(0.5 * deep, -0.5 * deep, shape(p + deep * inward).distance) / 6.0;
  }
  vec3 base = max(to_linear(clamp(color.rgb, 0.0, 1.0)), 1e-4);
  vec3 through = pow(base, vec3(0.55 + 2.0 * density * thick));
  // A round body gathers light on the side away from the lamp.
  float gathered = smoothstep(-0.5, 0.9, dot(outward + 0.35 * ray, -lamp)) * smoothstep(0.0, 0.5, -dot(outward, ray));
  vec3 glow = through * (0.35 + 0.45 * diffuse_share(outward, lamp, 0.5) + 0.95 * gathered);
  vec3 reflection = studio_around(reflect(ray, outward), lamp, 0.5 * (1.0 - gloss) * (1.0 - gloss));
  lit = vec4(developed(glow + reflection * gloss * mirrored(outward, ray, 0.09)), color.a);
