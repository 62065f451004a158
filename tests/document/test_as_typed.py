"""Files as people type them: each draws the clean file's picture, or gets a message with the line, node and cause."""

import codecs
import shutil

import numpy as np
import pytest
from pictures import SIZE

import shadergraph
from shadergraph import ShadergraphError
from shadergraph.authoring import arranging, mending
from shadergraph.authoring.draft import Draft
from shadergraph.cli.main import main
from shadergraph.document import edits
from shadergraph.document.images import STAND_IN
from shadergraph.document.reading import from_text
from shadergraph.document.writing import to_text
from shadergraph.notation.literals import Text

CLEAN = """\
shadergraph: 1
nodes:
  tint: {type: parameter, values: {value: "#ff6633"}}
  body:
    type: circle
    values:
      radius: 0.5
      color: "#33aaff"
  drop: {type: circle, values: {radius: 0.25, center: [0.5, 0.5]}, wires: {color: tint}}
  blob: {type: smin, values: {k: 0.5}, wires: {shapes: [body, drop.shape]}}
  paint: {type: fill, wires: {shape: blob}}
  out: {type: output, wires: {color: paint}}
"""


def changed(*pairs, text=CLEAN):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.fixture
def file(tmp_path):
    def file(content):
        (path := tmp_path / "a.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return file


VARIANTS = {
    "crlf": changed("\n", "\r\n"),
    "cr": changed("\n", "\r"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16 le": codecs.BOM_UTF16_LE + changed("\n", "\r\n", "body", "体").encode("utf-16-le"),
    "utf-16 be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "no last line end": CLEAN.rstrip(),
    "markers": f"%YAML 1.1\n---\n{CLEAN}...\n",
    "wide indent": changed("  ", "    "),
    "fenced": f"Here it is:\n\n```yaml\n{CLEAN}```\nHave fun!",
    "no-break spaces": changed(" ", "\xa0"),
    "wide spaces": changed(": ", ":\u3000"),
    "5e-1": changed("0.5", "5e-1"),
    ".5": changed("0.5", ".5"),
    "+.50": changed("0.5", "+.50"),
    "quoted numbers": changed("0.5", '"0.5"', ": 1", ': "1"'),
    "tight commas": changed("0.5, 0.5", "0.5,0.5"),
    "type case": changed("circle", "Circle", "smin", "SMIN", "output", "Output", "parameter", "PARAMETER"),
    "full width": changed("fill", "ｆｉｌｌ"),  # noqa: RUF001
    "port case": changed("radius", "Radius", "color", "COLOR", "shapes", "Shapes", ".shape", ".Shape"),
    "hex case": changed("ff6633", "FF6633", "33aaff", "33AaFf"),
    "short hex": changed("ff6633", "f63", "33aaff", "3AF"),
    "odd ids": changed("tint", "on", "body", "12", "drop", "しずく", "blob", "null", "paint", "1e3"),
    "anchors": changed("radius: 0.5", "radius: &half 0.5", "[0.5, 0.5]", "[*half, *half]", "k: 0.5", "k: *half"),
    "merge": changed("body:\n", "body: &ball\n", "drop: {type: circle,", "drop: {<<: *ball,"),
    "own types": changed("type: circle\n", "type: my ball\n", "type: fill", "type: PAINTER", "radius: 0.5", "SIZE: 0.5")
    + """\
groups:
  My_Ball:
    nodes:
      Size: {type: Group Input}
      Color: {type: group-input}
      it: {type: Code, values: {Code: "in float R; in color C; out Shape S; S = Shape(length(p) - R, C);"},
           wires: {r: Size, c: Color}}
      shape: {type: GROUP_OUTPUT, wires: {Value: it.s}}
  painter:
    nodes:
      shape: {type: group_input}
      f: {type: fill, wires: {shape: shape}}
      o: {type: group_output, wires: {value: f}}
""",
}


@pytest.mark.parametrize("content", VARIANTS.values(), ids=VARIANTS)
def test_a_variant_draws_the_clean_picture_and_again_once_saved(content, file):
    clean, graph = shadergraph.render(from_text(CLEAN), SIZE), shadergraph.load(path := file(content))
    assert shadergraph.check(graph) == [] and clean.std() > 20
    assert np.array_equal(shadergraph.render(graph, SIZE), clean)
    shadergraph.save(graph, path)
    assert shadergraph.load(path) == graph


def test_paths_may_hold_spaces_and_accents(tmp_path):
    (folder := tmp_path / "Mes créations (copie 2)" / "絵").mkdir(parents=True)
    shutil.copy(STAND_IN, folder / "été 10.00\u202fAM.png")
    nodes = "a: {type: image, values: {file: NAME}}, out: {type: output, wires: {color: a}}"
    text = f"shadergraph: 1\nnodes: {{{nodes}}}"
    (folder / "à moi.YAML").write_bytes(text.replace("NAME", "été 10.00\u202fAM.png").encode())
    expected = shadergraph.render(from_text(text.replace("NAME", '""')), SIZE)
    assert np.array_equal(shadergraph.render(shadergraph.load(folder / "à moi.YAML"), SIZE), expected)
    assert main(["render", str(folder / "à moi.YAML"), "-o", str(folder / "à toi.png")]) == 0


def test_a_no_break_space_in_a_text_stays():
    node = from_text('shadergraph:\xa01\nnodes: {a: {type: x, values: {t: "a,\xa0b", u: c\xa0d}}}').main.nodes["a"]
    assert node.values == {"t": Text("a,\xa0b"), "u": Text("c\xa0d")}


CONFLICT = "<<<<<<< HEAD\n      radius: 0.5\n=======\n      radius: 0.6\n>>>>>>> main\n"
OPENS = {
    "0,5": (changed("radius: 0.5", "radius: 0,5"), 7, "body", "Write decimals with a dot, as in 0.5."),
    "0,5 in braces": (changed("k: 0.5", "k: 0,5"), 10, "blob", "Write decimals with a dot, as in 0.5."),
    "0,5 twice": (changed("0.25, center: [0.5, 0.5]", "0,5, center: 0,5"), 9, "drop", "decimals with a dot"),
    "0,5 in a list": (changed("[0.5, 0.5]", "[0,5, 0,5]"), 9, "drop", "Write decimals with a dot"),
    "2,5 for the loop": (CLEAN + "picture: {loop: 2,5}", 13, None, "Write decimals with a dot"),
    "bare colour": (changed('"#33aaff"', "#33aaff"), 8, "body", "A colour needs quotes"),
    "bare colour in braces": (changed('"#ff6633"', "#ff6633"), 3, "tint", 'needs quotes, as in "#ff6633"'),
    "bare colour at the end": (changed("paint}}", "paint}, values: {color: #fff}}"), 12, "out", "needs quotes"),
    "curly quotes": (changed('"#33aaff"', "“#33aaff”"), 8, "body", "Use straight quotes"),
    "duplicate id": (CLEAN + "  body: {type: ring}\n", 13, "body", "appears twice; the first is on line 4"),
    "duplicate port": (changed('color: "#33aaff"', "radius: 1"), 8, "body", "'radius' appears twice"),
    "port in two cases": (changed('color: "#33aaff"', "Radius: 1"), 7, "body", "sets 'radius' a second time"),
    "duplicate section": (CLEAN + "nodes:\n  a: {type: uv}\n", 13, None, "'nodes' appears twice"),
    "dotted id": (changed("blob", "blob.1"), 10, "blob.1", "An id cannot be empty or hold a dot."),
    "misspelt type": (changed("type: circle\n", "type: cirlce\n"), 5, "body", "Did you mean 'circle'?"),
    "misspelt output": (changed("output", "outptu"), 12, "out", "Did you mean 'output'?"),
    "misspelt port": (changed("radius: 0.5", "raduis: 0.5"), 7, "body", "Did you mean 'radius'?"),
    "no type": (changed("    type: circle\n", ""), 4, "body", "A node needs a type"),
    "bare type": (changed("{type: fill, wires: {shape: blob}}", "fill"), 11, "paint", "A node needs a type"),
    "wire to nothing": (changed("shape: blob", "shape: blbo"), 11, "paint", "no such node. Did you mean 'blob'?"),
    "empty wire": (changed("shape: blob", "shape: "), 11, "paint", "'shape' is wired to nothing"),
    "wire to a number": (changed("color: tint", "color: 0.5"), 9, "drop", "A number goes under 'values'"),
    "cycle": (changed("color: tint", "color: paint"), 10, "blob", "loop: blob → paint → drop → blob"),
    "nan": (changed("radius: 0.5", "radius: .nan"), 7, "body", "'radius' cannot be .nan"),
    "NaN in a list": (changed("[0.5, 0.5]", "[NaN, 0]"), 9, "drop", "'center' cannot be [NaN, 0]"),
    "wrong width": (changed("radius: 0.5", "radius: [1, 2]"), 7, "body", "takes a single number"),
    "values as a list": (changed("{k: 0.5}", "[0.5]"), 10, "blob", "'values' should hold entries"),
    "no space": (changed("k: 0.5", "k:0.5"), 10, "blob", "'k:0.5' needs a space after its ':'"),
    "open brace": (changed("shape: blob}}", "shape: blob}"), 11, "paint", "A bracket on this line is never closed"),
    "open quote": (changed('"#33aaff"', '"#33aaff'), 8, "body", "A quote on this line is never closed"),
    "no comma": (changed("smin, values", "smin values"), 10, "blob", "A ',' or a '}' is missing"),
    "no colon": (changed("radius: 0.5", "radius 0.5"), 7, "body", "a ':' and a space"),
    "backslash": (changed('"#33aaff"', r'"C:\Users\me.png"'), 8, "body", "Write a path with /"),
    "misspelt section": (CLEAN + "pictrue: {loop: 2}\n", 13, None, "Did you mean 'picture'?"),
    "half a fence": (CLEAN + "```\n  Have fun!\n", 13, None, "This is a Markdown fence"),
    "bad size": (CLEAN + "picture: {size: [0, 5]}\n", 13, None, "whole numbers from 1"),
}
REFUSED = {
    "tab": (changed("      radius", "\t\t\tradius"), 7, "body", "indented with a tab"),
    "one tab": (changed("    type", "\ttype"), 5, "body", "indented with a tab"),
    "tab at a node": (changed("  drop", "\tdrop"), 9, "drop", "indented with a tab"),
    "all tabs": (changed("  ", "\t"), 3, "tint", "indented with a tab"),
    "conflict": (changed("      radius: 0.5\n", CONFLICT), 7, "body", "A git conflict is marked here"),
    "uneven indent": (changed("  paint", " paint"), 11, "paint", "not indented like those beside it"),
    "cut off": (CLEAN[: CLEAN.index("0.25")], 9, "drop", "The file may be cut off."),
    "cut off in a key": (CLEAN[: CLEAN.index("int: {type: fill")], 11, None, "The file may be cut off."),
    "cut off early": ("shadergraph: 1\n", 1, None, "The file may be cut off."),
    "Nodes": (changed("nodes", "Nodes"), 2, None, "Did you mean 'nodes'?"),
    "empty": ("", None, None, "The file is empty."),
    "comments alone": ("# nothing\n", None, None, "The file is empty."),
    "words": ("just words", None, None, "This is not a graph"),
    "latin-1": (changed("blob", "goutte_d'été").encode("latin-1"), 10, None, "Save it as UTF-8."),
    "picture": (b"\x89PNG\r\n", 1, None, "not UTF-8 or UTF-16"),
    "zeros": (b"\0" * 99, None, None, "U+0000, which is not text"),
    "tag": ("shadergraph: 1\nnodes: !!python/object:os.system {}", 2, None, "are not supported"),
    "two documents": (CLEAN + "---\n" + CLEAN, 13, None, "A second YAML document"),
}


@pytest.mark.parametrize(("content", "line", "node", "cause"), (OPENS | REFUSED).values(), ids=OPENS | REFUSED)
def test_a_mistake_gets_one_message_and_stops_the_picture(content, line, node, cause, file, capsys):
    path = file(content)
    with pytest.raises(ShadergraphError) as refusal:
        shadergraph.render(shadergraph.load(path), SIZE)
    [problem] = refusal.value.problems
    assert (problem.file, problem.line, problem.node) == (path, line, (node,) if node else ())
    assert cause in problem.cause
    for words in (["check"], ["render", "-o", f"{path}.png"], ["export", "-o", f"{path}.frag"]):
        assert main([*words, str(path)]) == 1
        assert capsys.readouterr().err == f"{problem}\n"
    assert [*path.parent.iterdir()] == [path]


@pytest.mark.parametrize("content", [each[0] for each in OPENS.values()], ids=OPENS)
def test_a_file_with_a_mistake_opens_whole_and_is_saved_as_typed(content):
    graph = from_text(content)
    assert len(graph.main.nodes) >= 6 and to_text(graph) == content.rstrip() + "\n"


FLAWED = """\
shadergraph: 1
layuot: {a: [1, 2]}
nodes:
  a: {type: cirle}
  b: {type: circle, values: {color: #ff6633}}
  c: {type: smin, values: {k: [1, 2]}, wires: {shapes: [a, gone]}}
  d: {type: abs, wires: {x: d}}
  e: {type: uv}
  e: {type: time}
  f: {type: code, values: {code: "return +;"}, muted: perhaps}
  g: {type: add, values: [7], wires: {a: e, b: {from: e}}}
  h: {type: circle, values: {radius: "0.5}}
  i: {type: ring}
  out: {type: output, wires: {color: e}}
layout:
  a: [left, top]
  b: [0, 0]
notes:
  n: {text: remember, box: [1, 2]}
groups:
  lost: {nodes: [x]}
definitions:
  ring: {outputs: {r: flaot}, body: r = 1.0;}
"""


def test_every_problem_is_listed_at_once():
    found = [(problem.line, *problem.node) for problem in shadergraph.check(from_text(FLAWED))]
    nodes = [(4, "a"), (5, "b"), (6, "c"), (6, "c"), (7, "d"), (9, "e"), (10, "f"), (10, "f"), (11, "g"), (11, "g")]
    assert found == [(2,), *nodes, (12, "h"), (13, "i"), (16,), (19,), (21,), (23,)]


def test_what_is_wrong_off_the_way_to_the_output_stops_nothing():
    assert shadergraph.render(from_text(changed("  e: {type: time}\n", "", text=FLAWED)), SIZE).std() > 20


def test_a_flawed_graph_loses_nothing_to_edits():
    graph = arranging.with_places(from_text(FLAWED))
    saved = to_text(graph)
    assert [line for line in FLAWED.splitlines() if line not in saved.splitlines()] == ["  a: [left, top]"]
    assert "  # a: [left, top]\n" in saved

    sheet = edits.set_value(edits.change(graph.main, "b", muted=True), "g", "b", 1.0)
    saved = to_text(graph.with_sheet(None, sheet))
    assert '  b: {muted: true, type: "b: {type: circle, values: {color: #ff6633}}"}\n' in saved
    assert "  g: {type: add, values: {b: 1}, wires: {b: {from: e}, a: e}, values2: [7]}\n" in saved


def test_renaming_and_mending_clear_their_problems():
    draft = Draft.of(from_text(FLAWED))
    draft = draft.with_sheet(edits.rename(draft.sheet, {"e (repeated 2)": "clock"}))
    draft = draft.with_sheet(mending.mended(draft, "g"))
    for graph in (draft.graph, from_text(to_text(draft.graph))):
        assert not {("e",), ("g",)} & {problem.node for problem in shadergraph.check(graph)}
        assert graph.main.nodes["clock"].type == "time"


def test_a_node_of_an_unknown_type_is_named_and_the_rest_draws():
    graph = from_text(text := CLEAN + "  new: {type: hologram, values: {depth: 2}, wires: {input: blob}}\n")
    [problem] = shadergraph.check(graph)
    assert str(problem) == "line 13: node 'new': There is no node type 'hologram'."
    assert np.array_equal(shadergraph.render(graph, SIZE), shadergraph.render(from_text(CLEAN), SIZE))
    assert to_text(graph) == text
