// A 3D shape on its own.
vec3 ray = camera_ray(p, eye, target, fov);
float sight = sight_of(eye, target, fov, pixel);
float far = max(20.0, 4.0 * length(target - eye));
vec2 found = trace(shown, eye, ray, closeness(eye, target, fov), sight, pixel * lens_spread(fov), far);
vec3 at = eye + ray * found.x;
vec3 normal = slope_of(shown, at, found.x, sight);
vec3 lit = studio_light(color_at(shown, at, found.x, sight).rgb, normal, ray, usual_light(), 1.0, 1.0, 0.5);
color = found.y < 1.0 ? vec4(lit, 1.0 - found.y) : vec4(0.0);
