"""Partly clear faces show what is behind them, whatever their order. The references are the formula for "over"."""

from itertools import permutations

import numpy as np
import pytest
import trimesh
from gltf_files import Gltf, showing_file
from pictures import at, graph_of, live_and_sketched

import shadergraph
from shadergraph.targets.live_mesh import MAX_LAYERS

RED, GREEN, BLUE = np.eye(3)
SQUARE, FACES = np.array([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]]) * 0.75, [[0, 1, 2], [0, 2, 3]]


def over(*layers):
    """The straight RGBA bytes of the layers, nearest first."""
    total = np.zeros(4)
    for *color, alpha in layers:
        total += (1 - total[3]) * alpha * np.array([*color, 1])
    return pytest.approx(255 * np.array([*total[:3] / total[3], total[3]]), abs=1.01)


def squares(path, layers):
    file = Gltf()
    for corners, color in layers:
        file.node(file.primitive(corners, FACES, color))
    return showing_file(file.save(path / "a.gltf"), fit=False)


@pytest.mark.parametrize("has_camera", [True, False])
@pytest.mark.parametrize("step", [1, -1])
def test_a_model_shows_through_a_sphere(tmp_path, step, has_camera):
    file, glass = Gltf(), (*BLUE, 0.15)
    parts = [(trimesh.creation.icosphere(2), glass), (trimesh.creation.box([0.6] * 3), (*RED, 1))]
    for part, color in parts[::step]:
        file.node(file.primitive(part.vertices, part.faces, color))
    pixels = live_and_sketched(showing_file(file.save(tmp_path / "a.gltf"), has_camera=has_camera), leeway=0.005)
    assert at(pixels, 0, 0) == over(glass, (*RED, 1)) and at(pixels, 0.6, 0) == over(glass, glass)
    inner = pixels[16:32, 41:46]  # No seam shows between its faces.
    assert np.ptp(inner, axis=(0, 1)).max() <= 1


@pytest.mark.parametrize("order", [*permutations(range(3))])
def test_layers_blend_by_their_depth(tmp_path, order):
    colors = [(*RED, 0.5), (*GREEN, 0.3), (*BLUE, 0.8)]
    graph = squares(tmp_path, [(SQUARE - (0, 0, n), colors[n]) for n in order])
    assert at(live_and_sketched(graph), 0.2, 0.1) == over(*colors)


def test_faces_that_cross_are_sorted_in_each_pixel(tmp_path):
    red, blue, slope = (*RED, 0.5), (*BLUE, 0.5), SQUARE[:, :1] * (0, 0, 1)
    pixels = live_and_sketched(squares(tmp_path, [(SQUARE + slope, red), (SQUARE - slope, blue)]))
    assert at(pixels, 0.1, 0.5) == over(red, blue) and at(pixels, -0.1, 0.5) == over(blue, red)


@pytest.mark.parametrize("alphas", [(0.5, 0.5), (1, 0.5), (0.5, 1)])
def test_in_one_plane_the_later_face_lies_on_top(tmp_path, alphas):
    first, later = (*RED, alphas[0]), (*BLUE, alphas[1])
    pixels = live_and_sketched(squares(tmp_path, [(SQUARE, first), (SQUARE / 2, later)]), leeway=0.03)
    assert at(pixels, 0, 0) == over(later, first) and at(pixels, 0.6, 0) == over(first)


def test_layers_past_those_that_are_sorted_still_cover(tmp_path):
    colors = [(*GREEN, 0.05)] * (MAX_LAYERS + 9)
    graph = squares(tmp_path, [(SQUARE - (0, 0, n), each) for n, each in enumerate(colors)])
    assert at(live_and_sketched(graph), 0, 0) == over(*colors)


@pytest.mark.parametrize(("mode", "layers"), [("line_strip", 1), ("points", 2)])
def test_a_stroke_is_even_at_its_joints_but_points_pile_up(mode, layers):
    graph = graph_of(f"""
    m: {{type: vertices, values: {{points: [[0, 0], [0.8, 0], [0.8, 0.05]]}}}}
    drawn: {{type: draw_as, values: {{mode: {mode}, size: 0.3}}, wires: {{mesh: m}}}}
    out: {{type: output, values: {{color: "#ff000066"}}, wires: {{mesh: drawn}}}}
    """)
    assert at(live_and_sketched(graph, leeway=0.005), 0.8, 0) == over(*[(*RED, 0.4)] * layers)


def test_no_pixel_depends_on_how_the_picture_is_cut_into_strokes(tmp_path, monkeypatch):
    layers = [(SQUARE / 3, (*RED, 0.5)), (SQUARE / 2, (*GREEN, 1)), (SQUARE / 3 + (0, 0.5, 1), (*BLUE, 0.3))]
    whole = shadergraph.render(squares(tmp_path, layers), (64, 64))
    monkeypatch.setattr("shadergraph.drawing.offscreen._FIRST_STROKE_PIXELS", 64)
    monkeypatch.setattr("shadergraph.drawing.offscreen._MOST_GROWTH", 1)
    assert np.array_equal(shadergraph.render(squares(tmp_path, layers), (64, 64)), whole)
