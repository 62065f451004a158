"""No name can steer a terminal, or pass for another line of a report."""

import json

import pytest

from shadergraph.cli.main import main

NAME = "é\x1b[2J\x9b\a\r\nforged\u202e"
SPELT = r"é\x1b[2J\x9b\x07\r\nforged\u202e"
OUTPUT = {"out": {"type": "output", "wires": {"color": NAME}}}
GRAPHS = {
    "id and type": {"nodes": {NAME: {"type": NAME}, **OUTPUT}},
    "wire": {"nodes": OUTPUT},
    "port": {"nodes": {NAME: {"type": "uv", "values": {NAME: 1}}, **OUTPUT}},
    "image": {"nodes": {NAME: {"type": "image", "values": {"file": NAME}}, **OUTPUT}},
    "group": {"nodes": {NAME: {"type": NAME}, **OUTPUT}, "groups": {NAME: {"nodes": {"a": {"type": NAME}}}}},
    "malformed": {"nodes": {NAME: 1, **OUTPUT}},
}


def said(capsys, file, graph, *words):
    file.write_text(json.dumps({"shadergraph": 1, **graph}))
    try:
        main([words[0], str(file), *map(str, words[1:])])
    except SystemExit as stop:
        assert stop.code == 2
    lines = "".join(capsys.readouterr()).split("\n")
    assert all(line.isprintable() and not line.startswith("forged") for line in lines)
    return "".join(lines)


@pytest.mark.parametrize("place", GRAPHS)
@pytest.mark.parametrize("command", ["check", "render", "export", "bake"])
def test_a_problem_spells_out_control_characters(command, place, capsys, tmp_path):
    output = {"render": "a.png", "export": "a.frag", "bake": "a.glb"}.get(command)
    options = ["-o", tmp_path / output] if output else []
    assert SPELT in said(capsys, tmp_path / "a.yaml", GRAPHS[place], command, *options)


def test_so_do_a_wrong_call_and_a_files_name(capsys, tmp_path):
    graph = {"nodes": {NAME: {"type": "parameter"}, **OUTPUT}}
    assert SPELT in said(capsys, tmp_path / "a.yaml", graph, "render", "-o", tmp_path / "a.png", "--set", "other=1")
    assert SPELT in said(capsys, tmp_path / f"{NAME}.yaml", {"nodes": {}}, "check")


def test_so_does_good_news(capsys, tmp_path):
    graph = {"nodes": {"out": {"type": "output"}}, "exports": {f"{NAME}.frag": {"target": "glsl330"}}}
    assert SPELT in said(capsys, tmp_path / f"{NAME}.yaml", graph, "check")
    assert SPELT in said(capsys, tmp_path / "a.yaml", graph, "export", "--remembered")
