// How much of b's colour shows where it meets a.
float color_share(float a, float b, float k) {
    float nearness = max(k - abs(a - b), 0.0) / max(k, 1e-9);
    float farther = 0.5 * nearness * nearness;
    return a <= b ? farther : 1.0 - farther;
}

Shape melted(Shape a, Shape b, float k) {
    vec4 color = mix(a.color, b.color, color_share(a.distance, b.distance, k));
    return Shape(smooth_min(a.distance, b.distance, k), color);
}

// b lies on top. Outside both, the nearer one gives the colour, so that edges and glows have no fringe.
Shape joined(Shape a, Shape b, float pixel) {
    vec4 color = mix(a.color, b.color, coverage(b.distance - max(a.distance, 0.0), max(pixel, 1e-9)));
    return Shape(min(a.distance, b.distance), color);
}
