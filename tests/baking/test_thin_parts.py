"""What is thinner than a cell is baked whole, or else named."""

import numpy as np
import pytest
import trimesh
from pictures import showing

import shadergraph


def ball_with(part):
    return showing(f"ball: {{type: sphere}}\npart: {part}\nit: {{type: union, wires: {{shapes: [ball, part]}}}}")


def rod(end, radius):
    return f"{{type: capsule, values: {{start: [0, 0, 0], end: {end}, radius: {radius}}}}}"


@pytest.mark.parametrize("tip", [[0, 1.3, 0], [0.7, 0.8, -0.75]])
def test_an_aerial_is_baked_whole_by_default(tip, caplog):
    mesh = shadergraph.bake(ball_with(rod(tip, 0.006)))
    assert trimesh.Trimesh(mesh.vertices, mesh.triangles).body_count == 1 and not caplog.text
    assert np.linalg.norm(mesh.vertices - tip, axis=1).min() < 0.012


@pytest.mark.parametrize(
    ("part", "resolution", "corners", "thickness"),
    [
        (rod([0.3, 1.3, 0.2], 0.006), 64, [[0.1, 0.5, 0.1], [0.3, 1.3, 0.2]], 0.012),
        (rod([0.9, 0.9, 0], 0.0005), None, [[0.35, 0.35, 0], [0.9, 0.9, 0]], 0.001),
        ("{type: sphere, values: {center: [0.4, 0.45, 0.4], radius: 0.001}}", None, [[0.4, 0.45, 0.4]] * 2, 0.002),
        ("{type: sphere, values: {center: [2, 0, 1], radius: 0.003}}", None, [[2, 0, 1]] * 2, 0.006),
        ("{type: cube, values: {size: [2, 0.002, 2], rounding: 0}}", 64, [[-1, 0, -1], [1, 0, 1]], 0.002),
    ],
    ids=["aerial", "hair", "speck", "far speck", "sheet"],
)
def test_what_the_grid_cannot_hold_is_named_with_its_place_and_thickness(part, resolution, corners, thickness, caplog):
    mesh = shadergraph.bake(ball_with(part), resolution=resolution)
    [found] = mesh.thin_parts
    assert np.array(found.box) == pytest.approx(np.array(corners), abs=0.1)
    assert found.thickness == pytest.approx(thickness, rel=0.15)
    assert str(found) in caplog.text and str(found) in mesh.remark


@pytest.mark.parametrize(
    "shape", ["sphere", "cone, values: {rounding: 0}", "cube, values: {rounding: 0, angles: [20, 30, 10]}"]
)
def test_sharp_edges_are_not_thin_parts(shape):
    assert not shadergraph.bake(showing(f"it: {{type: {shape}}}"), resolution=48).thin_parts


def test_the_box_holds_specks_that_noise_tore_off():
    graph = showing("""
    ball: {type: sphere}
    bumps: {type: simplex_noise, values: {scale: 5, seed: 1}}
    it: {type: displace, values: {amount: 0.8}, wires: {shape: ball, field: bumps}}
    """)
    roomy = shadergraph.bake(graph, resolution=128, box=(-1.3, -1.3, -1.3, 1.3, 1.3, 1.3))
    assert shadergraph.bake(graph, resolution=8).box.distances(roomy.vertices).max() < 0
