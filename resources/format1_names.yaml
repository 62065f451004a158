# The names that the node language had when format 1 was first released. Never add to them: a port hides any later
# name, so that a new function or value changes no saved graph.
values: >-
  albedo click click_time copy eye_distance facing loop mesh_middle mesh_reach mouse p pixel pressed resolution
  screen_uv time uv vertex_color vertex_count vertex_index vertex_normal vertex_place vertex_position vertex_uv view
functions: >-
  abs acos along_curve along_ray angle_of arc_distance as_wide asin atan averaged axis_hash band_cover band_coverage
  band_distance between beyond_box beyond_edge beyond_points blend_corners camera_ray ceil cell_hash clamp clock_hand
  closeness color_at color_share convex_distance copy_hashes corner_distance corner_hashes cos cosh count coverage cross
  cycle degrees developed diffuse_share distance dome_distance dot drawn_as ease_across exp exp2 faceforward
  facet_distance fading filtered first fitted_speed fivefold_axis floor fold_fivefold fold_once fold_wedge four_parts
  fract from_cones from_hsv from_nearest fwidth gathered gradient_noise greatest_of grey_of heading in_pattern
  inscribed_radius inversesqrt joined joining_curvature key_slope last layer_hash least_of left_of length lens_spread
  light_reaching log log2 look_up max melted min mirrored mix mod most_copies nearest_on_parabola no_less_than
  noise_layer noise_point nonzero normalize nothing_like nth_copy nudged openness painted plain_noise polygon_distance
  pow profile_of pyramid_distance radians refined_slack reflect refract rest round row_hash salt_of scramble shaded
  shrunk sight_of sign simplex_noise sin since_click sinh slope_heights slope_of smooth_min smoothstep soft_coverage
  softening solid_slope_heights specular_share sqrt squared_gap step studio_around studio_light studio_scene summable
  sunflower tan tangent_distance tanh taper_distance test_card test_disc threefold_axis to_cones to_hsv to_linear
  to_srgb top_right trace trapezoid_corners trapezoid_distance trunc tube_radius turn turn_about turn_back turns_of
  unit_vector unweighted usual_light value_noise view_radius weighted widened width with_tap wrapped
