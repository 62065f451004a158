## Draws each case with no material and then with each shader, and saves the pictures.
extends SceneTree

var art := Image.load_from_file(ProjectSettings.globalize_path("res://art.png"))


func _initialize() -> void:
	RenderingServer.render_loop_enabled = false
	art.generate_mipmaps()
	await process_frame
	for case: String in cases():
		for shader: String in ["none", "plain", "moved", "sharp", "always_smooth"]:
			var view := SubViewport.new()
			view.size = Vector2i(96, 64)
			view.transparent_bg = true
			view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
			root.add_child(view)
			var settings: Dictionary = cases()[case]
			var node: CanvasItem = ClassDB.instantiate(settings.class)
			node.texture = ImageTexture.create_from_image(art)
			for key: String in settings:
				node.set(key, settings[key])
			if shader != "none":
				node.material = ShaderMaterial.new()
				node.material.shader = load("res://%s.gdshader" % shader)
			view.add_child(node)
			await process_frame
			RenderingServer.force_draw(false, 0.0)
			view.get_texture().get_image().save_png("res://seen/%s %s.png" % [case, shader])
			view.free()
	quit()


func cases() -> Dictionary:
	var sprite := {"class": "Sprite2D", "position": Vector2(48, 32), "scale": Vector2(3, 3)}
	var nearest := sprite.merged({"texture_filter": CanvasItem.TEXTURE_FILTER_NEAREST})
	var repeat := {"texture_repeat": CanvasItem.TEXTURE_REPEAT_ENABLED}
	var patch := {"class": "NinePatchRect", "size": Vector2(96, 64)}
	for side in ["left", "top", "right", "bottom"]:
		patch["patch_margin_" + side] = 4
	var corners := PackedVector2Array([Vector2(0, 0), Vector2(96, 0), Vector2(96, 64), Vector2(0, 64)])
	return {
		"linear": sprite,
		"nearest": nearest,
		"nearest_ties": nearest.merged({"scale": Vector2(1.5, 0.5)}, true),
		"turned": sprite.merged({"rotation": 0.4, "skew": 0.3, "flip_h": true, "modulate": Color(1, 0.5, 0.2, 0.8)}),
		"mipmaps": sprite.merged({"texture_filter": CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS, "scale": Vector2(0.4, 0.7), "rotation": 0.7}, true),
		"frame": sprite.merged({"hframes": 2, "vframes": 2, "frame": 3}),
		"clipped": sprite.merged({"region_enabled": true, "region_rect": Rect2(3, 2, 9, 7), "region_filter_clip_enabled": true}),
		"repeat": sprite.merged(repeat).merged({"region_enabled": true, "region_rect": Rect2(-5, 3, 40, 30)}),
		"mirror": sprite.merged({"texture_repeat": CanvasItem.TEXTURE_REPEAT_MIRROR, "region_enabled": true, "region_rect": Rect2(0, 0, 40, 30)}),
		"tiled": {"class": "TextureRect", "stretch_mode": TextureRect.STRETCH_TILE, "size": Vector2(96, 64)},
		"polygon": repeat.merged({"class": "Polygon2D", "polygon": corners}),
		"nine_patch": patch,
		"nine_patch_tiled": patch.merged({"axis_stretch_horizontal": 1, "axis_stretch_vertical": 2}),
		"nine_patch_hollow": patch.merged({"draw_center": false}),
	}
