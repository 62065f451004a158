"""A new node that is wired into a port gives that port's value, or stays near it."""

import numpy as np
import pytest
from pictures import graph_of, numbers_of

from shadergraph.authoring import wiring
from shadergraph.authoring.arranging import with_places
from shadergraph.authoring.draft import Draft
from shadergraph.authoring.initial_values import starting_from_port
from shadergraph.document import edits
from shadergraph.document.graph import Link, Wire

# Each reader shows what arrives at one of its ports as a colour.
READERS = {
    "float": ("combine, values: {x: 0.7}", "x", [0.7]),
    "vec2": ("add, values: {a: [0.3, -0.6]}", "a", [0.3, -0.6]),
    "vec3": ("add, values: {a: [0.3, -0.6, 0.2]}", "a", [0.3, -0.6, 0.2]),
    "color": ('adjust_hsv, values: {input: "#3366cc"}', "input", [0.2, 0.4, 0.8, 1]),
}
GENERAL = "keyframes oscillate pulse ease parameter constant add subtract multiply divide mix min max clamp remap"
EXACT = {
    "float": f"{GENERAL} select patrol list negate pow sqrt exp log abs mod ping_pong spin reroute",
    "vec2": f"{GENERAL} select patrol list vector from_polar rotate_vector bounce",
    "vec3": f"{GENERAL} patrol combine.xyz",
    "color": f"{GENERAL} color hsv adjust_hsv oklab_mix opacity blend layers combine contrast invert",
}


def wired(source, reader, port, rest="", shown="it"):
    type, _, output = source.partition(".")
    nodes = f"new: {{type: {type}}}\nit: {{type: {reader}}}\nout: {{type: output}}\n{rest}"
    draft, wire = Draft.of(with_places(graph_of(nodes))), Wire(Link("new", output), "it", port, 0)
    draft = wiring.connect(starting_from_port(draft, wire), wire)
    return wiring.connect(draft, Wire(Link(shown), "out", "color", 0))


@pytest.mark.parametrize(("kind", "source"), [(kind, each) for kind in EXACT for each in EXACT[kind].split()])
def test_a_node_starts_at_the_ports_value(kind, source):
    reader, port, value = READERS[kind]
    shown = numbers_of(wired(source, reader, port).graph, (1, 1))[0, 0].clip(max=1)
    assert shown[: len(value)] == pytest.approx(value, abs=1e-6)


@pytest.mark.parametrize("source", ["keyframes", "oscillate", "pulse", "ease", "patrol", "orbit", "wiggle", "bounce"])
def test_an_animated_size_moves_and_never_vanishes(source):
    graph = wired(source, "box, values: {size: [0.4, 0.2]}", "size", shown="new").graph
    sizes = np.array([numbers_of(graph, (1, 1), time)[0, 0, :2] for time in np.arange(0, 6, 0.23)])
    assert (sizes >= [0.19, 0.09]).all() and (sizes <= [0.8, 0.4]).all() and np.ptp(sizes[:, 1]) > 0.05


def test_a_flat_value_keeps_its_depth_in_3d():
    rest = "ball: {type: sphere}\nscene: {type: raymarch, wires: {shape: it}}"
    draft = wired("keyframes", "squash, values: {factor: [1.2, 0.8]}, wires: {input: ball}", "factor", rest, "scene")
    assert draft.sheet.nodes["new"].values["low"] == (1.2, 0.8, 1)


def test_a_sun_shines_from_where_the_light_did():
    graph = wired("sun", "phong, values: {light: [2, 1, -2]}", "light", shown="new").graph
    assert numbers_of(graph, (1, 1))[0, 0, :3] == pytest.approx([2 / 3, 1 / 3, -2 / 3])


def test_a_node_that_was_set_up_or_is_in_use_is_left_alone():
    draft = Draft.of(with_places(graph_of("new: {type: oscillate}\nit: {type: circle}\nother: {type: circle}")))
    for sheet in (
        edits.set_value(draft.sheet, "new", "high", 2.0),
        edits.set_wires(draft.sheet, "other", "radius", [Link("new")]),
    ):
        assert starting_from_port(draft.with_sheet(sheet), Wire(Link("new"), "it", "radius", 0)).sheet == sheet
