from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pictures import difference, graph_of

import shadergraph
from shadergraph.authoring import arranging, wiring
from shadergraph.authoring.draft import Draft
from shadergraph.document import clips, edits, groups
from shadergraph.document.clips import Selection
from shadergraph.document.graph import Link, Wire
from shadergraph.files import EXAMPLES
from shadergraph.problems import ShadergraphError

GRAPHS = [arranging.with_places(shadergraph.load(path)) for path in sorted(EXAMPLES.glob("*.yaml"))]
EYES = arranging.with_places(shadergraph.load(Path(__file__).parents[1] / "graphs" / "eyes.yaml"))


def picture(graph):
    return shadergraph.render(graph, (48, 48), time=1.3, mouse=(0.3, 0.2))


@given(st.sampled_from(GRAPHS), st.data())
def test_grouping_any_nodes_and_ungrouping_them_keeps_the_picture(graph, data):
    ids = data.draw(
        st.sets(st.sampled_from(sorted(graph.main.nodes.keys() - {"out", *graph.parameters()})), min_size=1, max_size=4)
    )
    grouped, id = groups.group(graph, None, Selection.of(*ids))
    assume(not wiring.loop_through(grouped.main, id))
    assert difference(picture(grouped), picture(graph)) == 0
    assert groups.ungroup(grouped, None, id)[0].main.nodes == graph.main.nodes


def test_ungrouping_keeps_the_values_that_the_use_had():
    one, _ = groups.ungroup(EYES, None, "left")
    both, _ = groups.ungroup(one, None, "right")
    assert "eye" in one.groups and not both.groups and difference(picture(both), picture(EYES)) == 0


def test_a_pasted_group_is_shared_when_it_is_the_same_and_renamed_when_it_differs():
    clip = clips.copy(EYES, None, Selection.of("left"))
    assert list(clips.paste(EYES, None, clip, (0, 0))[0].groups) == ["eye"]
    graph = EYES.with_sheet("eye", edits.set_value(EYES.groups["eye"], "pupil", "radius", 0.5))
    for _ in range(2):
        graph, pasted = clips.paste(graph, None, clip, (0, 0))
        assert list(graph.groups) == ["eye", "eye2"] and graph.main.nodes[min(pasted.nodes)].type == "eye2"


@pytest.mark.parametrize("graph", GRAPHS)
def test_automatic_layout_runs_left_to_right_without_overlaps(graph):
    sheet = arranging.lay_out(graph, graph.main, graph.main.nodes)
    boxes = [arranging.box_of(graph, sheet, id) for id in sheet.nodes]
    assert all(sheet.layout[wire.source.node][0] < sheet.layout[wire.node][0] for wire in sheet.wires())
    assert not any(a[0] == b[0] and a[1] <= b[1] < a[1] + a[3] for a in boxes for b in boxes if a is not b)


def test_nodes_without_a_place_go_under_the_others_even_in_a_loop():
    nodes = "a: {type: time}\nb: {type: abs, wires: {x: c}}\nc: {type: abs, wires: {x: b}}"
    layout = arranging.with_places(graph_of(nodes, "layout: {a: [5, 5]}")).main.layout
    assert layout["a"] == (5, 5) and layout["b"] != layout["c"] and min(layout["b"][1], layout["c"][1]) > 60


@pytest.mark.parametrize("graph", [graph for graph in GRAPHS if graph.file.stem in ("metaballs", "smiley", "dissolve")])
def test_a_port_that_does_not_light_up_refuses_the_wire(graph):
    draft, refused = Draft.of(graph), 0
    for source in [id for id in graph.main.nodes if draft.definition(id).sockets][::3]:
        fitting = wiring.Fitting(draft, source)
        for id in graph.main.nodes:
            for port in draft.definition(id).inputs:
                if not fitting.fits(Link(source), id, port):
                    refused += 1
                    with pytest.raises(ShadergraphError):
                        wiring.connect(draft, Wire(Link(source), id, port))
    assert refused > 10


def test_many_copies_take_the_lowest_free_numbers():
    graph = arranging.with_places(graph_of("a: {type: time}\na3: {type: time}\na5: {type: time}\nb: {type: time}"))
    _, copies = clips.duplicate(graph, None, Selection.of("a", "a3", "a5", "b"), (9, 9))
    assert copies.nodes == {"a2", "a4", "a6", "b2"}


@pytest.mark.parametrize("graph", [each for each in GRAPHS if any(note.is_frame for note in each.main.notes.values())])
def test_a_frame_still_holds_its_nodes_after_a_layout(graph):
    arranged = arranging.lay_out(graph, graph.main, graph.main.nodes)
    for id in (id for id, note in graph.main.notes.items() if note.is_frame):
        before, after = (arranging.inside(graph, each, [each.notes[id].box]).nodes for each in (graph.main, arranged))
        assert before and before <= after


def test_ungrouping_leads_wires_and_values_through_ports_that_are_wired_to_each_other():
    inner = (
        "{a: {type: group_input}, b: {type: group_input, values: {value: 2}}, "
        "x: {type: group_output, wires: {value: a}}, y: {type: group_output, wires: {value: b}}}"
    )
    nodes = "t: {type: time}\nuse: {type: pipe, wires: {a: t}}\nsum: {type: add, wires: {a: use.x, b: use.y}}"
    graph = arranging.with_places(graph_of(nodes, f"groups: {{pipe: {{nodes: {inner}}}}}"))
    left = groups.ungroup(graph, None, "use")[0].main.nodes
    assert [*left] == ["t", "sum"] and left["sum"].wires == {"a": (Link("t"),)} and left["sum"].values == {"b": 2}
