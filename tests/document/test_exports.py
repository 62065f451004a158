import pytest

import shadergraph
from shadergraph.cli.main import main
from shadergraph.document.exports import Destination, destinations, forget, remember
from shadergraph.document.reading import from_text
from shadergraph.document.writing import to_text

TEXT = """\
shadergraph: 1
nodes:
  out: {type: output}
exports:  # for the game
  # The menu's.
  ../game/a.frag:   {target: glsl330, owner: menu}  # keep
  b.vrml: {target: vrml}
"""


@pytest.fixture
def graph(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "a.yaml").write_text(TEXT)
    return shadergraph.load(tmp_path / "art" / "a.yaml")


def test_exports_are_saved_as_typed(graph):
    assert to_text(graph) == TEXT


def test_saving_elsewhere_keeps_their_files_comments_and_unknown_keys(graph, tmp_path):
    shadergraph.save(graph, tmp_path / "moved.yaml")
    moved = shadergraph.load(tmp_path / "moved.yaml")
    assert [each.real_path for each in destinations(moved).values()] == [
        tmp_path / "game/a.frag",
        tmp_path / "art/b.vrml",
    ]
    assert '  # The menu\'s.\n  "game/a.frag": {target: glsl330, owner: menu}  # keep\n' in to_text(moved)


def test_a_file_has_one_target_and_any_name_survives_saving(graph, tmp_path):
    graph = remember(graph, Destination(tmp_path / "game" / "a.frag", "glsl_function"))
    graph = remember(forget(graph, "b.vrml"), Destination(tmp_path / "art" / "é: #1, {x}.frag", "glsl330"))
    targets = {path: each.target for path, each in from_text(to_text(graph)).exports.items()}
    assert targets == {"../game/a.frag": "glsl_function", "é: #1, {x}.frag": "glsl330"} and "# keep" in to_text(graph)


@pytest.mark.parametrize("exports", ["[a.frag]", "{a.frag: glsl330}", "{a.frag: {}}", '{"a\\0": {target: glsl330}}'])
def test_a_malformed_export_is_reported_by_line_and_kept(exports, tmp_path, capsys):
    text = f"shadergraph: 1\nnodes: {{out: {{type: output}}}}\nexports: {exports}\n"
    [problem] = shadergraph.check(graph := from_text(text))
    assert problem.line == 3 and "export" in problem.cause and not graph.exports
    assert from_text(to_text(graph)).main.unread == graph.main.unread != {}
    (tmp_path / "a.yaml").write_text(text)
    assert main(["export", str(tmp_path / "a.yaml"), "--remembered"]) == 1
    assert problem.cause in capsys.readouterr().err
