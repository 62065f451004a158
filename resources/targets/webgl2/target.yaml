title: Web page
dialect: essl300
host: viewport
stands_alone: true
files: {.html: picture.jinja}
mesh_files: {.html: mesh.jinja}
names: {fragment: gl_FragCoord.xy, color: frag_color, texture: u_texture}
mesh_names: {float(gl_VertexID): a_index}
mesh_words: >-
  a_position a_normal a_uv a_color first_position first_normal first_uv first_color first_index
  last_position last_normal last_uv last_color last_index clip_point half_width place_vertex
  peel_step peel_advanced u_peel_step u_peel_state
# What the page's vertex shader keeps of a line's first end.
families: kept_v_.*
has_list_lengths: false
