"""Whatever things are called, an export is the same program: only its names, comments and strings differ."""

import json
import re
from html.parser import HTMLParser

import pytest
from PIL import Image

import shadergraph
from shadergraph.targets.engines import target_named
from shadergraph.targets.live import LiveShader
from shadergraph.targets.names import target_names
from shadergraph.targets.shipping import pack

IN_A_FILE_NAME = "\" ' ` ${a} ]] --> <script> <!-- &amp; %s {0} {{ 1 }} \n#error \r; \u2028; \x1b é 丸 ??) "
ANYWHERE = f"*/ </script> /* // ??/ \\\n \0 {IN_A_FILE_NAME}\\"

_STRING = r'"(?:[^"\\\n\r]|\\.)*"'
_REST = r"|(?P<word>\w+)|\$\{|\S"
C_LIKE = re.compile(rf"(?P<comment>//[^\n\r\u2028]*|/\*(?s:.*?)\*/)|(?P<string>{_STRING}){_REST}")
LUA = re.compile(rf"(?P<comment>--[^\n\r]*)|(?P<string>{_STRING}){_REST}")
# These end a script's string of shader code, or join the next line to a comment.
_LEAKS = re.compile(r"`|\$\{|\\$|\?\?/|\0")


def tamed(text):
    """It gives names of the same length, so that lines break in the same places."""
    return re.sub(r"[^\w]", " ", text)


def named(folder, text, file_name, has):
    """Every place that holds an artist's words."""
    Image.new("RGB", (2, 2)).save(folder / f"{file_name}.png")
    a, b, c, d, e, f, g, h, port, group, own = (f"{letter} {text}" for letter in "abcdefghijk")
    nodes = {
        a: {"type": "parameter", "values": {"value": 0.3}, "range": [0, 1]},
        b: {"type": "toggle"},
        c: {"type": "list" if "list" in has else "parameter"},
        d: {"type": "image", "values": {"file": f"{file_name}.png"}} if "image" in has else {"type": "uv"},
        e: {"type": group, "wires": {port: a}},
        f: {"type": own, "wires": {"x": e}},
        g: {"type": "code", "values": {"code": f"in float x; // {text.splitlines()[0]}\nreturn x;"}, "wires": {"x": b}},
        h: {"type": "code", "values": {"code": "length(a) + length(b) + c + d"}},
        "mesh": {"type": "cube_mesh"},
        "out": {"type": "output", "wires": {"color": h} | ({"mesh": "mesh"} if "mesh" in has else {})},
    }
    nodes[h]["wires"] = {"a": "length", "b": d, "c": f, "d": g}
    nodes["length"] = {"type": "length", "wires": {"x": c}}
    inside = {
        port: {"type": "group_input"},
        a: {"type": "parameter"},
        b: {"type": "circle", "wires": {"radius": port, "center": a}},
        c: {"type": "group_output", "wires": {"value": b}},
    }
    inputs = {"x": {"type": "float", "default": 0, "help": text}}
    file = {
        "shadergraph": 1,
        "nodes": nodes,
        "notes": {a: {"text": text, "box": [0, 0, 9, 9]}},
        "groups": {group: {"nodes": inside}},
        "definitions": {
            own: {"title": text, "summary": text, "inputs": inputs, "outputs": {"r": "float"}, "body": "r = sin(x);"}
        },
    }
    (folder / "graph.yaml").write_text(json.dumps(file))
    return shadergraph.load(folder / "graph.yaml")


def code_shape(text, lexer=C_LIKE):
    shape = []
    for token in lexer.finditer(text):
        shape += _LEAKS.findall(token[0]) if token.lastgroup == "comment" else [token.lastgroup or token[0]]
    return shape


class PageShape(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.shape = [text.lower().count(each) for each in ("<!--", "<script", "</script")]
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.shape.append((tag, [name for name, _ in attributes]))

    def handle_data(self, data):
        self.shape += code_shape(data) if self.cdata_elem == "script" else []


def shape_of(path, text):
    return (
        PageShape(text).shape if path.suffix == ".html" else code_shape(text, LUA if path.suffix == ".lua" else C_LIKE)
    )


@pytest.mark.parametrize(
    ("target", "surface"),
    [(name, "picture") for name in target_names()]
    + [(name, "mesh") for name in target_names() if target_named(name).mesh_files],
)
def test_words_stay_text_in_every_file_of_every_target(target, surface, tmp_path):
    engine, shapes = target_named(target), []
    has = {"list", "image", surface} - engine.cannot.keys()
    for text, file_name in (map(tamed, (ANYWHERE, IN_A_FILE_NAME)), (ANYWHERE, IN_A_FILE_NAME)):
        shipment = pack(named(tmp_path, text, file_name, has), tmp_path / f"x{file_name}{engine.suffix}", target)
        assert all(file.parent == tmp_path for file in shipment.files)
        shapes.append([shape_of(path, shipment.contents[path].decode()) for path in shipment.listings])
    assert shapes[0] == shapes[1] and len(shapes[0][0]) > 50


@pytest.mark.parametrize("surface", ["picture", "mesh"])
def test_no_word_reaches_the_live_shader(surface, tmp_path):
    has = {"list", "image", surface}
    plain = LiveShader(named(tmp_path, "plain", "plain", has)).source
    assert LiveShader(named(tmp_path, ANYWHERE, IN_A_FILE_NAME, has)).source == plain


def test_a_sheets_name_is_a_string_in_its_json(tmp_path):
    path = tmp_path / f"{IN_A_FILE_NAME}.png"
    shadergraph.render_file(named(tmp_path, "a", "a", ()), path, format="sheet", size=(2, 2), duration=0.1)
    assert json.loads(path.with_suffix(".json").read_bytes())["meta"]["image"] == path.name
