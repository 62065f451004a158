title: GLSL ES 1.00
dialect: essl100
host: viewport
files: {.frag: picture.jinja}
names:
  fragment: gl_FragCoord.xy
  color: gl_FragColor
  texture: u_texture
  # A uniform starts at 0, which has to mean the whole list.
  length_prefix: unused_of
  list_length: ({room}.0 - {length})
