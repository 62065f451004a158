title: Arrow
summary: A shaft with a head, between two points.
also: [pointer, direction, sign, marker]
inputs:
  start: {type: vec2, default: [-0.3, 0], range: [-1, 1], handle: point, help: Its tail.}
  end: {type: vec2, default: [0.3, 0], range: [-1, 1], handle: point, help: Its point.}
  thickness:
    type: float
    default: 0.12
    range: [0, 0.5]
    grip: start + 0.5 * neck.x * way + tail.y * left_of(way)
    help: The width of the shaft.
  head_length:
    type: float
    default: 0.26
    range: [0, 1]
    grip: start + neck.x * way - barb.y * left_of(way)
    help: From the point back to the barbs.
  head_width:
    type: float
    default: 0.34
    range: [0, 1]
    grip: start + neck.x * way + barb.y * left_of(way)
    help: From barb to barb.
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {start: [-0.8, 0], end: [0.85, 0], thickness: 0.42, head_length: 0.75, head_width: 1.15}
body: |
  // The corners of its left half, measured from the start.
  vec2 way = heading(end - start);
  vec2 point = vec2(length(end - start), 0.0);
  vec2 tail = vec2(0.0, 0.5 * abs(thickness));
  vec2 neck = vec2(max(point.x - abs(head_length), 0.0), tail.y);
  vec2 barb = vec2(neck.x, max(0.5 * head_width, tail.y));

  vec2 local = vec2(dot(p - start, way), abs(dot(p - start, left_of(way))));
  float to_shaft = min(squared_gap(local, vec2(0.0), tail), squared_gap(local, tail, neck));
  float gap = sqrt(min(to_shaft, min(squared_gap(local, neck, barb), squared_gap(local, barb, point))));
  bool is_inside = local.x < neck.x ? local.x > 0.0 && local.y < tail.y : beyond_edge(local, barb, point) < 0.0;
  float distance = is_inside ? -gap : gap;
  distance = no_thinner_than(distance, 2.0 * tail.y);
  shape = Shape(no_less_than(distance, sqrt(squared_gap(p, start, end)) - barb.y), color);
