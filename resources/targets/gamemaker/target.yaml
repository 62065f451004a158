title: GameMaker
dialect: essl100
host: sprite
files: {.fsh: fragment.jinja, .vsh: vertex.jinja, .gml: script.jinja}
names: {fragment: v_sprite_uv, color: final_color, texture: gm_BaseTexture}
spellings:
  texture: sample_page({0}, region_of_{0}, kept_of_{0}, size_of_{0}, {1})
definitions:
  texture: |
    // GameMaker crops a sprite's clear border. `kept` is the rest, in pixels, and `region` its corners on the page.
    vec4 sample_page(sampler2D page, vec4 region, vec4 kept, vec2 size, vec2 uv) {
        vec2 at = uv * size - kept.xy;
        vec2 inner = clamp(at, vec2(0.5), kept.zw - 0.5);
        vec2 is_kept = step(abs(at - inner), vec2(0.5));
        return texture2D(page, mix(region.xy, region.zw, inner / kept.zw)) * is_kept.x * is_kept.y;
    }
cannot:
  fwidth: Its shaders cannot compare a pixel with the next on every platform.
  image_8: It has only seven texture stages for images.
families: (gm|MATRIX|region_of|kept_of)_.*
words: >-
  CalcFogFactor DoAlphaTest DoDirLight DoFog DoLighting DoPointLight LOWPREC MATRICES_MAX MAX_VS_LIGHTS u_region
  sample_page v_tint in_Colour in_Position in_TextureCoord
