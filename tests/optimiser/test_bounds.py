"""The optimiser finds a box around each shape of the library, and keeps it through the nodes that change shapes."""

import numpy as np
import pytest
from pictures import showing
from scenery import FIGURES

from shadergraph.optimiser.odds import Odds
from shadergraph.targets.export import generate
from shadergraph.targets.live import LiveShader

ENDLESS = ("ground", "plane")
CHANGES = {
    "cut": "shape: a, holes: [b]",
    "groove": "shape: a, guides: [b]",
    "intersect": "shape: a, bounds: [b]",
    "morph": "a: a, b: b",
    **dict.fromkeys(["exclude", "metaballs", "smin", "union", "weld"], "shapes: [a, b]"),
    **dict.fromkeys(["displace", "elongate", "grow", "onion", "recolor", "shell"], "shape: a"),
    **dict.fromkeys(["bulge", "coil", "flare", "mirror", "move", "pixelate", "place", "rotate", "scale"], "input: a"),
    **dict.fromkeys(["skew", "squash", "warp", "wave"], "input: a"),
}


@pytest.fixture
def extents(monkeypatch):
    """How far from the origin the box around the node called `part` goes: in a live shader, and in an export."""
    found, of_boxes = [], Odds.of_boxes

    def noting(odds, boxes, *others):
        found.append(np.abs(odds._usual([end for span in boxes[-1] for end in span[:2]])).max())
        return of_boxes(odds, boxes, *others)

    def measured(nodes, is_3d):
        ball, view = ("sphere", "raymarch") if is_3d else ("circle", "fill")
        blend = f"ball: {{type: {ball}}}\nblend: {{type: smin, values: {{k: 0.01}}, wires: {{shapes: [ball, part]}}}}"
        graph = showing(f"{nodes}\n{blend}\nit: {{type: {view}, wires: {{shape: blend}}}}")
        for make in (LiveShader, generate):
            found.clear()
            make(graph)
            yield min(found)  # Lighting reads a shape from further off than the eye does.

    monkeypatch.setattr(Odds, "of_boxes", noting)
    return measured


@pytest.mark.parametrize(("type", "is_3d"), [(type, is_3d) for is_3d, types in FIGURES.items() for type in types])
def test_a_shape_has_bounds_unless_it_is_endless(extents, type, is_3d):
    assert [each < 0.8 for each in extents(f"part: {{type: {type}}}", is_3d)] == [type not in ENDLESS] * 2


@pytest.mark.parametrize("type", CHANGES)
def test_a_changed_shape_keeps_its_bounds(extents, type):
    nodes = f"a: {{type: star}}\nb: {{type: heart}}\npart: {{type: {type}, wires: {{{CHANGES[type]}}}}}"
    assert max(extents(nodes, is_3d=False)) < 1


@pytest.mark.parametrize("type", ["extrude", "inflate", "revolve", "slice"])
def test_bounds_last_from_one_space_to_the_other(extents, type):
    nodes = f"a: {{type: {'cone' if type == 'slice' else 'star'}}}\npart: {{type: {type}, wires: {{shape: a}}}}"
    assert max(extents(nodes, is_3d=type != "slice")) < 0.8


def test_mirrors_of_mirrors_keep_their_bounds(extents):
    nodes = """a: {type: cone, values: {center: [0.5, 0.5, 0]}}
b: {type: mirror, values: {angle: 90}, wires: {input: a}}
part: {type: mirror, wires: {input: b}}"""
    assert all(1 < each < 1.3 for each in extents(nodes, is_3d=True))
