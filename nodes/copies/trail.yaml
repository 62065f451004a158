title: Trail
summary: A row of copies, each moved, turned and scaled from the one before.
also: [array, row, echo, tail, tentacle, spiral, stack]
inputs:
  input: {type: any, help: "Shapes melt together, colours are layered, and numbers add up."}
  count: {type: count, default: 5, range: [1, 1024], help: How many copies there are. A List upstream allows one for each of its items.}
  offset: {type: vec2, default: [0.25, 0], range: [-1, 1], handle: point, help: From the first copy to the second.}
  curl: {type: float, default: 0, range: [-90, 90], help: How many degrees each copy is turned from the one before.}
  growth: {type: float, default: 0.85, range: [0.5, 1.5], help: How large each is beside the one before.}
  k: {type: float, default: 0.1, range: [0, 1], help: How far apart shapes start to melt.}
outputs: {result: any}
example: {input: {circle: {center: [-0.5, 0.1], radius: 0.35}}, count: 8, offset: [0.45, 0.2], curl: 15, growth: 0.7}
body: |
  vec2 times(vec2 a, vec2 b) {
      return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
  }

  // As complex numbers, the steps form a geometric series, so no copy has to wait for the one before.
  float ratio = max(growth, 1e-3);
  vec2 rest = vec2(1.0, 0.0) - turn(vec2(ratio, 0.0), curl);
  bool is_straight = length(rest) < 1e-3;
  vec2 stride = times(offset, vec2(rest.x, -rest.y) / max(dot(rest, rest), 1e-6));
  float copies = min(count, most_copies(input));
  float sent = live_copies(input);
  result = nothing_like(input);
  for (int i = 0; i < copies; i++) {
      float zoom = exp(clamp(i * log(ratio), -12.0, 12.0));
      vec2 place = is_straight ? offset * i : stride - turn(stride, curl * i) * zoom;
      vec2 at = turn(p - place, -curl * i) / zoom;
      result = gathered(result, i < sent ? input(at, zoom, nth_copy(copy, i, min(copies, sent), 0.0)) : nothing_like(input), k);
  }
