title: GLSL function
dialect: glsl330
host: sprite
files: {.glsl: function.jinja}
names: {fragment: sprite_uv, color: final_color, texture: sprite_texture}
# Nothing is global, so that it cannot clash with the shader that it is pasted into.
passed: [fragment, sprite_size, u_time, u_mouse, u_click, uniforms]
prefixes_functions: true
has_epoch: false
binds_by_name: false
