title: GLSL 3.30
dialect: glsl330
host: viewport
files: {.frag: picture.jinja}
mesh_files: {.frag: fragment.jinja, .vert: vertex.jinja}
names: {fragment: gl_FragCoord.xy, color: frag_color, texture: u_texture}
mesh_words: a_position a_normal a_uv a_color a_random eye grain u_model u_view u_projection to_clip placed point_size
