// The tests that the optimiser puts around shapes.

bool is_near(number point, number center, float radius) {
    number offset = point - center;
    float limit = radius * radius;
    return dot(offset, offset) < limit;
}

bool is_inside(number point, number low, number high) {
    number beyond = max(low - point, point - high);
    if (width(point) == 1.0) return beyond < 0.0;
    if (width(point) == 2.0) return max(beyond.x, beyond.y) < 0.0;
    return max(max(beyond.x, beyond.y), beyond.z) < 0.0;
}

// Whether a line with a direction of length 1 goes through a ball. The slack is for rounding.
bool passes(vec3 start, vec3 way, vec3 center, float radius) {
    vec3 offset = center - start;
    float along = dot(offset, way);
    return along * along > 0.999998 * dot(offset, offset) - radius * radius;
}

// How far a ray goes until it has left a box for good. One that misses the box has done so before it starts.
float leaving(vec3 start, vec3 way, vec3 low, vec3 high) {
    vec3 pace = 1.0 / nonzero(way);
    vec3 to_low = (low - start) * pace;
    vec3 to_high = (high - start) * pace;
    vec3 entries = min(to_low, to_high);
    vec3 exits = max(to_low, to_high);
    float first_exit = least_of(exits);
    return greatest_of(entries) <= first_exit ? first_exit : -1.0;
}
