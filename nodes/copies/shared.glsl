// What copies of this are gathered onto.
any nothing_like(any thing) {
    if (width(thing) == 0.0) return Shape(1e9, vec4(1.0));
    return thing * 0.0;
}

// Shapes melt together, a colour is laid over those before it, and numbers add up.
any gathered(any so_far, any next, float k) {
    if (width(next) == 0.0) return melted(so_far, next, k);
    if (width(next) == 4.0) return unweighted(weighted(next) + weighted(so_far) * (1.0 - next.a));
    return so_far + next;
}

// The distance, with a promise that its shape lies inside a simpler one. Only bounding_box and its like read that.
float lies_within(float distance, float simpler) {
    return distance;
}

// A shape whose parts were turned or reflected about a pivot, which took them no further from it.
Shape orbiting(Shape shape, List spheres, number point, number pivot) {
    float reach = 0.0;
    for (vec4 sphere : spheres) reach = max(reach, length(as_wide(sphere.xyz, point) - pivot) + sphere.w);
    return Shape(lies_within(shape.distance, length(point - pivot) - reach), shape.color);
}

// The angles in turns between which a disc is seen from the origin. Their middle is within half a turn of `from`.
vec2 turns_spanned(vec2 center, float radius, float from) {
    float gap = length(center);
    float half_span = gap > radius ? asin(clamp(radius / max(gap, 1e-9), 0.0, 1.0)) / TAU : 0.5;
    return fract(turns_of(center) - from + 0.5) - 0.5 + vec2(-half_span, half_span);
}

// Whether no part of a shape is in front of a mirror. It may touch it.
bool lies_behind(Field shape, number point, number normal) {
    vec3 way = four_parts(normal).xyz;
    float level = dot(point, normal) + 1e-5;
    // This spares an export the real test, for a shape that moves but always keeps a part in front.
    if (least_support(shape, way) >= level) return false;
    return support(shape, way) < level;
}
