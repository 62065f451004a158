// An image's rows count from its top.
vec2 from_top(vec2 uv) {
    return vec2(uv.x, 1.0 - uv.y);
}

// How many of the picture's pixels an image covers each way, if it is read at this uv.
vec2 pixels_covered(vec2 uv) {
    vec2 across = pixel_dx(uv);
    vec2 upward = pixel_dy(uv);
    return inversesqrt(max(across * across + upward * upward, 1e-16));
}

// How much of a pixel lies on the image. A Field is not passed as a value, so its code can be asked about.
float image_coverage(Field uv, vec2 pixels) {
    // A uv that wraps round or stops at an edge never leaves the image, so it must not fade there.
    float slack = is_interpolated(uv) ? 0.75 : is_unbounded(uv) ? 0.0 : 0.25;
    float steepness = slack > 0.0 ? 2.0 : 1.0;
    vec2 half_size = (0.5000002 * pixels + slack) * steepness;
    vec2 away = (uv - 0.5) * pixels * steepness;
    vec2 share = clamp(0.5 + half_size - away, 0.0, 1.0) - clamp(0.5 - half_size - away, 0.0, 1.0);
    return share.x * share.y;
}

// The colour of a clear pixel is only there for the sampler to blend with.
vec4 without_hidden_color(vec4 color) {
    return color.a > 0.0 ? color : vec4(0.0);
}

// The middle of the image's pixel. The nudge keeps rounding from choosing sides on an edge between two.
vec2 texel_middle(Image image, vec2 at) {
    return (floor(at * image.size + 0.001) + 0.5) / image.size;
}

// A place on the image, and so far from its edges that a sampler sees nothing beyond them.
vec2 texel_bounded(Image image, vec2 at, Choice wrap) {
    vec2 rim = 0.5 / image.size;
    return clamp(wrap.repeat ? fract(at) : wrap.mirror ? 1.0 - abs(mod(at, 2.0) - 1.0) : at, rim, 1.0 - rim);
}

// One pixel of an image, for any whole column and row.
vec4 wrapped(Image image, vec2 cell, Choice wrap) {
    return sample_image(image, texel_bounded(image, (cell + 0.5) / image.size, wrap), vec2(0.0), vec2(0.0), false);
}

// Filters by hand, for a texture whose sampler is the engine's to set. `at` counts the image's pixels.
vec4 filtered(Image image, vec2 at, Choice filter, Choice wrap) {
    if (filter.sharp) return wrapped(image, floor(at + 0.001), wrap);
    vec2 cell = floor(at - 0.5);
    vec2 past = at - 0.5 - cell;
    vec4 upper_left = weighted(wrapped(image, cell, wrap));
    vec4 upper_right = weighted(wrapped(image, cell + vec2(1.0, 0.0), wrap));
    vec4 lower_left = weighted(wrapped(image, cell + vec2(0.0, 1.0), wrap));
    vec4 lower_right = weighted(wrapped(image, cell + 1.0, wrap));
    return unweighted(mix(mix(upper_left, upper_right, past.x), mix(lower_left, lower_right, past.x), past.y));
}

// Stands in for mipmaps: the mean over a box, from samples that lie on no grid, so that no fine pattern beats against them.
vec4 shrunk(Image image, vec2 at, vec2 box, Choice wrap) {
    vec4 total = vec4(0.0);
    for (int i = 0; i < 24; i++) {
        vec2 within = vec2((i + 0.5) / 24.0, fract(i * (0.589 + 0.519 * i) + 0.02)) - 0.5;
        total += weighted(wrapped(image, floor(at + within * box), wrap));
    }
    return unweighted(total / 24.0);
}

// Reads an image with no help from its sampler. `pixels` is how many of the picture's it covers each way.
vec4 hand_filtered(Image image, vec2 uv, vec2 pixels, Choice filter, Choice wrap) {
    vec2 at = from_top(uv) * image.size;
    vec2 box = image.size / pixels;
    return !filter.sharp && max(box.x, box.y) > 2.2 ? shrunk(image, at, box, wrap) : filtered(image, at, filter, wrap);
}

// For a node that knows its image's size on the screen better than its uv tells.
vec4 look_up(Image image, vec2 uv, vec2 pixels, Choice filter, Choice wrap) {
    vec4 color = hand_filtered(image, uv, pixels, filter, wrap);
    return wrap.clear ? vec4(color.rgb, color.a * image_coverage(uv, pixels)) : color;
}

vec4 trilinear(Image image, vec2 at, vec2 dx, vec2 dy, Choice wrap) {
    return sample_image(image, wrap.repeat ? fract(at) : texel_bounded(image, at, wrap), dx, dy, wrap.repeat);
}

// One fetch, or a row of them along a footprint that is much longer than it is wide. Drivers' own ways differ too much.
vec4 anisotropic(Image image, vec2 at, vec2 dx, vec2 dy, Choice wrap) {
    vec2 across = dx * image.size;
    vec2 upward = dy * image.size;
    bool is_wide = dot(across, across) > dot(upward, upward);
    float longest = length(is_wide ? across : upward);
    float area = abs(across.x * upward.y - across.y * upward.x);
    float taps = clamp(floor(longest * longest / max(area, max(longest, 1e-9)) + 0.25), 1.0, 16.0);
    vec2 stride = (is_wide ? dx : dy) / taps;
    vec4 total = vec4(0.0);
    for (int i = 0; i < 16; i++) {
        total += weighted(trilinear(image, at + (i + 0.5 - 0.5 * taps) * stride, stride, stride, wrap));
        if (i + 1.5 > taps) break;
    }
    return taps > 1.5 ? unweighted(total / taps) : trilinear(image, at, dx, dy, wrap);
}

// An image's own numbers, through a sampler that an export sets up.
vec4 stored_color(Image image, vec2 uv, Choice filter, Choice wrap) {
    vec2 at = from_top(uv);
    vec2 dx = pixel_dx(at);
    vec2 dy = pixel_dy(at);
    // On a mesh it is filtered as the engine's own materials are.
    if (image.has_mipmaps && !filter.sharp && is_interpolated(uv)) return trilinear(image, at, dx, dy, wrap);
    if (image.would_fringe) return hand_filtered(image, uv, pixels_covered(uv), filter, wrap);
    if (image.has_mipmaps && !filter.sharp) return anisotropic(image, at, dx, dy, wrap);
    // A target with no mipmaps cannot repeat a texture of any size either.
    vec2 box = image.size / pixels_covered(uv);
    bool is_by_hand = filter.sharp || image.is_split || wrap.repeat || max(box.x, box.y) > 2.2;
    return is_by_hand ? hand_filtered(image, uv, pixels_covered(uv), filter, wrap) : trilinear(image, at, dx, dy, wrap);
}
