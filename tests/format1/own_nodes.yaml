# A node type that the file carries, one that takes the name of the library's, and a Code node.
shadergraph: 1
picture: {size: [160, 120]}
nodes:
  gem: &gem {type: diamond, values: {center: [-0.6, 0], radius: 0.5, color: "#c77dff"}}
  chip: {<<: *gem, values: {center: [0.6, 0.3], style: hollow}}
  bar: {type: star}
  all: {type: union, wires: {shapes: [gem, chip, bar]}}
  waves:
    type: code
    values:
      code: |
        in float rings = 2.0;
        out color glow;
        float sum = 0.0;
        for (int i = 0; i < 3; i++) sum += 0.1 + 0.1 * cos(length(p) * rings * TAU + float(i));
        glow = vec4(sum, 0.2, 0.5 * uv.y, 1.0);
      rings: 1.5
  paint: {type: fill, wires: {shape: all, background: waves.glow}}
  out: {type: output, wires: {color: paint}}
definitions:
  diamond:
    title: Diamond
    summary: A square on its point.
    also: [gem]
    inputs:
      center: {type: vec2, default: [0, 0], range: [-1, 1], handle: point, help: Where its middle is.}
      radius: {type: float, default: 0.35, range: [0, 1], handle: radius}
      color: {type: color, default: "#ffffff", minor: true}
      style: {type: choice, options: [solid, hollow]}
    outputs: {shape: shape2}
    body: |
      vec2 away = abs(p - center);
      float edge = (away.x + away.y - radius) * sqrt(0.5);
      shape = Shape(style.hollow ? abs(edge) - 0.04 : edge, color);
  star: {outputs: {shape: shape2}, body: "return Shape(abs(p.y + 0.8) - 0.06, vec4(1.0, 0.8, 0.0, 1.0));"}
