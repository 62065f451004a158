title: Unity Custom Function
dialect: unity
host: sprite
files: {.hlsl: function.jinja}
image_files: {.meta: meta.jinja}
names: {fragment: sprite_uv, color: final_color, texture: sprite_texture, texture_color: sprite_texture.own}
passed: [fragment, sprite_size, u_time, u_mouse, u_click, uniforms]
has_epoch: false
binds_by_name: false
