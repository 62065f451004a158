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

// An image's own numbers, through a sampler that an export sets up. `pixels` is how many of the picture's it covers.
vec4 stored_color(Image image, vec2 uv, vec2 pixels, Choice filter, Choice wrap) {
    vec2 at = from_top(uv);
    vec2 place = wrap.repeat ? fract(at) : texel_bounded(image, at, wrap);
    vec4 color = sample_image(image, place, pixel_dx(at), pixel_dy(at), wrap.repeat);
    // A target with no mipmaps cannot repeat a texture of any size either.
    bool is_by_hand = filter.sharp || image.is_split || (wrap.repeat && !image.has_mipmaps);
    if (is_by_hand) color = filtered(image, at * image.size, filter, wrap);
    vec2 box = image.size / pixels;
    if (!filter.sharp && !image.has_mipmaps && max(box.x, box.y) > 2.2) color = shrunk(image, at * image.size, box, wrap);
    return color;
}

vec4 look_up(Image image, vec2 uv, vec2 pixels, Choice filter, Choice wrap) {
    vec4 color = without_hidden_color(stored_color(image, uv, pixels, filter, wrap));
    return wrap.clear ? vec4(color.rgb, color.a * image_coverage(uv, pixels)) : color;
}
