title: Outline
summary: Draws a border around whatever is solid in an image, a sprite or any colour.
also: [sprite outline, sticker, selection, highlight, dilate, border, silhouette]
inputs:
  input: {type: color, needs_alpha: true, unwired: "test_disc(p, pixel)", help: A picture with a clear background.}
  width: {type: float, default: 0.04, range: [0, 0.2], help: How thick the border is.}
  paint: {type: color, default: "#ffc53d", help: The border's colour.}
  corners: {type: choice, options: [round, square], help: Square suits pixel art.}
  taps: {type: count, minor: true, default: 48, range: [16, 256], help: How often it reads its input. Wide borders and thin details need more.}
outputs: {color: color, border: float}
example: {input: {fill: {shape: {heart: {radius: 0.7, color: "#ff5d73"}}, background: "#00000000"}}, width: 0.12, paint: "#ffffff"}
body: |
  float solid = input.a;
  // Eight or more taps, always a multiple of eight, go round the rim. The others catch details inside it.
  float rim = 8.0 * floor(taps / 12.0);
  for (int i = 0; i < taps; i++) {
      vec2 way = i < rim ? turn(vec2(1.0, 0.0), 360.0 * i / rim) : sunflower(i);
      if (corners.square) way /= max(abs(way.x), abs(way.y));
      float reach = i < rim ? 1.0 : 0.85 * sqrt((i - rim + 0.5) / (taps - rim));
      solid = max(solid, input(p + width * reach * way).a);
  }
  border = solid - input.a;
  color = unweighted(weighted(input) + weighted(paint) * border);
