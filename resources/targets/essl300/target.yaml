title: GLSL ES 3.00
dialect: essl300
host: viewport
files: {.frag: picture.jinja}
names:
  fragment: gl_FragCoord.xy
  color: frag_color
  texture: u_texture
  # A uniform starts at 0, which has to mean the whole list.
  length_prefix: unused_of
  list_length: ({room}.0 - {length})
