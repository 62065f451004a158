// Shadows and ambient occlusion.

// How much of a light reaches a point, from 0 to 1, in a scene of the usual size or one that a long reach tells of.
float light_reaching(Field shape, vec3 at, vec3 normal, vec3 light, float softness, float reach) {
    return light_in_scene(shape, at, normal, light, softness, reach, max(reach / 6.0, 1.0));
}

// The same, among things of any size. A ray that passes near a surface is in its half shadow.
float light_in_scene(Field shape, vec3 at, vec3 normal, vec3 light, float softness, float reach, float size) {
    float open = 1.0;
    float travelled = 0.02 * size;
    vec3 start = at + 0.004 * size * normal;
    for (int i = 0; i < 64; i++) {
        float gap = shape(start + light * travelled).distance;
        open = min(open, gap / (max(softness, 0.005) * travelled));
        // A close-up is still shadowed by what is large and far, so the steps grow.
        float longest = reach > 6.0 * size ? max(0.5 * size, travelled - 5.5 * size) : 0.5 * size;
        // Going a little way into the shape is what makes the shadow's edge fade on both sides.
        travelled += clamp(abs(gap) * (shape.is_true ? 1.0 : 0.6), 0.008 * size + 0.02 * travelled, longest);
        if (open < -1.0 || travelled > reach) break;
    }
    return smoothstep(-1.0, 1.0, open);
}

// How open a point is to the sky, from how much room there is at a few heights above it.
float openness(Field shape, vec3 at, vec3 normal, float reach) {
    float crowding = 0.0;
    for (int i = 1; i <= 5; i++) {
        float height = max(reach, 1e-9) * i / 5.0;
        crowding += 0.2 * clamp(1.0 - shape(at + height * normal).distance / height, 0.0, 1.5);
    }
    return max(1.0 - crowding, 0.0);
}
