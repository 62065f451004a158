// Lays the mean of a mesh's samples over the background. Colours are averaged by their alphas, so edges stay clean.
// Blended samples are premultiplied. Others hold only the nearest face, so a pixel where that is partly clear is left.
vec4 resolved(sampler2DMS samples, bool are_blended, vec4 background) {
    vec4 sum = vec4(0.0);
    bool shows_through = false;
    for (int i = 0; i < SAMPLES; i++) {
        vec4 one = texelFetch(samples, ivec2(gl_FragCoord.xy), i);
        sum += (are_blended ? one : vec4(one.rgb, 1.0) * one.a) / SAMPLES;
        shows_through = shows_through || one != vec4(0.0) && one.a < 1.0;
    }
    if (shows_through && !are_blended) discard;
    background = clamp(background, 0.0, 1.0);
    vec4 both = sum + vec4(background.rgb, 1.0) * background.a * (1.0 - sum.a);
    return sum.a > 0.0 ? vec4(both.rgb / both.a, both.a) : background;
}
