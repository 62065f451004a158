title: Stripes
summary: Straight bands, still or marching.
also: [lines, bars, bands, hatching, scanlines, barber pole]
inputs:
  spacing: {type: float, default: 0.25, range: [0, 1], help: From one stripe to the next.}
  width: {type: float, default: 0.5, range: [0, 1], help: The share of the room that the stripes take up.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Degrees, anticlockwise."}
  speed: {type: float, default: 0, range: [-2, 2], help: How many stripes pass in a second.}
outputs: {mask: float, shape: shape2}
example: {spacing: 0.55, angle: -30}
body: |
  float period = max(abs(spacing), 1e-6);
  float across = turn(p, -angle).x / period - fract(time * fitted_speed(speed, loop));
  mask = band_cover(across, clamp(width, 0.0, 1.0), footprint_of(across, pixel / period, screen_map));
  shape = Shape((from_nearest(across, 1.0) - 0.5 * width) * period, vec4(1.0));
