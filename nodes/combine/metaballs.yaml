title: Metaballs
summary: Adds up a fading field around each shape, and keeps all that is over a threshold. Crowds swell.
also: [blobs, goo, liquid, lava, isosurface, soft objects, merge]
inputs:
  shapes: {type: shape, many: true, help: "The shapes, in any order."}
  reach: {type: float, default: 0.4, range: [0, 1], help: How far outside a shape its field fades to nothing.}
  threshold: {type: float, default: 1, range: [0, 4], help: "At 1, a shape on its own keeps its size. More shrinks it."}
warps: true
outputs: {shape: shape}
example:
  shapes:
    - {circle: {center: [-0.4, -0.3], radius: 0.42, color: "#ff6f91"}}
    - {circle: {center: [0.5, -0.22], radius: 0.3, color: "#4fc3ff"}}
    - {circle: {center: [0.02, 0.45], radius: 0.27, color: "#ffc53d"}}
  reach: 0.6
body: |
  // A field is the cube of the depth within reach, so the cube root of the sum is a distance again.
  float total = 0.0;
  shape = first(shapes);
  for (Shape each : shapes) {
      float depth = max(reach - each.distance, 0.0);
      float field = depth * depth * depth;
      total += field;
      // Out of every field's reach, the nearest shape stands in.
      float share = total > 1e-18 ? field / max(total, 1e-18) : step(each.distance, shape.distance);
      shape = Shape(min(shape.distance, each.distance), mix(shape.color, each.color, share));
  }
  float deepest = reach - shape.distance;
  float summed_depth = total > 1e-18 ? pow(max(total, 1e-18), 1.0 / 3.0) : deepest;
  float level = reach * pow(max(threshold, 1e-18), 1.0 / 3.0);
  shape.distance = no_less_than(level - summed_depth, level - max(deepest, deepest * pow(count(shapes), 1.0 / 3.0)));
