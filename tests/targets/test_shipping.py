import re

import pytest
import yaml
from disks import room_for
from pictures import showing
from PIL import Image, PngImagePlugin

import shadergraph
from shadergraph.files import FIRST_EXAMPLE
from shadergraph.targets.engines import target_named
from shadergraph.targets.names import target_names
from shadergraph.targets.shipping import is_exported

MESH = "shadergraph: 1\nnodes: {ball: {type: sphere_mesh}, out: {type: output, wires: {mesh: ball}}}"


@pytest.fixture
def mesh(tmp_path):
    (tmp_path / "mesh.yaml").write_text(MESH)
    return shadergraph.load(tmp_path / "mesh.yaml")


@pytest.mark.parametrize("name", target_names())
def test_every_file_of_every_target_is_signed_so_that_the_next_export_may_replace_it(name, mesh, tmp_path):
    target = target_named(name)
    graphs = [shadergraph.load(FIRST_EXAMPLE)] * bool(target.files) + [mesh] * bool(target.mesh_files)
    graphs += [showing("it: {type: image}")] * (bool(target.files) and "image" not in target.cannot)
    for number, graph in enumerate(graphs):
        files = shadergraph.export(graph, tmp_path / f"shader{number}{target.suffix}", name)
        assert files and [file.name for file in files if not is_exported(file)] == []


def test_a_companion_replaces_the_users_own_file_only_by_force(mesh, tmp_path):
    (mine := tmp_path / "main.vert").write_text("mine")
    with pytest.raises(shadergraph.ShadergraphError, match=r"main\.vert: .* did not write"):
        shadergraph.export(mesh, tmp_path / "main.frag")
    assert mine.read_text() == "mine" and not (tmp_path / "main.frag").exists()
    shadergraph.export(mesh, tmp_path / "main.frag", force=True)
    assert "gl_Position" in mine.read_text()


def test_a_companion_that_was_edited_under_its_heading_is_the_users_own(mesh, tmp_path):
    _, vertex = shadergraph.export(mesh, tmp_path / "main.frag")
    vertex.write_bytes(vertex.read_bytes().replace(b"\n", b"\r\n"))
    shadergraph.export(mesh, tmp_path / "main.frag")
    vertex.write_text(mine := vertex.read_text() + "// Mine\n")
    with pytest.raises(shadergraph.ShadergraphError, match=r"main\.vert: .* did not write as it stands"):
        shadergraph.export(mesh, tmp_path / "main.frag")
    assert vertex.read_text() == mine


def test_an_exported_image_that_was_painted_on_is_the_users_own(tmp_path):
    _, copy = shadergraph.export(graph := showing("it: {type: image}"), tmp_path / "card.frag")
    with Image.open(copy) as image:
        (texts := PngImagePlugin.PngInfo()).add_text("Comment", image.info["Comment"])
        image.rotate(90).save(copy, pnginfo=texts)
    with pytest.raises(shadergraph.ShadergraphError, match=r"card_it\.png: .* did not write"):
        shadergraph.export(graph, tmp_path / "card.frag")


def test_an_export_with_room_for_only_some_of_its_files_changes_none(tmp_path):
    shader, image = shadergraph.export(graph := showing("it: {type: image}"), tmp_path / "card.frag")
    room = shader.stat().st_size
    assert room < image.stat().st_size
    for file in (shader, image):
        file.write_text("old")
    with room_for(room), pytest.raises(shadergraph.ShadergraphError, match=r"card_it\.png: .*File too large"):
        shadergraph.export(graph, shader, force=True)
    assert {file: file.read_text() for file in tmp_path.iterdir()} == {shader: "old", image: "old"}


def test_a_clock_script_makes_way_for_the_games_own(tmp_path):
    (own := tmp_path / "player.gd").write_text("extends Sprite2D\n")
    files = shadergraph.export(showing("it: {type: time}"), tmp_path / "player.gdshader", "godot4")
    assert [each.name for each in files] == ["player.gdshader", "player_shader.gd"]
    assert own.read_text() == "extends Sprite2D\n"


@pytest.mark.parametrize(("target", "ending"), [("godot4", ".import"), ("unity", ".meta"), ("unity_function", ".meta")])
def test_an_images_import_settings_are_written_once_and_then_left_to_the_engine(tmp_path, target, ending):
    graph, shader = showing("it: {type: image}"), tmp_path / f"blob{target_named(target).suffix}"
    shadergraph.export(graph, shader, target)
    settings = tmp_path / f"blob_it.png{ending}"
    if ending == ".meta":
        meta = yaml.safe_load(settings.read_text())
        assert re.fullmatch("[0-9a-f]{32}", meta["guid"]) and meta["TextureImporter"]["nPOTScale"] == 0
    assert "mipmap" in settings.read_text()
    settings.write_text("as the engine rewrote it")
    shadergraph.export(graph, shader, target)
    assert settings.read_text() == "as the engine rewrote it"
