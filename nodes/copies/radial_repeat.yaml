title: Radial Repeat
summary: Repeats all that is upstream around a point, like petals. However many there are, a petal costs as much as two.
also: [circular array, polar repeat, petals, spokes, mandala, around]
inputs:
  input: {type: any, help: "A shape, wherever it lies. Of a colour or a number, the wedge in the direction of the angle."}
  count: {type: float, default: 6, range: [1, 24], help: How many copies there are.}
  center: {type: point, default: [0, 0], range: [-1, 1], handle: point, help: What they stand around.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Where the original lies from there, in degrees."}
  k: {type: float, default: 0, range: [0, 1], help: How far apart shapes start to melt.}
  seed: {type: float, default: 0, range: [0, 100], help: Each number gives the copies other random numbers.}
  axis: {type: choice, minor: true, options: [z, y], help: "In 3D, what they stand around. y is up."}
space: any
outputs: {result: any}
example: {input: {circle: {center: [0.6, 0], radius: 0.22}}}
body: |
  vec2 across_axis(number offset, Choice axis) {
      return width(offset) == 3.0 && axis.y ? vec2(offset.x, -offset.z) : offset.xy;
  }

  float copies = max(round(count), 1.0);
  float around = (turns_of(across_axis(p - center, axis)) - angle / 360.0) * copies;
  if (width(input) == 0.0) {
      // The wedges that the shape takes up, counted from the one at the angle.
      vec2 taken = vec2(1e9, -1e9);
      for (vec4 part : bounding_spheres(input)) {
          vec2 offset = across_axis(as_wide(part.xyz, p) - center, axis);
          vec2 span = turns_spanned(offset, part.w, angle / 360.0) * copies + vec2(-0.1, 0.1);
          // The sphere of a hub or a long petal spans many wedges, in which nearer copies hide it.
          if (length(offset) < 0.1 * part.w || abs(span.x + span.y) < 0.5) span = clamp(span, -1.0, 1.0);
          taken = vec2(min(taken.x, span.x), max(taken.y, span.y));
      }
      // It looks at the copies on both sides, so that it is not cut off at the edge of its wedge.
      float looks = clamp(min(ceil(taken.y - taken.x - 1e-3), copies), 2.0, 32.0);
      float start = floor(around - 0.5 * (taken.x + taken.y) + 1.0 - 0.5 * looks);
      Shape all = nothing_like(input);
      for (int i = 0; i < looks; i++) {
          float index = floor(mod(start + i + 0.5, copies));
          Shape next = input(center + turn_about(p - center, axis, -360.0 * index / copies), 1.0, nth_copy(copy, index, copies, seed));
          all = gathered(all, next, copies > 1.0 ? k : 0.0);
      }
      result = orbiting(all, bounding_spheres(input), p, center);
  } else {
      float index = floor(mod(floor(around + 0.5) + 0.5, copies));
      result = input(center + turn_about(p - center, axis, -360.0 * index / copies), 1.0, nth_copy(copy, index, copies, seed));
  }
