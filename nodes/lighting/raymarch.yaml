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
    unwired: "studio_scene(shape, p, albedo, facing, view, usual_light(), 0.15, 0.6, max(0.25 * view_radius(eye, target, fov), scene_size))"
    help: The colour of each point of the surface. Lighting nodes need no wires of their own here. Unwired, it is a studio light.
  background: {type: color, default: "#1a1a1a", help: What shows where a ray meets nothing.}
  reach: {type: float, minor: true, default: 60, range: [1, 200], help: How far it sees. Things fade from half of that. Left at 60 it follows the scene's size.}
space: 2d
outputs: {picture: color, hit: float, normal: vec3, position: vec3, color: color, depth: float, view: vec3}
example: {shape: {smin: {shapes: [{sphere: {radius: 0.75, center: [-0.2, -0.15, 0], color: "#ff6b54"}}, {sphere: {center: [0.6, 0.55, 0], radius: 0.4, color: "#ffc53d"}}], k: 0.4}}}
body: |
  vec3 ray = camera_ray(p, eye, target, fov);
  float sight = sight_of(eye, target, fov, pixel);
  float close = closeness(eye, target, fov);
  float size = size_of_scene(eye, target, fov);
  float target_depth = length(target - eye);
  float horizon = max(fitted_length(reach, 60.0, size), 4.0 * target_depth);
  float far = max(horizon, reach);
  vec3 start = anchored(eye, target);
  vec2 found = trace(shape, start, ray, close, sight, pixel * lens_spread(fov), far);
  // A ray that only just misses is shaded too, which smooths the outline.
  float cover = 1.0 - found.y;
  bool is_near = cover > 0.0;
  hit = found.y <= 0.0 ? 1.0 : 0.0;
  vec3 slope = is_near ? slope_in_scene(shape, start + ray * found.x, found.x, sight, close) : -ray;
  float travelled = depth_on_surface(start, ray, found.x, slope);
  vec3 at = start + ray * travelled;
  normal = with_slope_of(slope, is_near ? at / size : -ray);
  depth = is_near ? travelled : far;
  position = start + ray * depth;
  float local_size = size_at_depth(size, travelled, target_depth);
  color = is_near ? color_in_scene(shape, at, travelled, sight, local_size) : vec4(0.0);
  view = ray;
  // A floor without end fades out, where it would stop at a hard line. What stands behind a close-up is no floor.
  float height = dot(normal, ray) * travelled / max(target_depth, 1e-9);
  if (horizon < far) horizon = clamp(horizon * height * height, horizon, far);
  float fade = smoothstep(horizon, 0.5 * horizon, travelled);
  vec4 behind = shaded(background, vec3(p, 0.0), -ray, ray);
  picture = is_near ? painted(shaded(material, at, normal, ray, color, travelled, local_size), cover * fade, behind) : behind;
