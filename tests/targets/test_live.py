"""A live shader draws the same however it was come by: afresh, from an earlier one's memory, or with values folded."""

from random import Random

import pytest
from pictures import difference, gpu_colors, showing
from scenery import Scenery
from scenes import blob

import shadergraph
from shadergraph import ShadergraphError
from shadergraph.compiler import lowering
from shadergraph.document.edits import set_value, set_wires
from shadergraph.document.graph import Link
from shadergraph.files import NODES
from shadergraph.targets import live
from shadergraph.targets.live import Frame, LiveShader

FRAME = Frame((64, 40), 1.5, (0.2, 0.1))


def assert_alike(*shaders):
    assert difference(*(gpu_colors(each, FRAME).clip(0, 1) for each in shaders)) <= 1 / 255


def rewired(graph, id, port, *sources):
    return graph.with_sheet(None, set_wires(graph.main, id, port, tuple(map(Link, sources))))


@pytest.fixture
def lowered(monkeypatch):
    """The type of each node as it is lowered."""
    types, lower_node = [], lowering.lower_node
    monkeypatch.setattr(lowering, "lower_node", lambda *given: types.append(given[1].type) or lower_node(*given))
    return types


def test_an_edit_lowers_only_what_it_changes(lowered):
    graph = blob(8)[0]
    edited, memory = rewired(graph, "ball2", "center", "wave1"), LiveShader(graph).memory
    lowered.clear()
    shader = LiveShader(edited, memory=memory)
    assert sorted(lowered) == ["circle", "mask", "mix", "output", "sin", "smin"]
    assert_alike(shader, LiveShader(edited))
    edited = edited.with_sheet(None, set_value(edited.main, "ball5", "radius", 0.6))
    assert shader.adopt(edited)
    assert_alike(shader, LiveShader(edited))


@pytest.mark.parametrize("seed", [0, 2, 3])
def test_a_row_of_random_edits_draws_as_a_fresh_shader_does(seed):
    random, graph = Random(seed), Scenery(seed).graph()
    shader, drawn = LiveShader(graph), 0
    while drawn < 3:
        wire = random.choice([*graph.main.wires()])
        edited = rewired(graph, wire.node, wire.port, *random.sample([*graph.main.nodes], random.randint(0, 1)))
        if not shadergraph.check(edited) and (fresh := LiveShader(edited)).source != LiveShader(graph).source:
            graph, shader, drawn = edited, LiveShader(edited, memory=shader.memory), drawn + 1
            assert_alike(shader, fresh)


def test_a_value_that_changes_its_kind_is_not_remembered():
    old, new = (showing(f"it: {{type: abs, values: {{x: {x}}}}}") for x in ("0.5", "[0.5, 1]"))
    assert_alike(LiveShader(new, memory=LiveShader(old).memory), LiveShader(new))


def test_a_refusal_never_names_a_node_that_is_gone():
    def graph(first, count):
        loops = "{type: scatter, values: {count: %d}, wires: {input: %s}}"
        return showing(f"ball: {{type: circle}}\n{first}: {loops % (1024, 'ball')}\nit: {loops % (count, first)}")

    with pytest.raises(ShadergraphError, match="node 'new'"):
        LiveShader(graph("new", 1024), memory=LiveShader(graph("old", 1)).memory)


def test_memory_does_not_grow_with_the_edits():
    graph, memory, sizes = blob(6)[0], None, []
    for n in range(36):
        graph = rewired(graph, f"ball{n % 6}", "center", f"wave{n // 6}")
        memory = LiveShader(graph, memory=memory).memory
        sizes.append(len(memory.build._values))
    assert min(sizes[10:]) <= sizes[0] < max(sizes)


@pytest.mark.parametrize("name", ["fire", "health_bar", "metaballs", "phong", "swarm", "vertex_colors"])
def test_folding_keeps_the_picture_and_lowers_nothing_again(name, monkeypatch, lowered):
    graph = shadergraph.load(NODES.parent / "graphs" / f"{name}.yaml")
    plain, once = LiveShader(graph), len(lowered)
    monkeypatch.setattr(live, "MOST_LIVE_FLOATS", 0)
    folded = LiveShader(graph)
    assert folded.folded and folded.source != plain.source and len(lowered) == 2 * once
    assert_alike(folded, plain)
