# GLSL ES 1.00, the language of WebGL 1. It cannot ask a texture's size, so that comes in a uniform beside it.
like: essl300
spellings:
  list: ""
  size: size_of_{0}
  texture: texture2D({0}, {1})
has_mipmaps: false
indexes_freely: false
families: size_of_.*
