"""Files of format 1, which every later version must open whole and draw alike.

Never change a file in tests/format1/ to make these pass. Artists have files like them. Adding one is fine.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import shadergraph
from shadergraph.document.graph import Node, Setting
from shadergraph.document.reading import from_text
from shadergraph.document.writing import to_text

FOLDER = Path(__file__).parents[1] / "format1"
DRAWN = ["groups", "image", "mesh", "own_nodes", "parameters", "solids", "tables"]
MOMENT = {"time": 1.0, "mouse": (0.6, -0.5)}


def sample(name):
    return shadergraph.load(FOLDER / f"{name}.yaml")


@pytest.mark.parametrize("name", DRAWN)
def test_it_opens_with_no_problem_and_is_saved_as_it_was(name):
    assert shadergraph.check(graph := sample(name)) == []
    assert to_text(graph).encode() == graph.file.read_bytes()


@pytest.mark.parametrize("name", DRAWN)
def test_it_draws_its_picture(name):
    with Image.open(FOLDER / f"{name}.png") as image:
        old = np.asarray(image, float)
    new = shadergraph.render(sample(name), **MOMENT).astype(float)
    # Drivers differ by a level or two, and along a mesh's edge in where they put their samples.
    unlike = abs(old[..., :3] * old[..., 3:] - new[..., :3] * new[..., 3:]).max(axis=-1) / 255 > 2
    assert old.std() > 20 and np.mean(unlike | (abs(old - new)[..., 3] > 2)) <= (0.02 if name == "mesh" else 0.002)


def test_what_no_picture_shows_is_read_too():
    graph = sample("parameters")
    assert (graph.picture.size, graph.picture.loop) == ((160, 120), 4)
    assert [*graph.parameters()] == ["tint", "blend", "place", "is lit"] and graph.main.nodes["blend"].range == (0, 1)
    targets = {path: each.target for path, each in graph.exports.items()}
    assert targets == {"../game/blob.gdshader": "godot4", "blob.frag": "glsl330"}
    assert graph.main.layout == {"tint": (20, 40), "body": (260, 40)}
    notes = [(note.text, note.box, note.is_frame) for note in graph.main.notes.values()]
    assert notes == [
        ("Two lines,\nand an é.", (0, -90, 300, 60), False),
        ("What the game sets", (0, 0, 216, 420), True),
    ]
    graph = sample("groups")
    assert [*graph.parameters()] == ["eye.size"] and graph.groups["eye"].notes["about"].text == "One eye."


def test_every_node_type_keeps_its_ports_and_their_defaults():
    """A file leaves a default out, and a wire's first output, so a change to either would change its picture."""
    graph = sample("library")
    bare = graph.with_sheet(None, replace(graph.main, nodes={id: Node(id) for id in graph.main.nodes}))
    assert len(graph.main.nodes) > 270
    for type, node in graph.main.nodes.items():
        definition = graph.definition(node)
        assert definition and {*node.values, *node.wires} <= {*definition.inputs}, type
        assert [*definition.outputs][: len(node.extra["outputs"])] == node.extra["outputs"], type
        for setting in (Setting(None, type, port) for port in {**node.values, **node.wires}):
            assert bare.value(setting) == (graph.value(setting) if setting.port in node.values else None), setting
        for port, options in node.extra.get("options", {}).items():
            assert {*options} <= {*definition.inputs[port].options}, (type, port)


@pytest.mark.parametrize(
    ("text", "version"),
    [
        ("shadergraph: 2\nnodes: {out: {type: output}}", "2"),
        ('# New.\nshadergraph: "1.5"\nsheets: []', "1.5"),
        ("shadergraph: 3\nnodes: !packed {}\n---\n\tmore", "3"),
        ('{"nodes": 5, "shadergraph": 12}', "12"),
    ],
)
def test_a_newer_format_is_refused_by_its_number_whatever_else_it_holds(text, version):
    with pytest.raises(shadergraph.ShadergraphError, match=rf"^line \d: .*newer shadergraph, in format {version},"):
        from_text(text)
