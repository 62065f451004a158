title: Sun
summary: A light from far away, so that it falls the same way everywhere.
also: [directional light, key light, daylight, lamp]
inputs:
  around: {type: float, default: -45, range: [-180, 180], help: "Degrees round from the front, towards the right."}
  height: {type: float, default: 45, range: [-90, 90], help: Degrees above the horizon.}
  tint: {type: color, default: "#fff4e0", help: Its colour.}
  strength: {type: float, default: 1, range: [0, 2], help: How bright it is.}
outputs: {direction: vec3, color: color}
start:
  direction: {around: "degrees(atan(value.x, value.z))", height: degrees(asin(normalize(value).y))}
  color: {tint: value}
body: |
  vec2 raised = turn(vec2(1.0, 0.0), height);
  direction = vec3(turn(vec2(raised.x, 0.0), around), raised.y).yzx;
  color = vec4(tint.rgb * strength, 1.0);
