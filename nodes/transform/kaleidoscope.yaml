title: Kaleidoscope
summary: Mirrors one wedge back and forth around a point, with no seams.
also: [mandala, snowflake, symmetry, facets]
inputs:
  input: {type: any, help: "A shape, a number or a colour. A shape that lies wholly outside the wedge is copied whole."}
  count: {type: float, default: 6, range: [1, 16], help: How many pairs of wedges there are.}
  center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where the mirrors meet.}
  angle: {type: float, default: 0, range: [-180, 180], handle: angle, help: "Where the wedge that is kept starts, in degrees."}
outputs: {result: any}
example: {input: simplex_noise}
body: |
  // The point that the mirrors take this one to, in the wedge with that index.
  vec2 in_wedge(float index, float wedge, float folded, float radius, float angle) {
      return turn(vec2(radius, 0.0), angle + wedge * index + (mod(index + 0.5, 2.0) < 1.0 ? folded : wedge - folded));
  }

  float wedge = 180.0 / max(round(count), 1.0);
  float folded = from_nearest(360.0 * turns_of(p - center) - angle, 2.0 * wedge);
  float radius = length(p - center);
  if (width(input) == 0.0) {
      // The wedges that the shape takes up, counted from the one that is kept.
      vec2 taken = vec2(1e9, -1e9);
      bool is_outside = true;
      for (vec4 part : bounding_spheres(input)) {
          vec2 span = turns_spanned(part.xy - center, part.w, (angle + 0.5 * wedge) / 360.0) * (360.0 / wedge) + 0.5;
          is_outside = is_outside && (span.y <= 0.0 || span.x >= 1.0);
          taken = vec2(min(taken.x, span.x), max(taken.y, span.y));
      }
      // A line may part a shape from the wedge although its sphere reaches in.
      is_outside = is_outside
          || lies_behind(input, center, turn(vec2(1.0, 0.0), angle + 90.0))
          || lies_behind(input, center, turn(vec2(1.0, 0.0), angle + 0.5 * wedge))
          || lies_behind(input, center, turn(vec2(1.0, 0.0), angle + wedge - 90.0));
      float wedges = is_outside ? min(floor(taken.y) - floor(taken.x) + 1.0, min(round(360.0 / wedge), 64.0)) : 1.0;
      float start = is_outside ? round(0.5 * (floor(taken.x) + floor(taken.y) + 1.0 - wedges)) : 0.0;
      // The first place where a shape is read is where its handles go.
      Shape handled = input(center + in_wedge(is_outside ? floor(0.5 * (taken.x + taken.y)) : 0.0, wedge, folded, radius, angle));
      Shape all = nothing_like(input);
      for (int i = 0; i < clamp(wedges, 1.0, 64.0); i++) {
          all = gathered(all, input(center + in_wedge(start + i, wedge, folded, radius, angle)), 0.0);
      }
      result = orbiting(all, bounding_spheres(input), p, center);
  } else {
      result = input(center + turn(vec2(radius, 0.0), angle + folded));
  }
