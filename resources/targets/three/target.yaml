title: three.js
dialect: essl300
host: sprite
files: {.js: picture.jinja}
mesh_files: {.js: mesh.jinja}
names:
  fragment: sprite_uv
  color: frag_color
  texture: u_map
  texture_sample: sample_sprite({})
  texture_color: sprite_color
  texture_size: u_map_size
draws_objects_apart: true
mesh_names:
  fragment: ((gl_FragCoord.xy - u_viewport.xy) / u_viewport.zw)
  sprite_size: u_viewport.zw
  texture_color: ""
  a_position: posed_position
  a_normal: posed_normal
  a_uv: uv
mesh_words: a_color color eye grain to_file to_view to_clip placed point_size u_is_opaque_pass
# The templates' own, then what WebGLProgram puts before a ShaderMaterial's code, then what WebGLRenderer sets by name.
words: >-
  u_across u_upward u_tint u_placement u_map_matrix u_map_is_decoded u_map_is_premultiplied straightened
  posed_position posed_normal instance_matrix instance_color pose_vertex project_vertex clipped_color
  bindMatrix bindMatrixInverse getBoneMatrix getMorph getBatchingMatrix getBatchingColor getIndirectIndex
  morphTargetBaseInfluence morphTargetInfluences morphTargetsTexture morphTargetsTextureSize
  isPerspectiveMatrix vClipPosition vFragDepth vIsPerspective
  position normal uv uv1 uv2 uv3 tangent skinIndex skinWeight instanceMatrix instanceColor morphTexture
  modelMatrix modelViewMatrix projectionMatrix viewMatrix normalMatrix cameraPosition isOrthographic
  LinearTransferOETF sRGBTransferEOTF sRGBTransferOETF linearToOutputTexel luminance pc_fragColor
  ALPHA_TO_COVERAGE DEPTH_PACKING DITHERING DOUBLE_SIDED FLAT_SHADED FLIP_SIDED FOG_EXP2 HAS_NORMAL OPAQUE
  HIGH_PRECISION MEDIUM_PRECISION LOW_PRECISION PREMULTIPLIED_ALPHA SHADER_NAME SHADER_TYPE TONE_MAPPING
  logDepthBufFC receiveShadow toneMappingExposure boneTexture batchingTexture batchingIdTexture batchingColorTexture
  sunShadowMap directionalShadowMap spotShadowMap pointShadowMap dfgLUT envMapIntensity clippingPlanes
  probesIntensity probesMax probesMin probesResolution probesSH
families: (USE|ENVMAP|MORPHTARGETS|DECODE_VIDEO|SHADOWMAP)_.*|(NUM|UNION)_(CLIPPING_PLANES|\w+_LIGHT(S|_SHADOWS|_MAPS|_COORDS|_SHADOWS_WITH_MAPS))
