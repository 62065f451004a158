title: Rays
summary: Wedges that fan out from a point.
also: [sunburst, starburst, spokes, god rays, fan]
inputs:
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where they meet.}
  count: {type: float, default: 12, range: [1, 48], help: How many there are.}
  width: {type: float, default: 0.5, range: [0, 1], help: The share of the room that the rays take up.}
  speed: {type: float, default: 0, range: [-2, 2], help: How many rays pass in a second.}
outputs: {mask: float}
example: {count: 8}
body: |
  float rays = max(round(count), 1.0);
  float around = turns_of(p - center) * rays - fract(time * fitted_speed(speed, loop));
  mask = band_cover(around, clamp(width, 0.0, 1.0), footprint_of(around, pixel * rays / (TAU * max(length(p - center), 1e-6)), screen_map));
