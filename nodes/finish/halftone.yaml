title: Halftone
summary: Prints a picture as dots or lines of ink, which are larger where it is darker.
also: [comic, newspaper, screen tone, print, engraving, pop art, ben-day]
inputs:
  input: {type: color, in_place: true, unwired: test_card(p), help: The picture. Clear parts get no ink.}
  size: {type: float, default: 0.06, range: [0.01, 0.3], help: From one dot to the next.}
  angle: {type: float, default: 45, range: [-90, 90], handle: angle, help: "How the rows are turned, in degrees."}
  marks: {type: choice, options: [dots, lines], help: What it is printed with.}
  ink: {type: color, default: "#1b1440", help: The colour of the marks.}
  background: {type: color, default: "#fff3dc", help: The paper.}
outputs: {color: color}
example: {input: {smoothstep: {low: 0, high: 1.3, x: length}}, size: 0.22, ink: "#e8336d"}
body: |
  float pitch = max(size, 1e-4);
  vec2 offset = fract(turn(p, -angle) / pitch) - 0.5;
  if (marks.lines) offset.x = 0.0;
  vec4 seen = input(with_slope_of(p - turn(offset, angle) * pitch, p));
  float dark = clamp((1.0 - grey_of(seen.rgb)) * seen.a, 0.0, 1.0);
  float blur = pixel / pitch;
  // The ink's area is the darkness. Dots that touch must grow faster, until they close the corners.
  float crowding = between(PI / 4.0, 1.0, dark);
  float extra = crowding * crowding * crowding;
  float reach = marks.lines ? 0.5 * dark : sqrt(dark / PI) + (sqrt(0.5) - sqrt(1.0 / PI)) * extra;
  color = painted(ink, band_coverage(length(offset), -reach, reach + 0.5 * blur * extra, blur), background);
