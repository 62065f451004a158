title: Point Light
summary: A light at a place, which fades with distance.
also: [lamp, bulb, omni, torch, candle]
inputs:
  place: {type: point, default: [-1, 1.2, 1.2], range: [-3, 3], handle: point, help: Where it is.}
  tint: {type: color, default: "#fff4e0", help: Its colour.}
  strength: {type: float, default: 1.5, range: [0, 4], help: How bright it is close by.}
  reach: {type: float, default: 3, range: [0, 10], help: How far away it is half as bright.}
  at: {type: point, unwired: p, help: "The point that is lit. Unwired, that of the material's surface."}
space: 3d
outputs: {direction: vec3, color: color}
body: |
  vec3 way = place - at;
  direction = unit_vector(way);
  color = vec4(tint.rgb * strength / (1.0 + dot(way, way) / max(reach * reach, 1e-18)), 1.0);
