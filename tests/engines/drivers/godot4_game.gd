## Plays the small games of orders.json frame by frame, and saves a picture of each.
extends SceneTree


func _initialize() -> void:
	Engine.time_scale = 0.0  # Time passes only where a game says so.
	await process_frame
	for game: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://orders.json")):
		var view := SubViewport.new()
		view.size = Vector2i(96, 64)
		view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		root.add_child(view)
		var script := GDScript.new()
		script.source_code = "func play(game, view):\n\t" + game.code.strip_edges().replace("\n", "\n\t")
		script.reload()
		await script.new().play(self, view)
		await pass_time(0.0)
		var picture := view.get_texture().get_image()
		if view.use_hdr_2d and RenderingServer.get_current_rendering_method() != "gl_compatibility":
			encode(picture)
		picture.convert(Image.FORMAT_RGBA8)
		picture.save_png("res://seen/%s.png" % game.name)
		view.free()
	quit()


## Godot runs at one frame a second.
func pass_time(seconds: float) -> void:
	Engine.time_scale = seconds
	await process_frame
	Engine.time_scale = 0.0
	await process_frame
	await process_frame


func encode(picture: Image) -> void:
	for y in picture.get_height():
		for x in picture.get_width():
			picture.set_pixel(x, y, picture.get_pixel(x, y).linear_to_srgb())


## A node that fills the view, as the files of an export are meant to be used.
func add(view: SubViewport, stem: String, has_script := true, type := "ColorRect") -> Variant:
	var node: Variant = ClassDB.instantiate(type)
	node.set("expand_mode", TextureRect.EXPAND_IGNORE_SIZE)
	node.set("size", Vector2(view.size))
	node.material = ShaderMaterial.new()
	node.material.shader = load("res://%s.gdshader" % stem)
	if FileAccess.file_exists("res://%s.tres" % stem):
		node.material = load("res://%s.tres" % stem).duplicate()
	if has_script and FileAccess.file_exists("res://%s.gd" % stem):
		node.set_script(load("res://%s.gd" % stem))
	view.add_child(node)
	return node


func white(size: Vector2i) -> Texture2D:
	var image := Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	image.fill(Color.WHITE)
	return ImageTexture.create_from_image(image)


func point(view: SubViewport, at: Vector2, presses := false) -> void:
	var event: InputEventMouse = InputEventMouseButton.new() if presses else InputEventMouseMotion.new()
	event.position = at
	event.set("button_index", MOUSE_BUTTON_LEFT)
	event.set("pressed", true)
	view.push_input(event, true)
