title: Unity shader
dialect: unity
host: sprite
files: {.shader: shader.jinja, _driver.cs: driver.jinja}
image_files: {.meta: meta.jinja}
names: {fragment: sprite_uv, color: final_color, texture: _MainTex, texture_color: _MainTex.own}
passed: [fragment, sprite_size, u_time, u_mouse, u_click, u_epoch, uniforms]
# With the underscore that a word of ShaderLab gets, the last three would be Unity's own properties.
words: sampler_MainTex Corner Pixel vertex_stage pixel_stage stage_input linear_tint u_clock ODSOffset Color ColorMask Stencil
