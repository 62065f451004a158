// Pieces of outline that the shapes are built from. Distances are negative inside.

// The vector at length 1. A zero vector points right.
vec2 heading(vec2 vector) {
    float span = length(vector);
    return span > 1e-9 ? vector / max(span, 1e-9) : vec2(1.0, 0.0);
}

// A quarter turn anticlockwise.
vec2 left_of(vec2 vector) {
    return vec2(-vector.y, vector.x);
}

// A vector of length 1, so many radians clockwise from straight up.
vec2 clock_hand(float bearing) {
    return vec2(sin(bearing), cos(bearing));
}

// Folds a point by a round shape's mirror lines, into the wedge between straight up and clock_hand(wedge).
vec2 fold_wedge(vec2 point, float wedge) {
    float bearing = atan(abs(point.x), nonzero(point.y));
    return length(point) * clock_hand(abs(mod(bearing + wedge, 2.0 * wedge) - wedge));
}

// The square of the distance to a segment, so that several can share one square root.
float squared_gap(number point, number start, number end) {
    number span = end - start;
    number offset = point - start;
    number gap = offset - span * clamp(dot(offset, span / max(dot(span, span), 1e-12)), 0.0, 1.0);
    return dot(gap, gap);
}

// How far a point is beyond the line of a clockwise edge. It is 0 for an edge with no length.
float beyond_edge(vec2 point, vec2 start, vec2 end) {
    return dot(point - start, left_of(end - start) / max(length(end - start), 1e-9));
}

// A convex polygon, from the greatest beyond_edge and the least squared_gap of its edges.
// The margin keeps rounding errors from giving a flattened polygon an inside.
float convex_distance(float beyond, float squared) {
    float gap = sqrt(squared);
    return beyond < -min(0.5 * gap, 1e-5) ? beyond : gap;
}

// How far a point is beyond the sides of an upright box. No shape in the box is nearer, so it suits no_less_than.
float beyond_box(number point, number low, number high) {
    number beyond = max(low - point, point - high);
    return width(point) == 2.0 ? max(beyond.x, beyond.y) : greatest_of(beyond);
}

// That, for the box around some points.
float beyond_points(vec2 point, List points) {
    vec2 low = first(points);
    vec2 high = low;
    for (vec2 each : rest(points)) {
        low = min(low, each);
        high = max(high, each);
    }
    return beyond_box(point, low, high);
}

// The quarter of the plane below and left of the origin, with its corner rounded.
float corner_distance(vec2 point, float radius) {
    vec2 beyond = point + radius;
    float distance = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return no_less_than(distance, max(point.x, point.y));
}

// The circle that passes the origin with this outward normal. It is convex when its curvature is positive.
// No centre is computed, so it stays precise as it flattens into a line.
float arc_distance(vec2 point, vec2 normal, float curvature) {
    return dot(point, curvature * point + 2.0 * normal) / (1.0 + length(curvature * point + normal));
}

// The curvature of the arc that leaves a point with this normal and joins a disc at the origin without a corner.
// Its normal at that joint lies along normal - curvature * point.
float joining_curvature(vec2 point, vec2 normal, float radius) {
    return 2.0 * (dot(point, normal) - radius) / nonzero(dot(point, point) - radius * radius);
}

// Whole shapes, which the 3D shapes spin and extrude.

// Half the thickness of a band that is bent to a radius, and cannot reach past its own centre.
float tube_radius(float thickness, float radius) {
    return clamp(0.5 * thickness, 0.0, max(radius, 0.0));
}

// The upper half of an arc with round ends, which runs from the right to the direction of the spoke.
float band_distance(vec2 point, vec2 spoke, float radius, float thickness) {
    radius = max(radius, 0.0);
    float reach = tube_radius(thickness, radius);
    vec2 end = radius * spoke;
    // Ends that overlap hide each other's edge between the two points where they cross.
    float crossing = sqrt(max(reach * reach - end.y * end.y, 0.0));

    vec2 from_end = point - end;
    float distance = length(from_end) - reach;
    if (from_end.y * reach < -end.y * length(from_end)) distance = -length(vec2(abs(from_end.x) - crossing, point.y));
    if (dot(point, left_of(spoke)) < 0.0) distance = abs(length(point) - radius) - reach;
    return distance;
}

// A disc slides along and shrinks. The nearest one lies back along the side's normal.
float taper_distance(float along, float across, float span, float start_radius, float end_radius) {
    // An end that is swallowed by the other grows until it touches the outline.
    float first_radius = max(start_radius, end_radius - span);
    float lean = (first_radius - max(end_radius, start_radius - span)) / max(span, 1e-9);
    float slant = lean / sqrt(max(1.0 - lean * lean, 1e-12));
    float slid = clamp(along - across * slant, 0.0, span);
    return length(vec2(along - slid, across)) + lean * slid - first_radius;
}

// A smaller polygon, grown by the radius of its corners. Folded, it is half of one side.
float polygon_distance(vec2 point, float radius, float sides, float corner) {
    float wedge = PI / max(round(sides), 3.0);
    vec2 normal = clock_hand(wedge);
    vec2 from_corner = fold_wedge(point, wedge) - vec2(0.0, radius - corner);
    return (dot(from_corner, left_of(normal)) > 0.0 ? length(from_corner) : dot(from_corner, normal)) - corner;
}

// A trapezoid's corners once they are moved in by the rounding: the upper one's x and y, the lower one's x, and how far.
vec4 trapezoid_corners(vec2 bottom_reach, float top, float rounding) {
    vec2 reach = max(abs(bottom_reach), 1e-5);
    float top_reach = abs(top);
    float flare = (reach.x - top_reach) / (2.0 * reach.y);
    float steep = sqrt(1.0 + flare * flare) + abs(flare);
    // How far the bottom corner moves sideways for each step up. The top one moves by the inverse.
    float inset = flare > 0.0 ? steep : 1.0 / steep;
    float corner = clamp(rounding, 0.0, min(reach.y, min(reach.x / inset, top_reach * inset)));
    return vec4(top_reach - corner / inset, reach.y - corner, reach.x - corner * inset, corner);
}

// The right half of that trapezoid.
float trapezoid_distance(vec2 point, vec4 corners) {
    vec2 upper = corners.xy;
    vec2 lower = vec2(corners.z, -upper.y);
    vec2 from_level = vec2(max(point.x - (point.y > 0.0 ? upper.x : lower.x), 0.0), abs(point.y) - upper.y);
    float beyond = max(from_level.y, beyond_edge(point, upper, lower));
    float squared = min(dot(from_level, from_level), squared_gap(point, upper, lower));
    return convex_distance(beyond, squared) - corners.w;
}

// What lies above a level of a disc: a smaller dome, grown by the rounding.
float dome_distance(vec2 point, float radius, float level, float rounding) {
    float corner = min(max(rounding, 0.0), 0.5 * (radius - level));
    float inner = radius - corner;
    float base = level + corner;
    float base_reach = sqrt(max(inner * inner - base * base, 0.0));

    float to_rim = length(point) - inner;
    float to_base = length(vec2(max(abs(point.x) - base_reach, 0.0), point.y - base));
    float beyond = max(to_rim, base - point.y);
    bool faces_rim = to_rim >= 0.0 && point.y * inner > base * length(point);
    return (beyond < 0.0 ? beyond : faces_rim ? to_rim : to_base) - corner;
}

// An ellipse's nearest point is axes * guess, where guess = pull / (slack + spare) and the slack gives it length 1.
// One over that length is almost linear in the slack, so Newton's method needs few rounds.
float refined_slack(float slack, number pull, number spare) {
    number shrink = 1.0 / (slack + spare);
    number guess = pull * shrink;
    float squared = dot(guess, guess);
    return slack + (sqrt(squared) - 1.0) * squared / dot(guess * guess, shrink);
}

// Measured to the ellipse's tangent at that point, what is left of the error hardly shows.
float tangent_distance(number point, number axes, number slack_and_spare) {
    number normal = normalize(point / slack_and_spare);
    return dot(point, normal) - length(axes * normal);
}

// The two values of t, from -1 to 1, at which offset + t * (way + t * bend) may be shortest.
vec2 nearest_on_parabola(number offset, number way, number bend) {
    // The slope of the squared length is a cubic in t, and they are its outer roots.
    float cubic = max(2.0 * dot(bend, bend), 1e-10);
    float quadratic = 3.0 * dot(way, bend);
    float linear = dot(way, way) + 2.0 * dot(offset, bend);
    float constant = dot(offset, way);

    // Newton's method closes in on both from outside. It starts at a bound on their distance from the apex.
    float apex = -quadratic / (3.0 * cubic);
    float height = abs(constant + apex * (linear + apex * (quadratic + apex * cubic))) * (2.0 / cubic);
    float fall = (linear + apex * quadratic) * (-2.0 / cubic);
    float bound = max(sqrt(max(fall, 0.0)), pow(max(height, 1e-12), 1.0 / 3.0));
    vec2 t = clamp(apex + vec2(-bound, bound), -1.0, 1.0);
    for (int i = 0; i < 4; i++) {
        vec2 slope = constant + t * (linear + t * (quadratic + t * cubic));
        t = clamp(t - slope / max(linear + t * (2.0 * quadratic + t * (3.0 * cubic)), 1e-9), -1.0, 1.0);
    }
    return t;
}
