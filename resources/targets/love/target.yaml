title: LÖVE
dialect: glsl330
host: sprite
files: {.glsl: shader.jinja, .lua: module.jinja}
names:
  fragment: sprite_uv
  color: final_color
  texture: MainTex
  texture_size: sprite_texels()
  texture_sample: sample_sprite({})
  texture_color: sprite_color
passed: [fragment, sprite_size]
spellings:
  texture: unGammaCorrectColorPrecise(textureGrad({0}, {1}, {2}, {3}))
families: (love|LOVE)_.*|(gammaToLinear|linearToGamma|gammaCorrectColor|unGammaCorrectColor)(Fast|Precise)?
# The template's, those of the code that LÖVE puts around a shader, and Lua's keywords.
words: >-
  graph_picture straightened u_region u_is_premultiplied
  effect number Image ArrayImage CubeImage VolumeImage DepthImage DepthArrayImage DepthCubeImage Texel VideoTexel
  PIXEL VERTEX VaryingColor VaryingTexCoord ViewSpaceFromLocal ClipSpaceFromView ClipSpaceFromLocal
  ViewNormalFromLocal TransformMatrix ProjectionMatrix TransformProjectionMatrix NormalMatrix
  and elseif end function local nil or repeat then until
