title: Box Frame
summary: The twelve edges of a block, as square bars.
also: [cage, wireframe, crate, scaffold, hollow cube]
inputs:
  center: {type: point, default: [0, 0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
  size: {type: vec3, default: [0.8, 0.8, 0.8], range: [0, 2], handle: size, help: "Its width, height and depth."}
  thickness: {type: float, default: 0.1, range: [0, 0.5], help: The width of a bar. It is at most half the shortest side.}
  angles: {type: vec3, default: [0, 0, 0], range: [-180, 180], help: "Degrees about x, then y, then z."}
  color: {type: color, default: "#ffffff", help: The colour of its surface.}
outputs: {shape: shape3}
example: {size: [1.2, 1.2, 1.2], thickness: 0.17, angles: [0, 10, 0], color: "#e9c46a"}
body: |
  // The least sum of the squares of two parts.
  float shortest_pair(vec3 parts) {
      vec3 squares = parts * parts;
      return least_of(squares + squares.yzx);
  }

  // A block with a tunnel along each axis. A point is in a bar once it is clear of the tunnels on two axes.
  vec3 reach = 0.5 * abs(size);
  vec3 beyond = abs(turn_back(p - center, angles)) - reach;
  vec3 clear = beyond + clamp(thickness, 0.0, least_of(reach));
  vec3 outside = max(beyond, 0.0);
  float gap = sqrt(dot(outside, outside) + shortest_pair(min(clear, 0.0)));
  float depth = min(-greatest_of(beyond), sqrt(shortest_pair(max(clear, 0.0))));
  float distance = gap - max(depth, 0.0);
  shape = Shape(no_less_than(distance, greatest_of(beyond)), color);
