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

// What the lengths in marching and lighting are multiples of: the power of ten by which the camera sees more than the
// default one. It stays 1 from a third to ten times as much, and moves between powers without a jump.
float size_of_scene(vec3 eye, vec3 target, float fov) {
    // A long lens is no sign of a tiny scene.
    float seen = max(view_radius(eye, target, fov), min(length(target - eye) / 8.0, 0.5));
    float decades = log(seen / view_radius(vec3(0.0, 1.0, 3.0), vec3(0.0), 45.0)) / log(10.0);
    float usual = clamp(2.0 * decades + 1.0, -1.0, 0.0) + 2.0 * clamp((decades - 1.0) / 0.7, 0.0, 1.0);
    float other = floor(decades) + clamp((fract(decades) - 0.3) / 0.4, 0.0, 1.0);
    return pow(10.0, decades > -1.0 && decades < 1.7 ? usual : other);
}

// The scene's size at a surface. Far behind or before the target it goes back to 1, as such a target only aims the camera.
float size_at_depth(float size, float depth, float target_depth) {
    float cubed = pow(max(depth / max(target_depth, 1e-9), 1e-6), 3.0);
    return size == 1.0 ? 1.0 : clamp(1.0, size * min(64.0 * cubed, 1.0), size * max(cubed / 64.0, 1.0));
}

// A length that has been left at its default grows and shrinks with the scene.
float fitted_length(float given, float usual, float size) {
    return given == usual ? usual * size : given;
}

// How near to a surface counts as on it.
float closeness(vec3 eye, vec3 target, float fov) {
    return min(0.001 * size_of_scene(eye, target, fov), 0.002 * view_radius(eye, target, fov));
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

// Where rays start. It tells the compiler to measure from the anchor, so that floats stay fine far from the origin.
vec3 anchored(vec3 start, vec3 anchor) {
    return start;
}

// How large the numbers are with which a field is read at a point. The compiler may find that they are smaller.
float remoteness(vec3 at) {
    return length(at);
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

// From three distances in a row, and the strides between them: how far past the middle one they are least, and that least.
// Their squares lie on a parabola, exactly so beside a corner or an edge.
vec2 nearest_pass(vec3 gaps, vec2 strides) {
    vec3 squares = gaps * gaps;
    vec2 slopes = (squares.yz - squares.xy) / max(strides, 1e-18);
    float bend = (slopes.y - slopes.x) / max(strides.x + strides.y, 1e-18);
    float slope = slopes.y - bend * strides.y;
    float shift = clamp(-0.5 * slope / max(bend, 1e-9), -strides.y, strides.y);
    return vec2(shift, sqrt(max(squares.y + shift * (slope + bend * shift), 0.0)));
}

// How near counts as a hit after this far. In a huge scene, what is right before the eye is still found finely.
float tolerance(float close, float travelled) {
    return close > 0.001 ? clamp(0.001 * travelled, 0.001, close) : close;
}

// Follows a ray whose pixel widens by `cone` for each unit. Gives how far it goes to the surface, and 0. One that misses
// gives how far it goes to where it comes nearest, and by how much of its pixel it passes there, up to 1.
// Both are interpolated, as the steps fall elsewhere when far shapes are left out.
vec2 trace(Field shape, vec3 eye, vec3 ray, float close, float sight, float cone, float far) {
    float travelled = 0.0;
    float last = 0.0;
    float stride = 20.0 * min(close, 0.001);
    float steepness = 2.0;
    bool is_hit = false;
    float widest = sight / max(cone, 1e-18);
    // The reading that was nearest for its pixel's width, and those on either side of it.
    float nearest_at = far;
    float nearest = 1e9;
    float before = 0.0;
    float after = 0.0;
    float stride_before = 0.0;
    float stride_after = 0.0;
    for (int i = 0; i < (shape.is_true ? 128 : 320); i++) {
        vec3 at = eye + ray * travelled;
        float gap = along_ray(shape(at).distance, at, travelled, sight);
        if (last == nearest) {
            after = gap;
            stride_after = stride;
        }
        if (gap >= 1e9) break;
        // A warped distance promises too much. Strides shrink by how fast it is seen to change, and go back from inside.
        float change = i > 0 ? abs((gap - last) / nonzero(stride)) : 0.0;
        steepness = clamp(2.0 * change, max(0.985 * steepness, 2.0), 16.0);
        float near = tolerance(close, travelled);
        is_hit = gap < near && (shape.is_true || gap > -near || i == 0 || abs(stride) < near);
        if (is_hit || gap * min(nearest_at, widest) < nearest * min(travelled, widest)) {
            nearest_at = travelled;
            nearest = gap;
            before = last;
            stride_before = stride;
        }
        stride = shape.is_true ? gap : clamp(gap / steepness, -0.5 * abs(stride), 2.0 * abs(stride) + 10.0 * near);
        travelled += stride;
        last = gap;
        if (is_hit || travelled > far) break;
    }
    if (nearest >= 1e9) return vec2(0.0, 1.0);
    if (shape.is_true) is_hit = nearest < tolerance(close, nearest_at);
    float blur = cone * min(nearest_at, widest);
    vec2 strides = shape.is_true ? vec2(before, nearest) : vec2(stride_before, stride_after);
    vec2 pass = vec2(0.0, max(nearest, 0.0));
    bool is_between = !is_hit && nearest < 2.0 * blur && (shape.is_true || (nearest > 0.0 && min(strides.x, strides.y) > 0.0));
    if (is_between) pass = nearest_pass(vec3(before, nearest, clamp(after, 0.0, 2.0 * nearest)), strides);
    // A hit lies where the distance fell to the tolerance. A true distance then allows most of another step.
    float level = tolerance(close, nearest_at);
    float overshoot = strides.x * (level - nearest) / nonzero(before - nearest);
    float shift = (shape.is_true ? 0.8 * level : 0.0) - clamp(overshoot, 0.0, 2.0 * level);
    if (is_hit) pass = vec2(nearest_at > 0.0 ? shift : 0.0, 0.0);
    return vec2(nearest_at + pass.x, min(pass.y / max(blur, 1e-18), 1.0));
}

// The depth of a hit, whose `pixel_dx` and `pixel_dy` keep the point within the surface's tangent plane.
float depth_on_surface(vec3 start, vec3 ray, float depth, vec3 normal) {
    // On a rim the plane runs far beyond the surface, and an image would seem to cover little of the pixel.
    vec3 plane = with_slope_of(normal / max(abs(dot(normal, ray)), 0.15), vec3(0.0));
    return with_slope_of(depth, dot(plane, start + ray * with_slope_of(depth, 0.0)));
}

// The colour of the surface that a ray has found, in a scene of the usual size.
vec4 color_at(Field shape, vec3 at, float travelled, float sight) {
    return color_in_scene(shape, at, travelled, sight, 1.0);
}

// That colour. The seams between shapes are as wide as the scene's size says.
vec4 color_in_scene(Field shape, vec3 at, float travelled, float sight, float size) {
    Shape there = in_scene(shape, at, size);
    return along_ray(there.distance, at, travelled, sight) < 1e8 ? there.color : vec4(1.0);
}

// The direction in which a field rises, in a scene of the usual size.
vec3 slope_of(Field field, vec3 at, float travelled, float sight) {
    return slope_in_scene(field, at, travelled, sight, min(0.13 * sight, 0.001));
}

// That direction, from the corners of a tetrahedron that is well within the tolerance. They are read in a loop, so the field's
// code is written once.
vec3 slope_in_scene(Field field, vec3 at, float travelled, float sight, float close) {
    vec3 rise = vec3(0.0);
    // Far from the origin floats are coarse. This size balances their error against that from the surface's curve.
    float near = tolerance(close, travelled);
    float size = 0.15 * sqrt(near * max(near, 0.0005 * remoteness(at)));
    for (int i = 0; i < 4; i++) {
        vec2 signs = 1.0 - 2.0 * vec2(mod(i, 2.0), floor(0.5 * i));
        vec3 corner = vec3(signs, signs.x * signs.y);
        vec3 place = nudged(at, size * corner);
        any there = field(place);
        float reading = along_ray(width(there) == 0.0 ? there.distance : there, at, travelled, sight);
        // Only a ray that goes back to find its surface stops on a cliff, and through a true shape none does.
        rise = with_tap(rise, corner, reading, place, width(there) == 0.0 ? field.is_true : false);
    }
    return length(rise) > 1e-18 ? unit_vector(rise) : vec3(0.0, 1.0, 0.0);
}
