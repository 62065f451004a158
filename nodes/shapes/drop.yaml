title: Drop
summary: A round belly that sweeps up to a tip.
also: [tear, water, rain, droplet, flame, blood, pin]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: The middle of its belly.}
  radius: {type: float, default: 0.22, range: [0, 1], handle: radius, help: Half its width.}
  height:
    type: float
    default: 0.4
    range: [0, 2]
    grip: vec2(0.0, top)
    help: From the centre to the tip. It always clears the belly.
  pinch: {type: float, default: 0.15, range: [0, 1], help: How much the sides curve in. 0 is straight.}
  rounding: {type: float, default: 0.015, range: [0, 0.5], help: The radius of its tip.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  color: {type: color, default: "#ffffff", help: The colour that Fill paints it.}
outputs: {shape: shape2}
example: {center: [0, -0.24], radius: 0.6, height: 1.09, rounding: 0.04}
body: |
  // Two discs, and a hollow arc that touches both.
  float belly = max(radius, 1e-4);
  float top = max(height, 1.05 * belly);
  float tip = clamp(rounding, 0.0, min(belly, 0.5 * (top - belly)));
  vec2 tip_center = vec2(0.0, top - tip);
  float lean = (1.0 - clamp(pinch, 0.0, 1.0)) * (belly - tip) / tip_center.y;
  vec2 tip_normal = vec2(sqrt(1.0 - lean * lean), lean);
  vec2 joint = tip_center + tip * tip_normal;
  float curvature = joining_curvature(joint, tip_normal, belly);

  vec2 local = turn(p - center, -angle);
  local.x = abs(local.x);
  float to_belly = length(local) - belly;
  float to_tip = length(local - tip_center) - tip;
  bool faces_belly = dot(local, left_of(tip_normal - curvature * joint)) < 0.0;
  bool faces_tip = dot(local - tip_center, left_of(tip_normal)) > 0.0;
  float to_side = arc_distance(local - joint, tip_normal, curvature);
  float distance = faces_belly || faces_tip ? min(faces_belly ? to_belly : 1e9, faces_tip ? to_tip : 1e9) : to_side;
  distance = no_thinner_than(distance, 2.0 * belly);
  shape = Shape(no_less_than(distance, length(p - center) - top), color);
