// Antialiasing that holds for what is thinner than a pixel, and under any stretch.

// The steps to the next pixel on the right, in xy, and to the next one up, in zw.
vec4 pixel_steps(Field point, float pixel, vec2 screen_map) {
    vec4 steps = vec4(pixel_dx(point), pixel_dy(point));
    vec2 across = pixel * heading(steps.xy);
    return screen_map.y > 0.0 && dot(steps, steps) > 0.0 ? steps : vec4(across, left_of(across));
}

// How much x changes across a pixel. That is `usual` unless a warp lies downstream.
float footprint_of(Field x, float usual, vec2 screen_map) {
    float measured = length(pixel_gradient(x));
    return screen_map.y > 0.0 && measured > 0.0 ? measured : usual;
}

// Where a sample lies, in pixels: 4 at the pixel's corners, 8 in a ring around it, then a rank-1 lattice of 47 inside.
vec2 coverage_tap(float index) {
    vec2 lattice = fract((index * vec2(1.0, 13.0) + 0.37) / 47.0) - 0.5;
    vec2 around = turn(vec2(index < 3.5 ? 0.7 : 2.0, 0.0), index < 3.5 ? 45.0 + 90.0 * index : 45.0 + 135.0 * index);
    return index < 11.5 ? around : lattice;
}

// The steepest change from a pixel's centre to one of its corners.
float steepest_of(vec4 rises) {
    vec2 most = max(abs(rises.xy), abs(rises.zw));
    return max(max(most.x, most.y), 1e-20);
}

// How far the lattice is trusted over a straight edge: where the distance bends, and one side of the edge is thin.
// Under a stretch, corners need it too. `rises` lead from the centre to the corners. `lowest` and `highest` span all samples.
number lattice_weight(number gap, vec4 rises, number lowest, number highest, float pixel, bool is_stretched) {
    float steepest = steepest_of(rises);
    float bend = (abs(rises.x + rises.z) + abs(rises.y + rises.w)) / steepest;
    number depth = min(-lowest, highest) / (is_stretched ? steepest / 0.6 : min(steepest / 0.49, pixel));
    number weight = between(0.03, 0.06, bend) * clamp((0.6 - depth) / 0.15, 0.0, 1.0);
    if (is_stretched) weight = max(weight, between(0.25, 0.45, bend));
    return weight * clamp((1.6 - abs(gap) / steepest) / 0.3, 0.0, 1.0);
}

// The share of a pixel in which a shape's distance is below a level, or below each of two, the higher one first.
// Near an edge that may be thin or stretched, the shape is read again at more points until that is settled.
number shape_coverage(Field shape, number levels, vec2 point, float pixel, vec2 screen_map) {
    number plain = clamp(0.5 - (shape.distance - levels) / pixel, 0.0, 1.0);
    if (screen_map.y < 0.0) return plain;
    bool is_warped = shape.steepness > 1.0 || screen_map.y > 0.0;
    bool is_stretched = shape.steepness > 3.0 || screen_map.y > 0.0;
    bool may_be_thin = true;
    if (shape.steepness == 1.0) {
        float lowest = width(levels) == 1.0 ? levels : levels.y;
        // The first test drops all this for a shape that is never thin in a picture of 24 pixels, or a crowd in one of 50.
        float ever_thin = 1.5 / (part_count(shape) > 16.0 ? 50.0 : 24.0) / screen_map.x;
        may_be_thin = rarely(is_shallower(shape, ever_thin - lowest)) && is_shallower(shape, 0.75 * pixel - lowest);
    }

    // Distances are cut off a few pixels from the edge, so that far shapes can be skipped.
    vec4 steps = pixel_steps(point, pixel, screen_map);
    float reach = 0.71 * shape.steepness * (screen_map.y > 0.0 ? min(length(steps), 32.0 * pixel) : pixel);
    float highest = width(levels) == 1.0 ? levels : levels.x;
    float center = min(shape.distance, highest + reach);
    float limit = highest + 2.0 * reach;
    number gaps = abs(shape.distance - levels);
    bool is_near = (is_warped || may_be_thin) && (width(levels) == 1.0 ? gaps < reach : gaps.x < reach || gaps.y < reach);

    vec4 rises = vec4(0.0);
    vec2 extremes = vec2(center);
    number inside = 0.0 * levels;
    number weight = inside;
    for (int i = 0; i < 59; i++) {
        vec2 tap = coverage_tap(i);
        float there = min(shape(point + tap.x * steps.xy + tap.y * steps.zw).distance, limit);
        rises += (there - center) * step(abs(i - vec4(0.0, 1.0, 2.0, 3.0)), vec4(0.5));
        extremes = vec2(min(extremes.x, there), max(extremes.y, there));
        // A stretched shape is steeper one way than another, so its samples are all but hard.
        float softness = is_warped ? 0.004 * steepest_of(rises) : 0.1 * pixel;
        inside += step(11.5, i) * clamp(0.5 - (there - levels) / softness, 0.0, 1.0);
        weight = lattice_weight(center - levels, rises, extremes.x - levels, extremes.y - levels, pixel, is_stretched);
        if (!is_near || (i > 2.5 && dot(weight, weight) <= 0.0)) break;
    }

    // What has no inside covers nothing, and what has no outside leaves no gap.
    float trace = is_warped ? 0.002 * steepest_of(rises) : 0.01 * pixel;
    number counted = inside / 47.0 * clamp((levels - extremes.x) / trace, 0.0, 1.0);
    counted = 1.0 - (1.0 - counted) * clamp((extremes.y - levels) / trace, 0.0, 1.0);
    number hard = step(shape.distance, levels);
    float slope = max(length(rises.xy - rises.zw) / 1.4, 1e-20);
    // A distance that is as true as a blend's is painted as that is, so a Code node's disc looks like a Circle.
    if (!is_stretched) slope = mix(pixel, slope, max(between(1.15, 1.25, slope / pixel), 1.0 - between(0.58, 0.66, slope / pixel)));
    number straight = clamp(0.5 - (center - levels) / slope, 0.0, 1.0);
    number refined = mix(is_warped ? straight : plain, counted, weight);
    // A distance that moves in steps, as after Pixelate, keeps its hard edge.
    bool has_level_corner = min(min(abs(rises.x), abs(rises.y)), min(abs(rises.z), abs(rises.w))) <= 0.0;
    if (shape.steepness > 1.0 && has_level_corner && dot(weight, weight) > 0.0 && abs(center) >= pixel) refined = hard;
    return is_near ? refined : is_warped ? hard : plain;
}
