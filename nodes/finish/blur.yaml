title: Blur
summary: Softens all that is wired into it. Clear pixels lend no colour, so edges get no dark fringe.
also: [gaussian blur, soften, defocus, bokeh, smooth, feather, frosted]
inputs:
  input: {type: number, needs_alpha: true, unwired: "test_disc(p, pixel).a", help: A colour or a number. Fill a shape first.}
  radius: {type: float, default: 0.1, range: [0, 0.5], help: How far each point spreads.}
  falloff: {type: choice, options: [soft, lens], help: "Lens spreads each point into an even disc, as a camera does."}
  taps: {type: count, minor: true, default: 48, range: [4, 256], help: "How often it reads its input. More is smoother, truer to hairlines, and slower."}
outputs: {result: number}
example: {input: layers, radius: 0.25}
body: |
  float zoom = softening(abs(radius) * sqrt(2.0 * PI / taps), pixel);
  number sum = 0.0 * input;
  float total = 0.0;
  for (int i = 0; i < taps; i++) {
      float area = (i + 0.5) / taps;
      float weight = falloff.lens ? 1.0 : (1.0 - area) * (1.0 - area);
      sum += weight * summable(input(with_slope_of(p + radius * sqrt(area) * sunflower(i), p / zoom), zoom));
      total += weight;
  }
  result = averaged(sum, total);
