title: Ripples
summary: Bands at even steps of any distance. Unwired they are circles, and a shape makes them follow its outline.
also: [rings, concentric, target, contours, waves, radar]
inputs:
  distance: {type: float, unwired: length(p), help: "A shape or any distance. Unwired, it is that from the origin."}
  spacing: {type: float, default: 0.2, range: [0, 1], help: From one band to the next.}
  width: {type: float, default: 0.5, range: [0, 1], help: The share of the room that the bands take up.}
  speed: {type: float, default: 0, range: [-2, 2], help: How many bands pass in a second.}
outputs: {mask: float, wave: float}
example: {spacing: 0.4}
body: |
  float period = max(abs(spacing), 1e-6);
  float across = min(distance, 1e3) / period - fract(time * fitted_speed(speed, loop));
  mask = band_cover(across, clamp(width, 0.0, 1.0), footprint_of(across, pixel / period, screen_map));
  wave = 0.5 + 0.5 * cos(TAU * fract(across));
