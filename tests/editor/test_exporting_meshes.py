import pytest
import trimesh
from artist import wait_until
from disks import room_for
from exporting import Exporting
from pictures import showing

from shadergraph.editor import export_dialog

GROWING = """
now: {type: time}
ball: {type: sphere, wires: {radius: now}}
it: {type: raymarch, wires: {shape: ball}}
"""


def exporting(artist, **fields):
    return Exporting(artist, command="Export Mesh", **fields)


def test_the_mesh_is_the_shape_at_the_previews_moment_and_the_resolution_is_remembered(open_editor, tmp_path):
    artist = open_editor(showing(GROWING))
    artist.window.preview.clock.seek(0.25)
    dialog = exporting(artist, Resolution="40")
    dialog.export(tmp_path / "ball")
    dialog.wait_until_closed()
    mesh = trimesh.load_mesh(tmp_path / "ball.glb")
    assert mesh.is_volume and mesh.extents == pytest.approx(0.5, abs=0.002) and 5000 < len(mesh.faces) < 20000
    dialog = exporting(artist)
    assert dialog.part("Resolution").text() == "40"
    dialog.escape()


def test_escape_stops_a_bake_and_keeps_the_dialog(open_editor, tmp_path):
    (folder := tmp_path / "meshes").mkdir()
    dialog = exporting(open_editor(showing(GROWING)), Resolution="1024", Time="1")
    dialog.export(folder / "ball")
    wait_until(lambda: dialog.dialog.bar.value() > 0)
    dialog.escape()
    wait_until(lambda: dialog.dialog.status.text() == "Stopped. No file changed.")
    assert dialog.part("Export…").isEnabled() and not any(folder.iterdir())
    dialog.escape()


@pytest.mark.parametrize(("command", "name"), [("Export Mesh", "old.glb"), ("Export Picture", "old.png")])
def test_an_export_on_a_full_disk_says_why_and_keeps_the_old_file(open_editor, tmp_path, monkeypatch, command, name):
    (folder := tmp_path / "exports").mkdir()
    (old := folder / name).write_text("precious")
    artist = open_editor(showing(GROWING))
    artist.window.preview.clock.seek(0.5)
    dialog = Exporting(artist, command=command, **{"Resolution": "16"} if "Mesh" in command else {})
    monkeypatch.setattr(export_dialog, "ask_for_file", lambda *_: old)
    with room_for(1000):
        dialog.press("Export…")
        wait_until(lambda: "File too large" in dialog.dialog.status.text())
    assert [*folder.iterdir()] == [old] and old.read_text() == "precious" and dialog.part("Export…").isEnabled()
    dialog.escape()


@pytest.mark.parametrize(
    ("nodes", "fields", "cause"),
    [
        ("it: {type: circle}", {}, "No 3D shape"),
        (GROWING, {"Box": "1, 2"}, "A box is"),
        (GROWING, {"Resolution": "many"}, "from 8 to 1024"),
        (GROWING, {"Time": "x"}, "'x'"),
    ],
)
def test_what_cannot_be_baked_says_why(open_editor, nodes, fields, cause):
    dialog = exporting(open_editor(showing(nodes)), **fields)
    assert cause in dialog.dialog.status.text() and not dialog.part("Export…").isEnabled()
    dialog.escape()
