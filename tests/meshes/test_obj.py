"""An OBJ's materials, loose parts, smoothing groups and mixed corners."""

import numpy as np
import pytest

from shadergraph import ShadergraphError
from shadergraph.geometry.models import read_model

CORNERS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
FACE = "f 1 2 3\n"


@pytest.fixture
def read(tmp_path):
    def read(text, **libraries):
        for name, library in libraries.items():
            (tmp_path / f"{name}.mtl").write_text(library, "utf-8")
        (tmp_path / "a.obj").write_text(text, "utf-8")
        return read_model(tmp_path / "a.obj", lambda _: None)

    return read


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CORNERS + "f 0 1 2", "counts from 1"),
        (CORNERS + "f 1 2 0", "counts from 1"),
        (CORNERS + "f -4 -2 -1", "a vertex which is not there"),
        (CORNERS + "cstype bezier\ndeg 2\ncurv 0 1 1 2 3\nend", "free-form curves"),
    ],
)
def test_it_is_refused(read, text, cause):
    with pytest.raises(ShadergraphError, match=cause):
        read(text)


def test_an_index_that_ends_in_0_is_read(read):
    assert len(read(CORNERS * 4 + "f 10 11 12\n").table) >= 3


def test_each_face_has_its_materials_colour(read):
    colors = {
        "Material #25": ("Kd 1 0.5 0\nd 0.25", (1, 0.5, 0, 0.25)),
        "Material #26": ("Kd 0.5 # grey\nTr 0.25", (0.5, 0.5, 0.5, 0.75)),
        "赤": ("Kd 1 0 0\nTr 1", (1, 0, 0, 1)),
        "青": ("\tKd 0 0 1", (0, 0, 1, 1)),
    }
    first, *others = (f"newmtl {name}\n{text}\n" for name, (text, _) in colors.items())
    text = "mtllib my paints.mtl\nmtllib b.mtl c.mtl\n" + CORNERS + FACE
    text += "".join(f"usemtl {name}\n{FACE}" for name in colors)
    mesh = read(text, **{"my paints": first}, b="", c="".join(others))
    expected = [(1, 1, 1, 1), *(color for _, color in colors.values())]
    assert np.allclose(mesh.attribute("color")[mesh.faces.T], expected) and not mesh.omissions


def test_a_vertex_keeps_its_own_colour(read):
    mesh = read("mtllib b.mtl\nusemtl m\nv 0 0 0 1 0 0\nv 1 0 0 1\nv 0 1 0\n" + FACE, b="newmtl m\nKd 0 1 0")
    assert mesh.attribute("color")[:, :3].tolist() == [[1, 0, 0], [0, 1, 0], [0, 1, 0]]


def test_lines_and_points_are_kept_beside_faces(read):
    mesh = read(CORNERS + FACE + "v 2 0 0\nv 3 0 0\nv 4 0 0\nl 2 -3 -2\np -1 1\n")
    assert len(mesh.faces) == 1
    assert mesh.attribute("position")[mesh.lines, 0].tolist() == [[1, 2], [2, 3], [4, 4], [0, 0]]


def test_faces_may_differ_in_what_their_corners_name(read):
    mesh = read(CORNERS + "vt 0 0\nvt 0.25 1\nvn 1 0 0\nvn 0 1 0\nf 1/2 2/2 3/2\nf 1//2 2//2 3//2\nf 1/1/1 2/1/1 3/1/1")
    found = {tuple(row) for row in mesh.table[:, 3:8].tolist()}
    assert found == {(0, 0, 1, 0.25, 1), (0, 1, 0, 0.5, 0.5), (1, 0, 0, 0, 0)}


@pytest.mark.parametrize(
    ("left", "right", "height", "is_smooth"), [(1, 1, 3, True), (1, 2, 0.1, False), ("off", 0, 0.1, False)]
)
def test_smoothing_groups_decide_whether_a_ridge_is_smooth(read, left, right, height, is_smooth):
    mesh = read(f"v 0 0 {height}\nv 0 1 {height}\nv -1 0 0\nv 1 0 0\ns {left}\nf 1 2 3\ns {right}\nf 2 1 4")
    tilts = mesh.attribute("normal")[mesh.attribute("position")[:, 0] == 0, 0]
    assert abs(tilts) == pytest.approx(0 if is_smooth else height / np.hypot(height, 1))


@pytest.mark.parametrize("way", [1, -1])
def test_a_large_concave_face_keeps_its_outline_and_its_winding(read, way):
    count, radius = 1200, np.tile([1, 0.5], 600)
    angle = way * 2 * np.pi * np.arange(count) / count
    text = "".join(f"v {x} 0 {z}\n" for x, z in zip(radius * np.sin(angle), radius * np.cos(angle), strict=True))
    mesh = read(text + "f " + " ".join(map(str, range(1, count + 1))))
    a, b, c = mesh.attribute("position").astype(float)[mesh.faces.T]
    areas = way * np.cross(b - a, c - a)[:, 1] / 2
    assert areas.min() > -1e-9 and areas.sum() == pytest.approx(count * 0.25 * np.sin(2 * np.pi / count), 1e-4)


def test_the_black_that_maya_writes_under_a_texture_is_not_the_colour(read):
    text = "mtllib b.mtl\nusemtl m\n" + CORNERS + FACE
    assert (read(text, b="newmtl m\nKd 0.00 0.00 0.00\nmap_Kd skin.png").attribute("color") == 1).all()
    assert (read(text, b="newmtl m\nKd 0.00 0.00 0.00").attribute("color") == (0, 0, 0, 1)).all()


def test_a_material_that_hides_its_faces_is_named(read):
    [omission] = read("mtllib b.mtl\nusemtl ghost\n" + CORNERS + FACE, b="newmtl ghost\nd 0.0").omissions
    assert "wholly clear" in omission and "ghost" in omission


@pytest.mark.parametrize(("east", "is_named"), [(5_000_000, True), (1000, False)])
def test_a_scan_in_map_coordinates_says_that_it_was_rounded(read, east, is_named):
    mesh = read(f"v {east}.1 0 0\nv {east + 1}.2 0 0\nv {east}.3 1 0\n" + FACE)
    assert (abs(mesh.attribute("position")[0, 0].item() - (east + 0.1)) > 0.001) == is_named
    assert any("far from its origin" in each for each in mesh.omissions) == is_named
