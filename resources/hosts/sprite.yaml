# A shader on a sprite of any size. `fragment` and the pointer are in uv, from (0, 0) at its bottom left to (1, 1).
# The compiler adds u_epoch to the time and to that of the click, so that neither is rounded.
inputs: {sprite_size: vec2, u_time: float, u_mouse: vec2, u_click: vec4, u_epoch: vec2}
code: |
  pixel = 2.0 / min(sprite_size.x, sprite_size.y);
  vec2 span = sprite_size * pixel;
  p = (fragment - 0.5) * span;
  uv = fragment;
  resolution = sprite_size;
  time = u_time;
  mouse = (u_mouse - 0.5) * span;
  click = (u_click.xy - 0.5) * span;
  click_time = u_click.z;
  pressed = u_click.w;
