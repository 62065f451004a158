title: Colour
summary: One colour to share between nodes. Unlike a parameter, it is folded into the exported shader.
also: [color, swatch, solid, flat, constant colour, rgb]
inputs:
  value: {type: color, default: "#ff6633", wire: false, help: The colour.}
outputs: {color: color}
start: {color: {value: value}}
body: color = value;
