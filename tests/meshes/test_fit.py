"""Mesh File's `fit` sizes the graph's view of a mesh, and never the game's mesh."""

import numpy as np
import pytest
import trimesh
from gltf_files import Gltf, showing_file
from pictures import draw_pair, picture

from shadergraph import export
from shadergraph.geometry.models import read_model
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame


@pytest.fixture
def path(tmp_path):
    """A box from (0.25, 0.25) to (0.75, 0.5)."""
    file, box = Gltf(), trimesh.creation.box(bounds=[[0.25, 0.25, -0.25], [0.75, 0.5, 0.25]])
    file.node(file.primitive(box.vertices, box.faces))
    return file.save(tmp_path / "box.gltf")


def test_the_games_mesh_keeps_its_size_and_place_and_has_the_previews_pattern(path):
    mesh, plain = read_model(path, lambda _: None), np.eye(4).ravel()
    shader = generate(showing_file(path, paint="{type: position}"))
    matrices = {"u_view": plain, "u_projection": np.diag([1, 1, -1, 1]).ravel()}
    pixels = draw_pair(shader, mesh.table, mesh.faces, frame=Frame((64, 64)), **matrices)
    rows, columns = pixels[..., 3].nonzero()
    assert (rows.min(), rows.max(), columns.min(), columns.max()) == (16, 23, 40, 55)
    fitted = (np.array([52.5 / 32 - 1, 1 - 17.5 / 32, 0.25]) - (0.5, 0.375, 0)) / 0.375
    assert pixels[17, 52, :3] == pytest.approx(255 * fitted, abs=1)


@pytest.mark.parametrize("has_camera", [True, False])
@pytest.mark.parametrize("paint", ["{type: phong}", "{type: checker}"])
def test_the_exports_own_camera_still_shows_the_preview(path, paint, has_camera):
    assert picture(showing_file(path, has_camera=has_camera, paint=paint), leeway=0.01)[..., 3].any()


@pytest.mark.parametrize(
    ("target", "second", "warns"),
    [("godot4", 2, True), ("three", 2, True), ("godot4", 1, False), ("glsl330", 2, False)],
)
def test_an_export_warns_if_the_engine_will_see_each_object_in_another_space(tmp_path, caplog, target, second, warns):
    file = Gltf()
    for x in (1, second):
        file.node(file.primitive(np.eye(3)), translation=[x, 0, 0])
    export(showing_file(file.save(tmp_path / "two.gltf"), paint="{type: position}"), tmp_path / "shader", target)
    assert ("differing transforms" in caplog.text) == warns
