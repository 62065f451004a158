"""What the editor shows of each kind of value, and what its edits do, without a window."""

import numpy as np
import pytest
from pictures import graph_of, showing

import shadergraph
from shadergraph.authoring import catalogue, coding, mending, tables
from shadergraph.authoring.draft import Draft
from shadergraph.authoring.faces import WIDTH, face, node_size
from shadergraph.authoring.plots import samples
from shadergraph.authoring.rows import row_at
from shadergraph.authoring.searching import search
from shadergraph.document.graph import Graph, Link, Node, Setting, Sheet
from shadergraph.library.definition import Kind
from shadergraph.library.reading import built_in
from shadergraph.notation.literals import Points

KEYS = "[[0.1, 0.2], [0.3, 1], [0.6, 0.25], [0.8, 0.6]]"


@pytest.mark.parametrize("blend", ["smooth", "straight", "stepped"])
@pytest.mark.parametrize(
    ("type", "port", "table", "along"),
    [
        ("curve", "keys", KEYS, "x"),
        ("keyframes", "keys", f"{KEYS}, length: 3", "time"),
        ("ramp", "stops", '[[0.2, "#f00"], [0.5, "#0f08"], [0.9, "#00f"]]', "x"),
    ],
)
def test_a_plot_is_what_the_gpu_draws(type, port, table, along, blend):
    sweep = f"x: {{type: code, values: {{code: uv.x * {3.0 if type == 'keyframes' else 1.0}}}}}"
    graph = showing(
        f"{sweep}\nit: {{type: {type}, values: {{{port}: {table}, blend: {blend}}}, wires: {{{along}: x}}}}"
    )
    plotted = samples(row_at(graph, Setting(None, "it", port)).plot)
    assert np.abs(plotted * 255 - shadergraph.render(graph, (len(plotted), 1))[0]).max() <= 1


def test_every_nodes_fields_lie_inside_it_and_clear_of_each_other():
    draft = Draft.of(Graph(Sheet({type: Node(type) for type in built_in()})))
    for type in built_in():
        shown = face(draft, type)
        boxes = [field.box for index in range(len(shown.rows)) for field in shown.fields(index)]
        assert shown.size == node_size(draft.graph, Node(type))
        for index, (x, y, width, height) in enumerate(boxes):
            assert x >= 0 and width >= 18 and x + width <= WIDTH and y + height <= shown.size[1], type
            assert not any(x < u + w and u < x + width and y < v + h and v < y + height for u, v, w, h in boxes[:index])


@pytest.mark.parametrize(
    ("query", "first"),
    {
        "ball": "circle",
        "lerp": "mix",
        "melt": "smin",
        "circle": "circle",
        "cricle": "circle",
        "noise": "gradient_noise",
        "noise value": "value_noise",
        "blur": "blur",
        "add": "add",
    }.items(),
)
def test_the_search_puts_the_obvious_node_first(query, first):
    offers = catalogue.offers(Draft.of(Graph()))
    assert search(query, offers, lambda offer: offer.names)[0].type == first


@pytest.mark.parametrize("text", ["[[1, 2.5], [3, 4]]", "1, 2.5\n3, 4\n", "1\t2,5\r\n3\t4", "vec2(1, 2.5), vec2(3, 4)"])
def test_a_list_is_pasted_as_files_spreadsheets_and_code_write_it(text):
    assert tables.from_text(text) == Points(((1, 2.5), (3, 4)))


@pytest.mark.parametrize("kind", [Kind.RAMP, Kind.CURVE])
def test_every_preset_survives_copying_and_reversing_twice(kind):
    for preset in tables.presets(kind).values():
        assert tables.from_text(tables.to_text(preset)) == preset == tables.mirrored(tables.mirrored(preset))


CODED = r"""
t: {type: time}
it: {type: code, values: {code: "in float a; in vec2 b; out float x; out float y;", b: [1, 2]}, wires: {a: t}}
out: {type: output, wires: {color: it.y}}
"""


@pytest.mark.parametrize(
    ("code", "wired", "valued", "read", "is_sound"),
    [
        ("in float c; in vec2 d; out float x; out float z;", ["c"], ["d"], "z", True),
        ("in float c; in vec2 b; out float x; out float y = a;", ["c"], ["b"], "y", False),
        ("in flo a; in vec2 b out float x; out fl", ["a"], ["b"], "y", False),
        ("out float x;", [], [], None, True),
        ("in float a; in float b; out float y;", ["a"], [], "y", True),
        ("in float a; in vec2 b = vec2(3.0); out float y;", ["a"], [], "y", True),
    ],
)
def test_wires_and_values_follow_the_ports_of_new_code(code, wired, valued, read, is_sound):
    draft, mistake = coding.recoded(Draft.of(graph_of(CODED)), "it", code)
    node = draft.sheet.nodes["it"]
    assert list(node.wires) == wired and list(node.values) == ["code", *valued]
    assert draft.sheet.nodes["out"].wires.get("color") == (read and (Link("it", read),))
    assert (not mistake) == (not draft.analysis.problems) == is_sound


def test_mending_a_code_node_keeps_the_ports_that_its_code_declares():
    draft = Draft.of(graph_of(CODED.replace("b: [1, 2]", "b: [1, 2], gone: 1")))
    assert mending.mended(draft, "it") == graph_of(CODED).main
