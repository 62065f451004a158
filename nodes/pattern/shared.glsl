// How far x is from the nearest whole multiple of the spacing.
number from_nearest(number x, number spacing) {
    return abs(fract(x / nonzero(spacing) + 0.5) - 0.5) * abs(spacing);
}

// How much of a pixel is covered by bands that are centred on whole numbers and take up this share of the room.
// It is the mean of the pattern over the pixel, so bands that are too fine to see become an even grey.
float band_cover(float x, float share, float footprint) {
    float blur = clamp(footprint, 1e-4, 64.0);
    vec2 ends = fract(x + 0.5 * share) + vec2(-0.5, 0.5) * blur;
    vec2 covered = floor(ends) * share + min(fract(ends), share);
    return clamp((covered.y - covered.x) / blur, 0.0, 1.0);
}

// How much of a pixel is covered by tiles that lie this far apart. Beyond a thin gap, the next tile covers it too.
float tile_coverage(Field tiles, float gap, vec2 point, float pixel, vec2 screen_map) {
    if (screen_map.y > 0.0) return shape_coverage(tiles, 0.0, point, pixel, screen_map);
    return 1.0 - band_coverage(tiles.distance, 0.0, max(gap, 0.0), pixel);
}

// The angle of a point in turns, from -0.5 to 0.5. That of the origin is 0.
float turns_of(vec2 point) {
    return angle_of(point.y, point.x) / TAU;
}

// Where a position lies in a solid pattern. A flat pattern is the layer at 0.
vec3 in_pattern(number position, float depth, Choice dimensions) {
    if (width(position) == 3.0) return position + vec3(0.0, 0.0, depth);
    return vec3(position, dimensions.three ? depth : 0.0);
}
