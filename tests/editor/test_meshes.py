import pytest
from artist import RIGHT, files, middle_of, wait_until
from gltf_files import glass_ball
from pictures import at
from PySide6.QtWidgets import QLabel

CORNERS = "v -1 -1 0 {0}\nv 1 -1 0 {0}\nv 0 1 0 {0}\nf 1 2 3\n"


def test_a_mesh_is_wired_moved_and_shown_as_two_shaders(open_editor):
    artist = open_editor(
        "ball: {type: sphere_mesh, values: {radius: 0.4}}\n"
        "edge: {type: fwidth, wires: {x: place}}\nplace: {type: vertex_position}\n"
        "out: {type: output, values: {color: '#ff0000'}}"
    )
    items = artist.canvas.sheet.nodes
    assert [row.port for row in items["out"].face.rows] == ["color", "mesh"]
    artist.drag(artist.output("ball"), artist.input("out", "mesh"))
    assert at(artist.pixels(), 0, 0) == (255, 0, 0, 255) != at(artist.pixels(), 0, 0.7)
    artist.drag(artist.output("place"), artist.input("out", "offset"))
    assert at(artist.pixels(), 0, 0.9) == (255, 0, 0, 255)
    artist.hover(middle_of(artist.surface))
    artist.click(middle_of(artist.surface))
    artist.click(artist.thumbnail("ball"))
    assert min(at(artist.pixels(), 0, 0)) > 150
    artist.click(artist.thumbnail("ball"))
    wait_until(lambda: all(items[id].thumbnail for id in ("ball", "place", "edge")))

    code = artist.window.panels.code
    artist.keys("Ctrl+5")
    wait_until(lambda: "frag_color" in code.text.toPlainText())
    [tabs] = artist.named(code, "Files")
    artist.click(tabs.mapToGlobal(tabs.tabRect(1).center()))
    assert "gl_Position" in code.text.toPlainText()
    artist.drag(artist.output("edge"), artist.input("out", "offset"))
    wait_until(lambda: "screen's pixels" in items["edge"].face.problem)


def test_a_mesh_file_is_dropped_chosen_and_followed(open_editor, tmp_path):
    artist = open_editor("paint: {type: vertex_color}\nout: {type: output, wires: {color: paint}}")
    items = artist.canvas.sheet.nodes
    wait_until(lambda: "there are none" in items["paint"].face.problem)
    for name, color in {"red": "1 0 0", "green": "0 1 0"}.items():
        (tmp_path / f"{name}.obj").write_text(CORNERS.format(color))
        artist.drop(files(tmp_path / f"{name}.obj"), middle_of(artist.surface))
        assert artist.sources("out", "mesh") == ["camera"] and artist.sources("camera", "mesh") == [name]
    assert at(artist.pixels(), 0, 0) == (0, 255, 0, 255)
    artist.answering(file := tmp_path / "red.obj")
    artist.click(artist.value("green", "file"))
    assert at(artist.pixels(), 0, 0) == (255, 0, 0, 255)
    file.write_text("not yet modelled")
    wait_until(lambda: "holds no vertices" in items["green"].face.problem)
    file.write_text(CORNERS.format("0 0 1.0"))
    wait_until(lambda: at(artist.pixels(), 0, 0) == (0, 0, 255, 255) and not artist.workspace.problems)


def test_meshes_are_dropped_from_the_palette_and_orbited(open_editor):
    artist = open_editor("out: {type: output, values: {background: '#000000'}}")

    def is_covered(x, y):
        return max(at(artist.pixels(), x, y)[:3]) > 0

    middle = middle_of(artist.surface)
    artist.drop("facets", middle)
    assert "needs a mesh" in artist.refusals.pop()
    artist.drop("cube_mesh", middle)
    assert is_covered(0, 0)
    artist.drop("facets", middle)
    artist.drop("camera", middle)
    assert "a camera already" in artist.refusals.pop()
    artist.drop("torus_mesh", middle)
    chain = [artist.sources(id, "mesh") for id in ("out", "camera", "facets")]
    assert chain == [["camera"], ["facets"], ["torus_mesh"]] and artist.selected == {"torus_mesh"}
    assert is_covered(0, 0) and not is_covered(0, 0.5)
    artist.drag(artist.in_picture(0, 0), artist.in_picture(0, -0.9), RIGHT)
    assert artist.held("camera", "eye")[1] > 3
    assert not is_covered(0, 0) and is_covered(0, 0.5)
    artist.scroll(middle, notches=-6)
    assert not is_covered(0, 0.5) and not artist.refusals


def test_a_dense_mesh_is_drawn_sharp_and_in_one_go(open_editor, monkeypatch):
    artist = open_editor(
        "ball: {type: sphere_mesh, values: {segments: 256}}\ncamera: {type: camera, wires: {mesh: ball}}\n"
        "out: {type: output, wires: {mesh: camera}}"
    )
    artist.pixels()
    painter, plans = artist.surface.painter, set()
    paint = painter.paint
    monkeypatch.setattr(painter, "paint", lambda *args: (plans.add(args[-2:]), paint(*args)))
    artist.surface._pace.learn(artist.window.preview.shaders.current.source, 5.0)
    artist.keys("7")
    artist.pixels()
    assert plans == {(1, 1)}


def test_what_a_mesh_file_leaves_out_is_listed_and_shown_on_its_node(open_editor, tmp_path):
    artist = open_editor("out: {type: output}")
    (tmp_path / "tile.obj").write_text("mtllib gone.mtl\nusemtl red\n" + CORNERS.format(""))
    artist.drop(files(tmp_path / "tile.obj"), middle_of(artist.surface))
    panels = artist.window.panels
    artist.window.docks.bring_up("Problems")
    wait_until(lambda: "needs the file gone.mtl" in panels.problems.item(0).text())
    artist.window.docks.bring_up("Inspector")
    wait_until(lambda: any("gone.mtl" in each.text() for each in panels.inspector.findChildren(QLabel)))
    assert not artist.workspace.problems


def test_the_preview_shows_a_model_through_glass(open_editor, tmp_path):
    artist = open_editor("paint: {type: vertex_color}\nout: {type: output, wires: {color: paint}}")
    artist.drop(files(glass_ball(tmp_path / "glass.gltf")), middle_of(artist.surface))
    wait_until(lambda: at(artist.pixels(), 0, 0) == pytest.approx((0.85 * 255, 0.85 * 124, 0.15 * 255, 255), abs=1))
