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
