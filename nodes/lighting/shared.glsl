// Light. Colours come and go as sRGB, and are added up in linear light.

vec3 usual_light() {
    return normalize(vec3(-0.55, 0.75, 0.55));
}

// A photographer's studio, in linear light: a pale dome, a dim floor, a large lamp and a cool strip opposite it.
vec3 studio_around(vec3 way, vec3 light, float blur) {
    vec3 dome = mix(vec3(0.1, 0.085, 0.08), vec3(0.5, 0.58, 0.72), smoothstep(-0.1 - blur, 0.6 + blur, way.y));
    float lamp = smoothstep(0.94 - blur, 0.965 + 0.6 * blur, dot(way, light));
    float strip = smoothstep(0.93 - blur, 0.98, dot(way, unit_vector(vec3(-light.x, 0.1, -0.4 * light.z))));
    return dome + (vec3(16.0, 15.0, 14.0) * lamp + vec3(1.5, 2.0, 3.0) * strip) / (1.0 + 9.0 * blur);
}

// How much of the light a surface mirrors: little face on, and all of it at a graze. Schlick's approximation.
float mirrored(vec3 normal, vec3 view, float face_on) {
    float graze = 1.0 - clamp(-dot(normal, view), 0.0, 1.0);
    return mix(face_on, 1.0, graze * graze * graze * graze * graze);
}

// Bright light rolls off to white instead of clipping.
vec3 developed(vec3 light) {
    vec3 excess = max(light - 0.7, 0.0);
    float glare = max(excess.r, max(excess.g, excess.b));
    return to_srgb(mix(max(light, 0.0) - excess + 0.3 * excess / (excess + 0.3), vec3(1.0), glare / (glare + 3.0)));
}

vec3 studio_light(vec3 color, vec3 normal, vec3 view, vec3 light, float sunlit, float open, float gloss) {
    vec3 base = to_linear(clamp(color, 0.0, 1.0));
    float direct = sunlit * smoothstep(-0.15, 0.25, dot(normal, light)) * (0.35 + 0.65 * max(dot(normal, light), 0.0));
    vec3 sky = mix(vec3(0.2, 0.15, 0.13), vec3(0.28, 0.31, 0.38), 0.5 + 0.5 * normal.y);
    // Light that is caught in a crease comes back in the surface's own colour.
    vec3 around = (sky + 0.1 * max(-dot(normal, view), 0.0)) * mix(0.35 * base, vec3(1.0), open * open);
    vec3 reflection = studio_around(reflect(view, normal), light, 0.5 * (1.0 - gloss) * (1.0 - gloss));
    float shine = mirrored(normal, view, 0.05) * gloss * open * (0.25 + 0.75 * sunlit);
    return developed(base * (vec3(0.78, 0.74, 0.68) * direct + around) + reflection * shine);
}

// The studio with a shape in it, which casts shadows and darkens creases.
vec4 studio_scene(Field shape, vec3 at, vec4 color, vec3 normal, vec3 view, vec3 light, float softness, float gloss, float size) {
    float sunlit = light_in_scene(shape, at, normal, light, softness, 6.0 * max(size, 1.0), max(size, 1e-9));
    float open = openness(shape, at, normal, 0.25 * size);
    return vec4(studio_light(color.rgb, normal, view, light, sunlit, open, gloss), color.a);
}

float diffuse_share(vec3 normal, vec3 light, float wrap) {
    return max((dot(unit_vector(normal), unit_vector(light)) + wrap) / nonzero(1.0 + wrap), 0.0);
}

// Phong's highlight: how nearly the mirrored light points at the eye.
float specular_share(vec3 normal, vec3 view, vec3 light, float exponent) {
    float aim = dot(reflect(unit_vector(view), unit_vector(normal)), unit_vector(light));
    return dot(normal, light) > 0.0 && aim > 0.0 ? pow(clamp(aim, 1e-9, 1.0), max(exponent, 0.0)) : 0.0;
}
