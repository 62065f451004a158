title: Union
summary: Joins shapes with sharp creases. Where they overlap, the later one's colour is on top.
also: [join, merge, add, or, together, boolean]
inputs:
  shapes: {type: shape, many: true, help: "The shapes, from the bottom one to the top one."}
outputs: {shape: shape}
example:
  shapes:
    - {circle: {center: [-0.33, 0], radius: 0.55, color: "#ff6f91"}}
    - {circle: {center: [0.33, 0], radius: 0.55, color: "#4fc3ff"}}
body: |
  shape = first(shapes);
  for (Shape next : rest(shapes)) shape = joined(shape, next, pixel);
