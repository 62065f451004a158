# Loads each model as Godot reads glTF, gives all its meshes the exported material, and saves what a camera sees.
extends SceneTree


func vector(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])


func _initialize() -> void:
	for order: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://orders.json")):
		var view := SubViewport.new()
		view.size = Vector2i(order.size[0], order.size[1])
		view.transparent_bg = true
		view.own_world_3d = true
		view.msaa_3d = Viewport.MSAA_4X
		view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		var document := GLTFDocument.new()
		var state := GLTFState.new()
		document.append_from_file(order.model, state)
		var model := document.generate_scene(state)
		var material := ShaderMaterial.new()
		material.shader = load("res://%s.gdshader" % order.name)
		for mesh: MeshInstance3D in model.find_children("*", "MeshInstance3D", true, false):
			mesh.material_override = material
		var camera := Camera3D.new()
		camera.position = vector(order.eye)
		camera.fov = 45.0
		view.add_child(model)
		view.add_child(camera)
		root.add_child(view)
		for frame in 3:
			await RenderingServer.frame_post_draw
		view.get_texture().get_image().save_png("res://%s.png" % order.name)
		view.free()
	quit()
