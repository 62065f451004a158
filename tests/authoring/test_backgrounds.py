"""A painter that is wired to a port that needs alpha loses its default background."""

import pytest
from pictures import at, graph_of, numbers_of

from shadergraph.authoring import wiring
from shadergraph.authoring.arranging import with_places
from shadergraph.authoring.draft import Draft
from shadergraph.document.graph import Link, Wire

DISC = "disc: {type: circle, values: {radius: 0.3}}\nball: {type: sphere, values: {radius: 0.3}}\n"
GROUP = """
groups:
  badge:
    nodes:
      dot: {type: circle}
      paint: {type: fill, wires: {shape: dot}}
      picture: {type: group_output, wires: {value: paint}}
"""


def joined(nodes, *pairs):
    draft = Draft.of(with_places(graph_of(f"{DISC}{nodes}\nout: {{type: output, wires: {{color: it}}}}", GROUP)))
    for source, reader in pairs:
        draft = wiring.connect_to_node(draft, Link(source), reader)
    return draft


def corner_alpha(draft):
    return numbers_of(draft.graph, (8, 8))[0, 0, 3]


@pytest.mark.parametrize("reader", ["outline", "blur", "motion_blur", "radial_blur", "layers", "opacity"])
@pytest.mark.parametrize("painter", ["fill", "bevel", "stroke", "shadow", "inner_shadow", "glow", "raymarch"])
def test_nothing_shows_far_from_the_shape(painter, reader):
    shape = "ball" if painter == "raymarch" else "disc"
    draft = joined(f"a: {{type: {painter}, wires: {{shape: {shape}}}}}\nit: {{type: {reader}}}", ("a", "it"))
    assert corner_alpha(draft) < 0.001


@pytest.mark.parametrize("order", [1, -1])
def test_it_is_found_through_other_nodes_whichever_wire_comes_last(order):
    nodes = "under: {type: shadow, wires: {shape: disc}}\na: {type: fill, wires: {shape: disc, background: under}}\n"
    nodes += "moved: {type: move}\ndot: {type: reroute, wires: {input: moved}}\nit: {type: outline}"
    draft = joined(nodes)
    for source, reader in [("a", "moved"), ("dot", "it")][::order]:
        draft = wiring.connect(draft, Wire(Link(source), reader, "input", 0))
    assert corner_alpha(draft) == 0


@pytest.mark.parametrize("source", ["a", "disc"])
def test_a_group_or_a_bare_shape_gets_its_outline(source):
    draft = joined("a: {type: badge}\nit: {type: outline, values: {width: 0.4}}", (source, "it"))
    assert at(255 * numbers_of(draft.graph, (32, 32)), 0.6, 0)[:3] == pytest.approx((255, 197, 61), abs=1)
    assert corner_alpha(draft) == 0


@pytest.mark.parametrize(
    ("nodes", "pair"),
    [
        ('a: {type: fill, values: {background: "#003366"}}\nit: {type: outline}', ("a", "it")),
        ("a: {type: fill}\nit: {type: outline, wires: {input: a}}", ("disc", "a")),
        ("a: {type: fill}\nit: {type: adjust_hsv}", ("a", "it")),
    ],
    ids=["chosen", "stored", "not needed"],
)
def test_other_backgrounds_stay(nodes, pair):
    assert corner_alpha(joined(nodes, pair)) == 1
