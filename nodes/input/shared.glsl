// The position of the picture's top right corner.
vec2 top_right(vec2 resolution) {
    return resolution / min(resolution.x, resolution.y);
}

// How much a number changes for one pixel to the right, and for one pixel up.
vec2 pixel_gradient(float x) {
    return vec2(pixel_dx(x), pixel_dy(x));
}

// The value, which `pixel_dx` and `pixel_dy` take to change as the other one does.
number with_slope_of(number value, number other) {
    return value;
}

// One pixel of an image, for any whole column and row.
vec4 wrapped(Image image, vec2 cell, Choice wrap) {
    vec2 middle = cell + 0.5;
    if (wrap.repeat) return image[mod(middle, image.size)];
    if (wrap.mirror) return image[image.size - abs(mod(middle, 2.0 * image.size) - image.size)];
    return image[middle];
}

// Filtering is done here and not by the GPU, so that it is the same whatever an engine has set for the texture,
// and so that the hidden colour of a clear pixel never shows as a fringe.
vec4 filtered(Image image, vec2 at, Choice filter, Choice wrap) {
    // The nudge keeps rounding from choosing sides when a pixel's centre lies on an edge between two.
    if (filter.sharp) return wrapped(image, floor(at + 0.001), wrap);
    vec2 cell = floor(at - 0.5);
    vec2 past = at - 0.5 - cell;
    vec4 upper_left = weighted(wrapped(image, cell, wrap));
    vec4 upper_right = weighted(wrapped(image, cell + vec2(1.0, 0.0), wrap));
    vec4 lower_left = weighted(wrapped(image, cell + vec2(0.0, 1.0), wrap));
    vec4 lower_right = weighted(wrapped(image, cell + 1.0, wrap));
    return unweighted(mix(mix(upper_left, upper_right, past.x), mix(lower_left, lower_right, past.x), past.y));
}

// The mean of an image over a box, from samples that lie on no grid, so that no fine pattern beats against them.
vec4 shrunk(Image image, vec2 at, vec2 box, Choice wrap) {
    vec4 total = vec4(0.0);
    for (int i = 0; i < 24; i++) {
        vec2 within = vec2((i + 0.5) / 24.0, fract(i * (0.589 + 0.519 * i) + 0.02)) - 0.5;
        total += weighted(wrapped(image, floor(at + within * box), wrap));
    }
    return unweighted(total / 24.0);
}

// `pixels` is how many pixels of the picture the image covers each way, which sets how much of it one pixel sees.
vec4 look_up(Image image, vec2 uv, vec2 pixels, Choice filter, Choice wrap) {
    vec2 at = vec2(uv.x, 1.0 - uv.y) * image.size;
    vec2 box = image.size / pixels;
    vec4 color = filtered(image, at, filter, wrap);
    if (filter.smooth && max(box.x, box.y) > 2.2) color = shrunk(image, at, box, wrap);
    vec2 inside = clamp(0.5 + min(uv, 1.0 - uv) * pixels, 0.0, 1.0);
    return wrap.clear ? vec4(color.rgb, color.a * inside.x * inside.y) : color;
}

// A preview that loops starts its time over, so a click may seem to lie ahead.
float since_click(float time, float loop, float click_time) {
    if (loop > 0.0) return mod(time - click_time, loop);
    return time >= click_time ? time - click_time : 1e6;
}
