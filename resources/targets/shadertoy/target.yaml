title: Shadertoy
dialect: essl300
host: shadertoy
files: {.glsl: image.jinja}
names: {fragment: fragCoord, color: fragColor, texture: sprite_texture}
passed: [fragment]
spellings:
  size: vec2(textureSize(channel_of_{0}, 0))
  texture: sample_channel(channel_of_{0}, {1}, {2}, {3})
definitions:
  texture: |
    // With VFlip on, a channel has its bottom row first.
    vec4 sample_channel(sampler2D channel, vec2 uv, vec2 dx, vec2 dy) {
        return textureGrad(channel, vec2(uv.x, 1.0 - uv.y), vec2(dx.x, -dx.y), vec2(dy.x, -dy.y));
    }
cannot:
  time_of_click: It does not tell a shader when the last click was.
  image_5: It has only four channels for images.
families: channel_of_.*|iChannel.*|iCh\d
words: >-
  HW_PERFORMANCE iDate iFrame iFrameRate iSampleRate iTimeDelta mainImage mainSound mainVR mainCubemap outColor
  shadertoy_out_color st_assert sample_channel
has_list_lengths: false
binds_by_name: false
