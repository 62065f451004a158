import os
import re
import stat
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
import yaml
from fuzzing import some_graph, try_graph
from hypothesis import given
from hypothesis import strategies as st

import shadergraph
from shadergraph import ShadergraphError
from shadergraph.document import clips, edits, exports, groups
from shadergraph.document.clips import Selection
from shadergraph.document.graph import Graph, Link, Node, Note, Sheet
from shadergraph.document.reading import from_text
from shadergraph.document.writing import to_text
from shadergraph.files import EXAMPLES
from shadergraph.notation.literals import Color, Text

TYPED = """\
# My blob.

shadergraph: 1
author: {name: "someone # not a comment", tags: [a, b]}
nodes:  # all of them
  # The big one.
  body:
    type: circle   # round
    values:
      radius: .40
      # color: "#00ff00"
    mood: calm

  glow: {type: from_the_future, values: {ramp: [[0, "#000", smooth], [1, "#fff"]]}, wires: {x: body.edge}}
  out: {type: output}  # the end
  # spare: {type: circle}

layout:
  body: [220, 0]  # top left
# That is all.
"""


def edited(text, edit):
    graph = from_text(text)
    return to_text(graph.with_sheet(None, edit(graph.main)))


@pytest.mark.parametrize(
    "text", [TYPED, TYPED.replace("\n", "\r\n"), *(path.read_text() for path in EXAMPLES.glob("*.yaml"))]
)
def test_an_unedited_file_saves_to_the_same_bytes(text):
    assert to_text(from_text(text)) == text


def test_an_edit_rewrites_its_node_alone_and_keeps_its_comments_and_unknown_keys():
    text = edited(TYPED, lambda sheet: edits.set_value(sheet, "body", "radius", 0.5))
    old = TYPED[TYPED.index("  body:\n") : TYPED.index("\n  glow")]
    new = '  # round\n  # color: "#00ff00"\n  body: {type: circle, values: {radius: 0.5}, mood: calm}\n'
    assert text == TYPED.replace(old, new)
    assert to_text(from_text(text)) == text


def test_an_edited_node_of_unknown_type_loses_nothing():
    text = edited(TYPED, lambda sheet: edits.rename(sheet, {"glow": "halo"}))
    assert yaml.safe_load(text)["nodes"]["halo"] == yaml.safe_load(TYPED)["nodes"]["glow"]


def test_moving_a_node_touches_only_the_layout():
    assert edited(TYPED, lambda sheet: edits.move(sheet, {"body": (1, 2)})) == TYPED.replace("[220, 0]", "[1, 2]")


ANCHORED = """\
shadergraph: 1
nodes:
  a: &ball {type: circle}  # first
  b: {<<: *ball, values: {radius: 1}}
  c:
    type: uv
"""


def test_anchors_and_merges_stay_as_typed_until_an_edit_would_change_what_they_mean():
    assert from_text(ANCHORED).main.nodes["b"] == Node("circle", {"radius": 1.0})
    assert edited(ANCHORED, lambda sheet: edits.move(sheet, {"a": (1, 2)})) == ANCHORED + "layout:\n  a: [1, 2]\n"
    saved = edited(ANCHORED, lambda sheet: edits.change(sheet, "a", type="ring"))
    assert saved == ANCHORED.replace("&ball {type: circle}", "{type: ring}").replace("<<: *ball", "type: circle")


def test_a_type_in_other_letter_case_stays_as_typed_until_a_group_takes_that_name():
    graph = from_text(text := "shadergraph: 1\nnodes:\n  a: {type: Circle}\n")
    assert to_text(graph) == text
    assert from_text(to_text(graph.with_sheet("Circle", Sheet()))).main.nodes["a"].type == "circle"


def test_the_values_that_an_edit_did_not_touch_keep_their_spelling():
    values = '{code: "007", word: "on", big: 12345678901234567891, tint: "#FFF", small: .50}'
    text = f"shadergraph: 1\nnodes:\n  a: {{type: later, values: {values}}}\n"
    assert edited(text, lambda sheet: edits.rename(sheet, {"a": "b"})) == text.replace("  a:", "  b:")


EVERYWHERE = """\
shadergraph: 1
k1: v1
picture: {loop: 2, k2: v2}  # c1
exports:
  a.frag: {target: glsl330, k3: v3}  # c2
nodes:
  <<: {merged: {type: uv}}  # c3
  a: {type: g, k4: [v4], values: {k5: {k6: v6}}}  # c4
  b: {type: d}
 # c5
layout:
  # c6
  a: [0, 0]  # c7
  b: [0, 99]
  merged: [0, 199]
notes:
  n: {text: hello, box: [0, 0, 9, 9], k7: v7}  # c8
groups:
  # c9
  g:  # c10
    k8: v8
    nodes:
      o: {type: group_output}
   # c11
definitions:
  d: {outputs: {r: float}, body: r = 1.0;, k9: v9}  # c12
"""


def test_comments_and_unknown_keys_at_every_level_survive_an_edit_to_everything():
    graph = groups.rename_group(from_text(EVERYWHERE), "g", "h")
    graph = replace(graph, picture=replace(graph.picture, loop=3.0))
    graph = exports.remember(graph, exports.Destination(Path("a.frag"), "love"))
    graph = graph.with_sheet(None, edits.shift(edits.rename(graph.main, {"a": "z"}), ["z"], ["n"], (5, 5)))
    graph, _ = groups.group(graph, None, Selection(frozenset("b"), frozenset("n")))
    saved = to_text(graph)
    assert sorted(re.findall(r"\b[ckv]\d+", saved)) == sorted(re.findall(r"\b[ckv]\d+", EVERYWHERE))
    assert from_text(saved) == graph and to_text(from_text(saved)) == saved


@pytest.mark.parametrize(
    "text",
    [
        "shadergraph: 1\nnodes: {  # one\n  a: {type: uv},  # two\n  b: {type: uv}}  # three\n",
        "shadergraph: 1  # one\nnodes:\n  a: {type: uv}  # two\n...\n   # three\n",
        "--- # one\nshadergraph: 1\nnodes:\n  a:\n    type: uv\n    doc: |  # two\n      # text\n... # three\n",
    ],
)
def test_comments_in_odd_places_survive_an_edit_and_then_stay_put(text):
    saved = edited(text, lambda sheet: edits.change(sheet, "a", muted=True))
    assert [saved.count(f"# {word}") for word in ("one", "two", "three")] == [1, 1, 1]
    assert to_text(from_text(saved)) == saved


def test_json_is_read_too():
    graph = from_text('{"shadergraph": 1,  # kept\n "nodes": {"a": {"type": "time"}}}')
    assert to_text(graph) == "shadergraph: 1\nnodes:\n  a: {type: time}\n# kept\n"


names = st.text(st.characters(exclude_characters=".", exclude_categories=["Cs"]), min_size=1, max_size=6)
names |= st.sampled_from(["on", "no", "null", "~", "12", "1e3", "丸", "a b", "a: b", "#x", " x", "<<", "-"])
floats = st.floats(-1e30, 1e30)
literals = floats | st.tuples(floats, floats) | st.builds(Color, *[st.integers(0, 255)] * 4)
links = st.lists(st.builds(Link, names, st.sampled_from(["", "x"])), min_size=1, max_size=2).map(tuple)
nodes = st.builds(
    Node,
    names.map(lambda name: f"{name}?"),
    st.dictionaries(names, literals, max_size=2),
    st.dictionaries(names, links, max_size=2),
    st.booleans(),
)
notes = st.builds(Note, st.text(max_size=20), st.tuples(*[floats] * 4), st.booleans())
sheets = st.builds(
    Sheet, *(st.dictionaries(names, each, max_size=3) for each in (nodes, st.tuples(floats, floats), notes))
)


@given(sheets, st.dictionaries(names, sheets, max_size=1))
def test_any_graph_comes_back_whole_and_stable(main, groups):
    text = to_text(Graph(main, groups))
    assert from_text(text) == Graph(main, groups)
    assert to_text(from_text(text)) == text
    assert list(yaml.safe_load(text)["nodes"]) == list(main.nodes)


@given(floats)
def test_any_number_comes_back_to_the_last_digit(number):
    graph = Graph(Sheet({"a": Node("add", {"a": number})}))
    assert from_text(to_text(graph)).main.nodes["a"].values["a"] == number


def test_numbers_are_saved_as_typed():
    text = to_text(Graph(Sheet({"a": Node("add", {"a": 0.123456789, "b": 1e-7})})))
    assert "0.123456789" in text
    assert yaml.safe_load(text)["nodes"]["a"]["values"] == {"a": 0.123456789, "b": 1e-7}


def test_any_text_with_slips_is_refused_or_is_saved_whole():
    outcomes = [try_graph(some_graph(Random(seed))) for seed in range(200)]
    assert 100 < sum(outcomes) < 190


@given(st.binary() | st.text().map(lambda text: f"shadergraph: 1\nnodes:\n  {text}".encode(errors="replace")))
def test_any_bytes_are_refused_or_are_saved_whole(tmp_path_factory, content):
    (path := tmp_path_factory.getbasetemp() / "any.yaml").write_bytes(content)
    with suppress(ShadergraphError):
        shadergraph.load(path)
    try_graph(content.decode(errors="replace"))


def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.yaml").write_text(TYPED)
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(ShadergraphError, match=r"a\.yaml: Cannot write it: No space left"):
        shadergraph.save(Graph(), tmp_path / "a.yaml")
    assert [path.read_text() for path in tmp_path.iterdir()] == [TYPED]


def test_a_graph_that_would_not_open_again_is_not_saved(tmp_path):
    (file := tmp_path / "blob.yaml").write_text("precious")
    graph = Graph(Sheet({"photo": Node("image", {"file": Text("caf\udce9.png")})}))  # A name that is not UTF-8.
    with pytest.raises(ShadergraphError, match=r"(?s)would not open again.*caf"):
        shadergraph.save(graph, file)
    assert file.read_text() == "precious" and [*tmp_path.iterdir()] == [file]


def test_saving_keeps_permissions_and_links(tmp_path):
    real, link = tmp_path / "real.yaml", tmp_path / "link.yaml"
    real.write_text(TYPED)
    real.chmod(0o640)
    link.symlink_to(real)
    shadergraph.save(Graph(), link)
    assert link.is_symlink() and shadergraph.load(real) == Graph()
    assert stat.S_IMODE(real.stat().st_mode) == 0o640


def test_twenty_thousand_nodes_open_draw_and_save():
    text = "shadergraph: 1\nnodes:\n  out: {type: output, wires: {color: n19999}}\n"
    text += "".join(f"  n{n}: {{type: uv}}\n" for n in range(20_000))
    graph = from_text(text)
    assert shadergraph.render(graph, (8, 8)).std() > 20 and to_text(graph) == text


def test_pasting_a_node_type_twice_brings_one_copy_of_it():
    def with_own(body):
        definition = f"{{title: Level, summary: A level., outputs: {{result: float}}, body: 'result = {body};'}}"
        return from_text(
            f"shadergraph: 1\nnodes: {{a: {{type: mine}}}}\nlayout: {{a: [0, 0]}}\ndefinitions: {{mine: {definition}}}"
        )

    graph, clip = with_own(1.0), with_own(2.0)
    for _ in range(2):
        graph, _ = clips.paste(graph, None, clip, (0, 0))
    assert len(graph.own_nodes) == len({node.type for node in graph.main.nodes.values()}) == 2
