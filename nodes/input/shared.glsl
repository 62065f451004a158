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

// A preview that loops starts its time over, so a click may seem to lie ahead.
float since_click(float time, float loop, float click_time) {
    if (loop > 0.0) return mod(time - click_time, loop);
    return time >= click_time ? time - click_time : 1e6;
}
