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
float tile_coverage(float distance, float gap, float pixel) {
    return 1.0 - band_coverage(distance, 0.0, max(gap, 0.0), pixel);
}

// The share of a pixel that two half planes both cover, from the share of each and the cosine between their normals.
// It is a Frechet copula: a mix of the shares for edges at right angles and for parallel ones.
number joint_coverage(number a, number b, number cosine) {
    number parallel = mix(max(a + b - 1.0, 0.0), min(a, b), step(0.0, cosine));
    return mix(parallel, a * b, sqrt(max(1.0 - abs(cosine), 0.0)));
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
