title: Godot 4
dialect: godot4
host: sprite
files: {.gdshader: canvas_item.jinja, .tres: material.jinja, .gd: script.jinja}
spare_endings: {.gd: _shader.gd}
mesh_files: {.gdshader: spatial.jinja, .tres: material.jinja, .gd: script.jinja}
image_files: {.import: import.jinja}
names:
  fragment: sprite_uv
  color: final_color
  u_time: graph_time()
  u_epoch: lost_seconds()
  u_click: last_click()
  texture: sprite_texture
  texture_size: sprite_cells
  texture_sample: sample_sprite(sprite_texture, sprite_region, sprite_cells, {})
  texture_color: sprite_color
  texture_parameters: sampler2D sprite_texture, vec4 sprite_region, vec2 sprite_cells, vec4 sprite_color
  list_parameter: item_of_{name}({})
  list_length: state_of_{name}.y
  color_parameter: as_srgb({name})
draws_objects_apart: true
mesh_names:
  sprite_size: screen_size
  fragment: screen_uv
  float(gl_VertexID): a_index
  texture_size: vec2(textureSize(sprite_texture, 0))
  texture_sample: ""
  texture_color: ""
  texture_parameters: ""
passed: [fragment, sprite_size, texture, attributes]
joins_stages: true
families: (item_of|is_unset|state_of|default_of|checked_list_of)_.*
words: graph_picture nearly_whole item_color atlas_uv corner_uv u_default_lists u_clock u_grey as_linear
mesh_words: a_position a_normal a_uv a_color eye grain to_clip placed point_size as_albedo
