title: PixiJS
dialect: essl300
host: sprite
files: {.js: module.jinja}
names:
  fragment: sprite_uv
  color: frag_color
  texture: u_texture
  texture_sample: sample_frame({}, 0.5 / u_texture_size)
  texture_color: sprite_color
  texture_size: u_texture_size
# The template's own, then the uniforms that PixiJS sets by name, then what every JavaScript object seems to hold.
words: >-
  u_own u_across u_upward u_tint u_texture_matrix u_texture_trim u_is_weighted u_values
  aPosition aUV uProjectionMatrix uWorldTransformMatrix uWorldColorAlpha uResolution uTransformMatrix uColor uRound
  SHADER_NAME
  constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf
