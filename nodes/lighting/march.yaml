title: Fixed March
summary: Steps evenly along each ray until a field passes a level. It draws fields that are no distances at all, such as noise.
also: [isosurface, volume, fixed step, level set, caves, implicit, 3d]
inputs:
  field: {type: float, space: 3d, unwired: "plain_noise(1.5 * p) + 0.5 - 0.5 * dot(p, p)", help: Any number that varies through space.}
  level: {type: float, default: 0.5, range: [-1, 1], help: Where the surface lies.}
  inside: {type: choice, options: [above, below], help: Which side of the level is solid. For a distance it is below.}
  steps: {type: count, default: 128, range: [1, 1024], help: How many steps a ray takes at most.}
  stride: {type: float, default: 0.05, range: [0.005, 0.2], help: How long a step is. Anything thinner may be missed.}
  refine: {type: bool, default: true, help: "Whether it goes back to find the surface within the last step, which removes the terraces."}
  paint: {type: color, space: 3d, default: "#ffffff", help: The colour of the solid.}
  eye: {type: point, space: 3d, default: [0, 1, 3], depth: 3, range: [-5, 5], help: Where the camera stands.}
  target: {type: point, space: 3d, default: [0, 0, 0], range: [-2, 2], help: What it looks at.}
  fov: {type: float, default: 45, range: [10, 120], help: How many degrees it sees across the picture's shorter side.}
  material:
    type: color
    space: 3d
    unwired: "vec4(studio_light(albedo.rgb, facing, view, usual_light(), 1.0, 1.0, 0.6), albedo.a)"
    help: The colour of each point of the surface. Lighting nodes need no wires of their own here. Unwired, it is a studio light.
  background: {type: color, default: "#1a1a1a", help: What shows where a ray meets nothing.}
space: 2d
outputs: {picture: color, hit: float, normal: vec3, position: vec3, color: color, depth: float, view: vec3}
example: {paint: "#7fd0ff", steps: 80}
body: |
  vec3 ray = camera_ray(p, eye, target, fov);
  vec3 start = anchored(eye, target);
  float solid = inside.above ? 1.0 : -1.0;
  bool is_hit = false;
  float travelled = 0.0;
  for (int i = 0; i < steps; i++) {
      travelled = i * stride;
      is_hit = solid * (field(start + ray * travelled) - level) > 0.0;
      if (is_hit) break;
  }
  if (refine && is_hit && travelled > 0.0) {
      travelled -= 0.5 * stride;
      for (int i = 2; i < 9; i++) {
          travelled -= solid * sign(field(start + ray * travelled) - level) * stride * exp2(-i);
      }
  }
  float size = size_of_scene(eye, target, fov);
  float close = closeness(eye, target, fov);
  vec3 slope = is_hit ? -solid * slope_in_scene(field, start + ray * travelled, travelled, 1e9, close) : -ray;
  hit = is_hit ? 1.0 : 0.0;
  depth = depth_on_surface(start, ray, travelled, slope);
  position = start + ray * depth;
  normal = with_slope_of(slope, is_hit ? position / size : -ray);
  float local_size = size_at_depth(size, depth, length(target - eye));
  color = is_hit ? in_scene(paint, position, local_size) : vec4(0.0);
  view = ray;
  vec4 behind = shaded(background, vec3(p, 0.0), -ray, ray);
  picture = is_hit ? painted(shaded(material, position, normal, ray, color, depth, local_size), 1.0, behind) : behind;
