"""Each way that a file can join its vertices."""

import base64
import json

import numpy as np
import pytest
from gltf_files import mixed_modes, showing_file
from pictures import at, graph_of, live_and_sketched, picture

from shadergraph import ShadergraphError
from shadergraph.geometry.models import read_model
from shadergraph.geometry.vertices import Mode, primitives

SQUARE = np.array([[-1, -1, 0], [1, -1, 0], [-1, 1, 0], [1, 1, 0]], "f4")
CORNERS = "".join(f"v {x} {y} {z}\n" for x, y, z in SQUARE)


def gltf(*modes, order=(3, 2, 0, 1), node=(), first=()):
    """The square, once for each mode. Its positions lie 16 bytes apart, with a red in between."""
    data = b"".join(corner.tobytes() + bytes([255, 0, 0, 255]) for corner in SQUARE) + bytes(order)
    primitive = {"attributes": {"POSITION": 0, "COLOR_0": 1}, "indices": 2}
    return json.dumps({
        "buffers": [{"uri": f"data:;base64,{base64.b64encode(data).decode()}"}],
        "bufferViews": [
            {"buffer": 0, "byteLength": 64, "byteStride": 16},
            {"buffer": 0, "byteOffset": 64, "byteLength": len(order)},
        ],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", **dict(first)},
            {"bufferView": 0, "byteOffset": 12, "componentType": 5121, "normalized": True, "count": 4, "type": "VEC4"},
            {"bufferView": 1, "componentType": 5121, "count": len(order), "type": "SCALAR"},
        ],
        "meshes": [{"primitives": [primitive | {"mode": n} for n in modes]}],
        "nodes": [{"mesh": 0, **dict(node)}],
        "scenes": [{"nodes": [0]}],
    })  # fmt: skip


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / ("a.gltf" if text.startswith("{") else "a.obj")).write_text(text)
        return read_model(path, lambda _: None)

    return read


def corners(mesh, mode=None):
    """Its primitives, by the numbers of the square's corners."""
    x, y, _ = (mesh.attribute("position") > 0).T
    return (x + 2 * y)[primitives(mesh, mode or mesh.mode)].tolist()


@pytest.mark.parametrize(
    ("text", "mode", "rows"),
    [
        (gltf(0, order=[3, 1]), Mode.POINTS, [[3, 3], [1, 1]]),
        (gltf(1), Mode.LINES, [[3, 2], [0, 1]]),
        (gltf(2), Mode.LINES, [[3, 2], [2, 0], [0, 1], [1, 3]]),
        (gltf(3), Mode.LINES, [[3, 2], [2, 0], [0, 1]]),
        (gltf(5, order=[0, 1, 2, 3]), Mode.TRIANGLES, [[0, 1, 2], [3, 2, 1]]),
        (gltf(6), Mode.TRIANGLES, [[3, 2, 0], [3, 0, 1]]),
        (gltf(0, 1, order=[3, 1]), Mode.LINES, [[3, 3], [1, 1], [3, 1]]),
        (CORNERS, Mode.POINTS, [[0, 0], [1, 1], [2, 2], [3, 3]]),
        (CORNERS + "l 1 2 4\nl -2 -4", Mode.LINES, [[0, 1], [1, 3], [2, 0]]),
    ],
    ids=["points", "lines", "loop", "line strip", "strip", "fan", "points and lines", "OBJ points", "OBJ lines"],
)
def test_a_file_keeps_its_own_way(read, text, mode, rows):
    mesh = read(text)
    assert mesh.mode is mode and corners(mesh) == rows
    assert np.allclose(mesh.attribute("normal"), (0, 0, 1))
    assert np.allclose(mesh.attribute("color"), (1, 0, 0, 1) if text.startswith("{") else 1)


def test_lines_beside_faces_join_the_wireframe(read):
    mesh = read(gltf(4, 1, order=[0, 1, 2, 3, 1, 2]))
    assert corners(mesh) == [[0, 1, 2], [3, 1, 2]] and corners(mesh, Mode.LINES)[-3:] == [[0, 1], [2, 3], [1, 2]]


def test_a_node_scales_then_turns_then_moves_as_its_matrix_would(read):
    steps = {"scale": [2, 1, 1], "rotation": [0, 0, 0.5**0.5, 0.5**0.5], "translation": [0, 0, 5]}
    matrix = {"matrix": [0, 2, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 5, 1]}
    for node in (steps, matrix):
        assert np.allclose(read(gltf(0, node=node)).attribute("position")[1], (1, 2, 5))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (gltf(1, order=[0, 4]), "names a vertex which is not there"),
        (CORNERS + "l 1 5", "names a vertex which is not there"),
        (gltf(0, node={"children": [0]}), "damaged"),
        (gltf(0, first={"count": 5}), "damaged"),
        (gltf(0, first={"byteOffset": -16}), "damaged"),
    ],
    ids=["index", "OBJ index", "its own child", "past the view", "before the view"],
)
def test_what_points_nowhere_is_refused(read, text, cause):
    with pytest.raises(ShadergraphError, match=cause):
        read(text)


@pytest.mark.parametrize(("mode", "has_sides"), [(0, False), (2, True)])
def test_points_and_lines_are_drawn_as_such_with_no_node_to_say_so(tmp_path, mode, has_sides):
    (path := tmp_path / "a.gltf").write_text(gltf(mode))
    mesh = f"m: {{type: mesh_file, values: {{file: {json.dumps(str(path))}}}}}"
    pixels = picture(graph_of(mesh + "\nout: {type: output, wires: {mesh: m}}"), leeway=0.02)
    assert pixels[..., 3].any() and at(pixels, -0.3, 0.1)[3] == 0 and pixels[24, :, 3].any() == has_sides


def test_a_files_lines_and_points_are_drawn_beside_its_faces(tmp_path):
    pixels = live_and_sketched(showing_file(mixed_modes(tmp_path / "a.gltf"), fit=False), (40, 40))
    places = {
        (0, -0.025): (255, 0, 0),
        (0.7, 0.775): (0, 255, 0),
        (0.025, -0.775): (0, 0, 255),
        (0.7, -0.025): (255, 255, 0),
    }
    assert {place: at(pixels, *place) for place in places} == {place: (*color, 255) for place, color in places.items()}
