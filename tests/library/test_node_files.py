"""A user's node file as it is typed, and mistakes in it."""

import pytest
from pictures import showing

import shadergraph
from shadergraph.authoring.own_library import made_own_library, read_own_library

DIAMOND = """\
title: Diamond
inputs:
  radius: {type: float, default: 0.3, range: [0, 1], handle: radius}
  color: {type: color, default: "#ffffff"}
outputs: {shape: shape2}
body: |
  shape = Shape(abs(p.x) + abs(p.y) - radius, color);
"""


def read(content, name="diamond.yaml"):
    (path := made_own_library() / name).write_bytes(content)
    offers, problems = read_own_library()
    path.unlink()
    return [vars(offer.definition) for offer in offers], [f"{each.line}: {each.cause}" for each in problems]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (DIAMOND.replace("\n", "\r\n").encode("utf-16"), "diamond.yaml"),
        (f"```yaml\n{DIAMOND}```".encode(), "diamond.YAML"),
        (DIAMOND.replace(": ", ":\xa0").replace("  ", "\xa0\xa0").encode(), "diamond.yml"),
        (DIAMOND.replace("float", "Float").replace("e: radius", "e: RADIUS").encode(), "diamond.yaml"),
    ],
    ids=["utf-16", "fenced", "no-break spaces", "letter case"],
)
def test_it_reads_the_same_as_people_save_it(content, name):
    clean = read(DIAMOND.encode())
    assert read(content, name) == clean and clean[0][0]["title"] == "Diamond"


def test_all_its_mistakes_are_listed_at_once():
    text = DIAMOND.replace("title", "titel").replace("0.3", "0,3").replace('"#ffffff"', "white")
    assert read(text.replace("shape2", "image").encode()) == (
        [],
        [
            "1: 'titel' means nothing here. Did you mean 'title'?",
            "3: Port 'radius': '3' is cut off from its number by a comma. Write decimals with a dot, as in 0.3.",
            "4: Port 'color': 'default' cannot be white. "
            'Give a number (0.5), a vector ([0, 1]) or a colour ("#ff6633").',
            "5: Port 'shape': No wire can carry an image, so an output cannot be one.",
        ],
    )


@pytest.mark.parametrize("handle", ["point", "size"])
def test_a_single_number_cannot_have_a_vectors_handle(handle):
    mine = f"{{title: Mine, inputs: {{a: {{type: float, default: 1, handle: {handle}}}}}, outputs: {{b: float}}}}"
    at_node, in_type = shadergraph.check(showing("it: {type: mine}", f"definitions: {{mine: {mine}}}"))
    assert at_node.cause == "Its type 'mine' cannot be used until line 5 is mended."
    assert f"A {handle} handle is for a vector, not a single number" in in_type.cause
