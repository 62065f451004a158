title: Unreal Custom node
dialect: hlsl
host: sprite
files: {.hlsl: custom.jinja}
names: {fragment: sprite_uv, color: final_color, texture: sprite_texture, texture_color: sprite_texture.own}
passed: [fragment, sprite_size, u_time, u_mouse, u_click, uniforms]
# Unreal passes a sampler named after each texture. Any word in capitals may be one of its macros.
families: "[A-Z][A-Z\\d]{2,}|Material(Float|Half).*|F(LWC|DF|Material).*|(LWC|DF|WS)[A-Z].*|.*Sampler"
words: Parameters View ResolvedView Primitive Material
has_epoch: false
