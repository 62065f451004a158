"""The editor opens all that it can of a flawed file, and saving it loses nothing."""

import re
from itertools import combinations

import shadergraph

FLAWED = """\
shadergraph: 1
nodes:
  a: {type: Circle, values: {radius: 0.5}}  # Fine.
  b: {type: circle, values: {color: #ff6633}}
  c: {type: hologram, wires: {input: a}}
  c: {type: ring, values: [1], muted: perhaps}
  d.e: box
  paint: {type: fill, wires: {shape: a}}
  out: {type: output, wires: {color: paint}}
notes:
  n: {text: no box}
"""


def test_each_node_shows_with_its_problem_and_every_line_is_saved(open_editor, tmp_path):
    (path := tmp_path / "flawed.yaml").write_text(FLAWED)
    artist = open_editor(shadergraph.load(path))
    assert artist.pixels().std() > 20
    marked = {id for id, item in artist.canvas.sheet.nodes.items() if item.face.problem}
    assert marked == {"b", "c", "c (repeated 2)", "d.e"} and len(artist.sheet.nodes) == 7
    assert any(problem.line == 11 for problem in artist.workspace.problems)
    for id in marked:
        artist.workspace.reveal((id,))
        artist.settle()
        artist.click(artist.on_node(id))
        assert artist.selected == {id}
    assert artist.window.filing.save()
    assert re.subn(r"layout:\n(  .*\n){7}", "", path.read_text()) == (FLAWED, 1)


def test_a_utf_16_file_is_not_taken_for_one_that_changed_and_is_saved_as_utf_8(open_editor, tmp_path):
    text = "shadergraph: 1\nnodes:\n  丸: {type: output}\nlayout:\n  丸: [0, 0]\n"
    (path := tmp_path / "wide.yaml").write_bytes(text.encode("utf-16"))
    artist = open_editor(shadergraph.load(path))
    artist.look_at_files()
    assert not artist.news and artist.window.filing.save() and path.read_bytes() == text.encode()


def test_automatic_layout_leaves_room_for_each_problem(open_editor):
    def overlaps():
        items = artist.canvas.sheet.nodes.values()
        assert sum(bool(item.face.problem) for item in items) == 2
        return any(a.collidesWithItem(b) for a, b in combinations(items, 2))

    nodes = "a: {type: circel}\nb: {type: bad}\nc: {type: circle}\nout: {type: output}"
    artist = open_editor(nodes, "groups: {bad: {nodes: {d: {type: circel}, e: {type: boks}, f: {type: box}}}}")
    assert not overlaps()
    artist.keys("L")
    assert not overlaps()
    artist.double_click(artist.on_node("b", 120, 36))
    assert "d" in artist.sheet.nodes and not overlaps()
