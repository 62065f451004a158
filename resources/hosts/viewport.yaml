# A shader that covers a viewport. `fragment` and the pointer are in pixels from its bottom left.
# The compiler adds u_epoch to the time and to that of the click, so that neither is rounded.
inputs: {u_resolution: vec2, u_time: float, u_mouse: vec2, u_click: vec4, u_epoch: vec2}
code: |
  pixel = 2.0 / min(u_resolution.x, u_resolution.y);
  vec2 middle = 0.5 * u_resolution;
  p = (fragment - middle) * pixel;
  uv = fragment / u_resolution;
  resolution = u_resolution;
  time = u_time;
  mouse = (u_mouse - middle) * pixel;
  click = (u_click.xy - middle) * pixel;
  click_time = u_click.z;
  pressed = u_click.w;
