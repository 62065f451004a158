title: raylib
dialect: glsl330
host: sprite
files: {.fs: shader.jinja, .h: header.jinja}
names:
  fragment: sprite_uv
  color: final_color
  texture: texture0
  texture_size: sprite_texels()
  texture_sample: sample_sprite({})
  texture_color: sprite_color
passed: [fragment, sprite_size]
families: (RL|RAYLIB)_.*
# The template's, the uniforms that raylib sets by name, its macros, the keywords of C and C++, and the
# lower-case macros of their libraries and of Windows.
words: >-
  graph_picture straightened u_region u_is_premultiplied fragTexCoord fragColor finalColor
  colDiffuse texture1 texture2 mvp matView matProjection matModel matNormal boneMatrices
  PI DEG2RAD RAD2DEG CLITERAL RLAPI NULL LIGHTGRAY GRAY DARKGRAY YELLOW GOLD ORANGE PINK RED MAROON GREEN LIME
  DARKGREEN SKYBLUE BLUE DARKBLUE PURPLE VIOLET DARKPURPLE BEIGE BROWN DARKBROWN WHITE BLACK BLANK MAGENTA RAYWHITE
  Vector2 Vector3 Vector4 Texture2D alignas alignof and and_eq auto bitand bitor catch char compl concept const_cast
  consteval constexpr constinit decltype delete dynamic_cast explicit export friend linux mutable new noexcept not_eq
  nullptr operator or or_eq private protected register reinterpret_cast requires signed static_assert static_cast
  thread_local throw try typeid typename typeof unix virtual wchar_t xor xor_eq
  complex errno far imaginary math_errhandling near noreturn stderr stdin stdout typeof_unqual char8_t char16_t char32_t
  co_await co_return co_yield
