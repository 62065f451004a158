title: Glossy Bevel
summary: Paints a shape as if it were rounded and wet, with shading, highlights and light shining through it.
also: [wet, gloss, jelly, slime, candy, shine, specular, inflate, emboss, 3d look, gel, plastic]
inputs:
  shape: {type: shape2, help: The shape to paint.}
  width: {type: float, default: 0.3, range: [0, 1], help: How far in the edge curves. Wide makes balls and narrow makes buttons.}
  angle: {type: float, default: 125, range: [-180, 180], handle: angle, help: "Where the light comes from, in degrees."}
  shading: {type: float, default: 0.7, range: [0, 1], help: How dark it gets where it faces away from the light.}
  gloss: {type: float, default: 0.95, range: [0, 1], help: How bright the reflections are.}
  roughness: {type: float, default: 0.15, range: [0, 1], help: 0 is wet and 1 is satin.}
  translucency: {type: float, default: 0.85, range: [0, 1], help: "How much light comes out on the far side, as in jelly."}
  background: {type: color, default: "#1a1a1a", help: What shows around it. Wire a Shadow or a Glow here.}
  taps: {type: count, minor: true, default: 8, range: [4, 32], help: How often it reads the shape. More is smoother at corners and slower.}
outputs: {color: color, normal: vec3}
example:
  shape:
    smin:
      k: 0.4
      shapes:
        - circle: {center: [-0.25, -0.2], radius: 0.55, color: "#ff5d5d"}
        - circle: {center: [0.45, 0.42], radius: 0.36, color: "#ffc53d"}
  width: 0.5
body: |
  float within(float distance, float blur) {
      return smoothstep(blur, -blur, distance);
  }

  Shape here = shape(p);
  // Nothing outside the edge is looked at, and saying so lets the compiler skip far shapes.
  here.distance = min(here.distance, pixel);
  float cover = shape_coverage(shape, 0.0, p, pixel, screen_map);
  bool is_on = cover > 0.0;
  float bevel = max(width, pixel);
  float depth = max(-here.distance, 0.0) / bevel;

  // The slope is taken across a ring that widens with depth, which rounds off the ridge down a shape's middle.
  float ring = pixel + 3.0 * bevel * depth / (2.0 + depth);
  vec2 outward = vec2(0.0);
  for (int i = 0; i < taps; i++) {
      vec2 way = turn(vec2(1.0, 0.0), 360.0 * (i + 0.25) / taps);
      outward += way * (min(shape(p + ring * way).distance, 2.0 * pixel + 3.0 * bevel) - here.distance);
  }
  // Height goes as the root of depth, so the edge is upright even in a neck, where distance grows slowly.
  float steepness = smoothstep(2.2, 0.0, depth) * (2.0 / taps) / ring;
  normal = normalize(vec3(outward * steepness, sqrt(2.5 * depth) + 0.01));

  // The light is painted by where the surface faces. Here x points to the lamp, and the edge is at 1.
  vec2 tilt = turn(normal.xy, -angle);
  float edge = dot(tilt, tilt);
  vec3 base = clamp(here.color.rgb, 0.0, 1.0);
  float brightest = max(base.r, max(base.g, max(base.b, 0.01)));
  // Light that goes further through the body comes out richer, not greyer.
  vec3 rich = base * base / brightest;
  vec3 deep = rich * (0.25 + 0.25 * base / brightest) * vec3(1.0, 0.9, 1.12);
  vec3 bright = base + (1.0 - base) * 0.6 * base;

  float unlit = smoothstep(1.1, -0.6, 0.4 * tilt.x + 0.917 * normal.z);
  vec3 rgb = mix(base, rich, shading * (0.3 + 0.5 * edge));
  rgb = mix(rgb, deep, shading * min(0.1 + 0.6 * unlit + 0.6 * edge * edge, 1.3));
  float through = smoothstep(0.95, 0.0, length((tilt + vec2(0.62, 0.0)) * vec2(1.25, 0.75))) * (1.0 - edge * edge * edge);
  rgb = mix(rgb, bright, translucency * through * (1.6 - 0.6 * through));

  float blur = 0.004 + 0.4 * roughness * roughness + 1.2 * pixel / bevel;
  float sky = within(edge - 0.76, blur + 0.015) * smoothstep(-0.15, 0.95, tilt.x);
  float rim = smoothstep(0.78, 1.05, edge) * (0.75 - 0.25 * tilt.x);
  rgb = mix(rgb, 0.45 + 0.55 * bright, gloss * (0.55 * sky + 0.5 * rim));

  float lamp = within(length(vec2(tilt.x + 0.95 * tilt.y * tilt.y - 0.735, 0.3 * tilt.y)) - 0.075, blur);
  float glint = within(length(tilt - vec2(0.59, 0.41)) - 0.045, blur);
  float bounce = within(abs(edge - 0.78) + 0.2 * tilt.x + 0.115, blur + 0.02);
  float reflected = max(lamp, max(0.85 * glint, 0.55 * bounce) * (1.0 - roughness));
  rgb = mix(rgb, vec3(1.0), gloss * reflected);
  color = is_on ? painted(vec4(clamp(rgb, 0.0, 1.0), here.color.a), cover, background) : background;
