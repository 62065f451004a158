// Functions that every node's body may call.

// Safe to divide by: a zero becomes a tiny number.
number nonzero(number x) {
    return x + (1.0 - abs(sign(x))) * 1e-9;
}

// How much of a pixel a shape covers.
float coverage(float distance, float pixel) {
    return clamp(0.5 - distance / pixel, 0.0, 1.0);
}

// Turns a point about the origin, anticlockwise.
vec2 turn(vec2 point, float angle) {
    float cosine = cos(radians(angle));
    float sine = sin(radians(angle));
    return vec2(point.x * cosine - point.y * sine, point.x * sine + point.y * cosine);
}

// The smaller of two distances, with the crease rounded where they are within k of each other.
float smooth_min(float a, float b, float k) {
    float overlap = max(k - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap * (0.25 / max(k, 1e-9));
}

// The distance, with a promise to the compiler that it is never below a simpler one, such as that to a disc around it.
float no_less_than(float distance, float simpler) {
    return distance;
}

// The distance, with a promise that no part of its shape is thinner than this, tips aside. Painting it then takes less work.
float no_thinner_than(float distance, float thickness) {
    return distance;
}

// A test that seldom holds. While a graph's values alone fail it, a live shader leaves out the code that it guards.
bool rarely(bool test) {
    return test;
}

// A colour multiplied by its alpha, which is the form in which colours can be averaged.
vec4 weighted(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}

vec4 unweighted(vec4 color) {
    return vec4(color.rgb / max(color.a, 1e-4), color.a);
}

// How far x has come from one key to the next, from 0 to 1. Keys at one place make a step.
float between(float from, float to, float x) {
    return clamp((x - from) / max(to - from, 1e-9), 0.0, 1.0);
}

// GLSL's own functions that some targets lack, or leave undefined at an edge.

number smoothstep(number low, number high, number x) {
    number t = clamp((x - low) / nonzero(high - low), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

number round(number x) {
    return floor(x + 0.5);
}

number trunc(number x) {
    return sign(x) * floor(abs(x));
}

number inversesqrt(number x) {
    return 1.0 / sqrt(x);
}

number sinh(number x) {
    return 0.5 * (exp(x) - exp(-x));
}

number cosh(number x) {
    return 0.5 * (exp(x) + exp(-x));
}

number tanh(number x) {
    return 1.0 - 2.0 / (exp(2.0 * clamp(x, -20.0, 20.0)) + 1.0);
}

float distance(number a, number b) {
    return length(a - b);
}

number reflect(number ray, number normal) {
    return ray - 2.0 * dot(normal, ray) * normal;
}

number refract(number ray, number normal, float ratio) {
    float facing = dot(normal, ray);
    float through = 1.0 - ratio * ratio * (1.0 - facing * facing);
    return step(0.0, through) * (ratio * ray - (ratio * facing + sqrt(max(through, 0.0))) * normal);
}

number faceforward(number normal, number ray, number reference) {
    return dot(reference, ray) < 0.0 ? normal : -normal;
}

// Turns a 2D or 3D point anticlockwise, as seen from the tip of the axis. In 2D there is only z to turn about.
number turn_about(number point, Choice axis, float angle) {
    if (width(point) == 2.0) return turn(point, angle);
    if (axis.z) return vec3(turn(point.xy, angle), point.z);
    if (axis.y) return vec3(turn(point.zx, angle), point.y).yzx;
    return vec3(point.x, turn(point.yz, angle));
}

// As many of the parts as the point has.
number as_wide(vec3 parts, number point) {
    return width(point) == 2.0 ? parts.xy : parts;
}
