title: Torus Arc
summary: A part of a ring of tube, with round ends.
also: [handle, smile, horseshoe, macaroni, eyebrow, capped torus]
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: The middle of its circle.}
  radius:
    type: float
    default: 0.4
    range: [0, 1]
    grip: vec3(0.0, radius, 0.0)
    help: From the middle to the centre of the tube.
  thickness: {type: float, default: 0.24, range: [0, 1], help: The width of the tube. It is at most twice the radius.}
  sweep:
    type: float
    default: 240
    range: [0, 360]
    grip: vec3(end, 0.0)
    help: How far round it goes, in degrees. Its middle is at the top.
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {center: [0, -0.1, 0], radius: 0.68, thickness: 0.44, color: "#9d8df1"}
body: |
  // It is mirrored about its middle, which leaves one end.
  vec2 spoke = clock_hand(radians(0.5 * clamp(sweep, 0.001, 359.999)));
  float ring = max(radius, 0.0);
  vec2 end = ring * spoke;
  float reach = tube_radius(thickness, radius);
  // Ends that overlap hide each other's surface inside the circle where they cross.
  float crossing = sqrt(max(reach * reach - end.x * end.x, 0.0));

  vec3 local = turn_back(p - center, angles);
  local.x = abs(local.x);
  vec3 from_end = local - vec3(end, 0.0);
  vec2 gap = vec2(length(local.xy) - ring, local.z);
  bool is_past_end = dot(local.xy, left_of(spoke)) < 0.0;
  float distance = (is_past_end ? length(from_end) : length(gap)) - reach;
  if (is_past_end && from_end.x * reach < -end.x * length(from_end)) {
      distance = -length(vec2(length(from_end.yz) - crossing, local.x));
  }
  shape = Shape(no_less_than(distance, length(p - center) - ring - reach), color);
