title: Raymarch
summary: Looks at a 3D shape through a camera. With nothing else wired, it gives a lit picture.
also: [3d, render, camera, scene, sphere trace, view]
inputs:
  shape: {type: shape3, help: What is looked at.}
  eye: {type: point, space: 3d, default: [0, 1, 3], depth: 3, range: [-5, 5], help: Where the camera stands.}
  target: {type: point, space: 3d, default: [0, 0, 0], range: [-2, 2], help: What it looks at.}
  fov: {type: float, default: 45, range: [10, 120], help: How many degrees it sees across the picture's shorter side.}
  material:
    type: color
    space: 3d
    unwired: "studio_scene(shape, p, albedo, facing, view, usual_light(), 0.15, 0.6, max(0.25 * view_radius(eye, target, fov), 1.0))"
    help: The colour of each point of the surface. Lighting nodes need no wires of their own here. Unwired, it is a studio light.
  background: {type: color, default: "#1a1a1a", help: What shows where a ray meets nothing.}
  reach: {type: float, minor: true, default: 60, range: [1, 200], help: How far it sees. Things fade from half of that.}
space: 2d
outputs: {picture: color, hit: float, normal: vec3, position: vec3, color: color, depth: float, view: vec3}
example: {shape: {smin: {shapes: [{sphere: {radius: 0.75, center: [-0.2, -0.15, 0], color: "#ff6b54"}}, {sphere: {center: [0.6, 0.55, 0], radius: 0.4, color: "#ffc53d"}}], k: 0.4}}}
body: |
  vec3 ray = camera_ray(p, eye, target, fov);
  float sight = sight_of(eye, target, fov, pixel);
  float far = max(reach, 4.0 * length(target - eye));
  vec2 found = trace(shape, eye, ray, closeness(eye, target, fov), sight, pixel * lens_spread(fov), far);
  // A ray that only just misses is shaded too, which smooths the outline.
  float cover = 1.0 - found.y;
  bool is_near = cover > 0.0;
  vec3 at = eye + ray * found.x;
  hit = found.y <= 0.0 ? 1.0 : 0.0;
  normal = is_near ? slope_of(shape, at, found.x, sight) : -ray;
  depth = is_near ? found.x : far;
  position = eye + ray * depth;
  color = is_near ? color_at(shape, at, found.x, sight) : vec4(0.0);
  view = ray;
  // A floor without end fades out, where it would stop at a hard line.
  float fade = smoothstep(far, 0.5 * far, found.x);
  vec4 behind = shaded(background, vec3(p, 0.0), -ray, ray);
  picture = is_near ? painted(shaded(material, at, normal, ray, color, found.x), cover * fade, behind) : behind;
