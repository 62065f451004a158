title: Blend
summary: Lays one colour over another in a blend mode, as a paint program's layers do.
also: [blend mode, composite, screen, overlay, soft light, hard light, dodge, burn, darken, lighten, difference]
inputs:
  top: {type: color, needs_alpha: true, default: "#ff6633", help: The upper layer.}
  background: {type: color, unwired: test_card(p), help: "The lower layer. Where it is clear, the top shows unchanged."}
  mode:
    type: choice
    options: [normal, multiply, screen, overlay, soft_light, hard_light, add, subtract, difference, exclusion, darken,
      lighten, dodge, burn, hue, saturation, color, luminosity]
    help: How the two colours combine where both are solid.
  opacity: {type: float, default: 1, range: [0, 1], help: How much of the top shows. Wire a mask here.}
outputs: {color: color}
start: {color: {top: value, background: value}}
example: {top: {fill: {shape: {circle: {radius: 0.7, color: "#33aaff"}}, background: "#00000000"}}, background: palette, mode: screen}
body: |
  // The modes are those of the W3C's Compositing and Blending, with add and subtract besides.
  vec3 hard_light(vec3 under, vec3 over) {
      return mix(2.0 * under * over, 1.0 - 2.0 * (1.0 - under) * (1.0 - over), step(0.5, over));
  }

  vec3 soft_light(vec3 under, vec3 over) {
      vec3 lifted = mix(((16.0 * under - 12.0) * under + 4.0) * under, sqrt(under), step(0.25, under));
      return under + (2.0 * over - 1.0) * mix(under * (1.0 - under), lifted - under, step(0.5, over));
  }

  vec3 dodged(vec3 under, vec3 over) {
      return min(under / max(1.0 - over, 1e-6), 1.0);
  }

  float luma(vec3 rgb) {
      return dot(rgb, vec3(0.3, 0.59, 0.11));
  }

  float spread(vec3 rgb) {
      return max(rgb.r, max(rgb.g, rgb.b)) - min(rgb.r, min(rgb.g, rgb.b));
  }

  // The hue of a colour at another spread and luma, made greyer where it would not fit between 0 and 1.
  vec3 rebuilt(vec3 rgb, float wanted, float grey) {
      vec3 tint = (rgb - luma(rgb)) * (spread(rgb) > 1e-5 ? wanted / max(spread(rgb), 1e-5) : 0.0);
      vec3 room = mix(vec3(grey), vec3(1.0 - grey), step(0.0, tint)) / max(abs(tint), 1e-9);
      return grey + tint * min(min(room.r, room.g), min(room.b, 1.0));
  }

  vec3 under = clamp(background.rgb, 0.0, 1.0);
  vec3 over = clamp(top.rgb, 0.0, 1.0);
  vec3 both = over;
  if (mode.multiply) both = under * over;
  if (mode.screen) both = under + over - under * over;
  if (mode.overlay) both = hard_light(over, under);
  if (mode.soft_light) both = soft_light(under, over);
  if (mode.hard_light) both = hard_light(under, over);
  if (mode.add) both = min(under + over, 1.0);
  if (mode.subtract) both = max(under - over, 0.0);
  if (mode.difference) both = abs(under - over);
  if (mode.exclusion) both = under + over - 2.0 * under * over;
  if (mode.darken) both = min(under, over);
  if (mode.lighten) both = max(under, over);
  if (mode.dodge) both = dodged(under, over);
  if (mode.burn) both = 1.0 - dodged(1.0 - under, 1.0 - over);
  if (mode.hue) both = rebuilt(over, spread(under), luma(under));
  if (mode.saturation) both = rebuilt(under, spread(over), luma(under));
  if (mode.color) both = rebuilt(over, spread(over), luma(under));
  if (mode.luminosity) both = rebuilt(under, spread(under), luma(over));
  color = painted(vec4(mix(over, both, background.a), top.a), clamp(opacity, 0.0, 1.0), background);
