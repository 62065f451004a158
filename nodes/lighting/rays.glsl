// Cameras, and rays through 3D shapes.

// The way from the eye through a position of the picture. Looking straight up or down, x stays to the right.
vec3 camera_ray(vec2 position, vec3 eye, vec3 target, float fov) {
    vec3 ahead = length(target - eye) > 1e-9 ? unit_vector(target - eye) : vec3(0.0, 0.0, -1.0);
    vec3 right = length(ahead.xz) > 1e-6 ? unit_vector(vec3(-ahead.z, 0.0, ahead.x)) : vec3(1.0, 0.0, 0.0);
    float spread = lens_spread(fov);
    return normalize(ahead + position.x * (spread * right) + position.y * (spread * cross(right, ahead)));
}

float lens_spread(float fov) {
    return tan(0.5 * radians(clamp(fov, 0.01, 179.0)));
}

// How far a camera sees to either side of its target. It tells a tiny or a huge scene from one of the usual size.
float view_radius(vec3 eye, vec3 target, float fov) {
    return length(target - eye) > 1e-9 ? length(target - eye) * lens_spread(fov) : 1.0;
}

// How near to a surface counts as on it.
float closeness(vec3 eye, vec3 target, float fov) {
    return min(0.001, 0.002 * view_radius(eye, target, fov));
}

// How near a ray has to pass for a surface to show in its pixel. Far behind the target that is less than a pixel.
float sight_of(vec3 eye, vec3 target, float fov, float pixel) {
    return closeness(eye, target, fov) + 4.0 * pixel * view_radius(eye, target, fov);
}

// A distance that is read at a point of a straight ray. It tells the compiler that shapes which are never within the
// reach of that ray can be left out. With a reach of 1e9, none is.
float along_ray(float gap, vec3 at, float travelled, float reach) {
    return gap;
}

// A point moved by so little that it still counts as on its ray.
vec3 nudged(vec3 at, vec3 nudge) {
    return at + nudge;
}

// Adds a field's reading at a nudged place to a sum that points up its slope. For a loop of nothing else, the compiler
// may give the gradient, which has another length. Unless told to ignore cliffs, it does not where the field may jump.
vec3 with_tap(vec3 rise, vec3 corner, float reading, vec3 place, bool ignores_cliffs) {
    return rise + corner * reading;
}

// Follows a ray whose pixel widens by `cone` for each unit. Gives how far it goes to the surface, and 0. One that misses
// gives how far it goes to where it comes nearest, and by how much of its pixel it passes there, up to 1.
vec2 trace(Field shape, vec3 eye, vec3 ray, float close, float sight, float cone, float far) {
    vec2 nearest = vec2(0.0, 1.0);
    float travelled = 0.0;
    float gap = 0.0;
    float stride = 0.02;
    float steepness = 2.0;
    for (int i = 0; i < (shape.is_true ? 128 : 320); i++) {
        float last = gap;
        vec3 at = eye + ray * travelled;
        gap = along_ray(shape(at).distance, at, travelled, sight);
        if (gap >= 1e9) break;
        // A warped distance promises too much. Strides shrink by how fast it is seen to change, and go back from inside.
        float change = i > 0 ? abs((gap - last) / nonzero(stride)) : 0.0;
        steepness = clamp(2.0 * change, max(0.985 * steepness, 2.0), 16.0);
        if (gap < close && (shape.is_true || gap > -close || i == 0 || abs(stride) < close)) {
            nearest = vec2(travelled, 0.0);
            break;
        }
        float blur = min(cone * travelled, sight);
        if (gap < nearest.y * blur) nearest = vec2(travelled, max(gap, 0.0) / max(blur, 1e-12));
        stride = shape.is_true ? gap : clamp(gap / steepness, -0.5 * abs(stride), 2.0 * abs(stride) + 0.01);
        travelled += stride;
        if (travelled > far) break;
    }
    return nearest;
}

// The colour of the surface that a ray has found.
vec4 color_at(Field shape, vec3 at, float travelled, float sight) {
    Shape there = shape(at);
    return along_ray(there.distance, at, travelled, sight) < 1e8 ? there.color : vec4(1.0);
}

// The direction in which a field rises, from the corners of a tiny tetrahedron. They are read in a loop, so the
// field's code is written once.
vec3 slope_of(Field field, vec3 at, float travelled, float sight) {
    vec3 rise = vec3(0.0);
    // A tiny scene needs a tinier one. But far from the origin, a float cannot tell near points apart.
    float size = max(min(0.02 * sight, 0.00015), 0.00003 * length(at));
    for (int i = 0; i < 4; i++) {
        vec2 signs = 1.0 - 2.0 * vec2(mod(i, 2.0), floor(0.5 * i));
        vec3 corner = vec3(signs, signs.x * signs.y);
        vec3 place = nudged(at, size * corner);
        any there = field(place);
        float reading = along_ray(width(there) == 0.0 ? there.distance : there, at, travelled, sight);
        // Only a ray that goes back to find its surface stops on a cliff, and through a true shape none does.
        rise = with_tap(rise, corner, reading, place, width(there) == 0.0 ? field.is_true : false);
    }
    return length(rise) > 1e-9 ? rise / max(length(rise), 1e-9) : vec3(0.0, 1.0, 0.0);
}

// How much of a light reaches a point, from 0 to 1. A ray that passes near a surface is in its half shadow.
float light_reaching(Field shape, vec3 at, vec3 normal, vec3 light, float softness, float reach) {
    float open = 1.0;
    float size = max(reach / 6.0, 1.0);
    float travelled = 0.02 * size;
    vec3 start = at + 0.004 * size * normal;
    for (int i = 0; i < 64; i++) {
        float gap = shape(start + light * travelled).distance;
        open = min(open, gap / (max(softness, 0.005) * travelled));
        // Going a little way into the shape is what makes the shadow's edge fade on both sides.
        travelled += clamp(abs(gap) * (shape.is_true ? 1.0 : 0.6), 0.008 * size + 0.02 * travelled, 0.5 * size);
        if (open < -1.0 || travelled > reach) break;
    }
    return smoothstep(-1.0, 1.0, open);
}

// How open a point is to the sky, from how much room there is at a few heights above it.
float openness(Field shape, vec3 at, vec3 normal, float reach) {
    float crowding = 0.0;
    for (int i = 1; i <= 5; i++) {
        float height = max(reach, 1e-3) * i / 5.0;
        crowding += 0.2 * clamp(1.0 - shape(at + height * normal).distance / height, 0.0, 1.5);
    }
    return max(1.0 - crowding, 0.0);
}
