// Depth peeling, from back to front. Each pixel keeps the depths of the next layer and of this one, and the far and
// the near end of this one's band. A band reaches half way to its neighbours, so it takes in the faces that cover
// only some of a pixel's samples, and each fragment is blended in exactly one round.
vec4 peel_advanced(vec4 state, float depth) {
    return vec4(depth, state.x, state.w, 0.5 * (state.x + depth));
}

// Step 0 draws what is opaque, step 1 finds the next layer, and step 2 blends a band, with premultiplied alpha.
vec4 peel_step(int step, vec4 color, vec4 state) {
    const float TIE = 3e-7;
    color = clamp(color, 0.0, 1.0);
    float depth = gl_FragCoord.z;
    bool is_opaque = color.a > 254.5 / 255.0;
    bool is_in_band = depth <= state.z && depth > state.w;
    // An opaque face in a layer's own plane is drawn again, so that the later of the two lies on top.
    bool is_drawn = step == 0 ? is_opaque
        : step == 1 ? !is_opaque && depth < state.x - TIE
        : is_in_band && (!is_opaque || abs(depth - state.y) <= TIE);
    if (color.a <= 0.0 || !is_drawn) discard;
    return step == 1 ? peel_advanced(state, depth) : vec4(color.rgb, 1.0) * (is_opaque ? 1.0 : color.a);
}
