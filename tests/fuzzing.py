"""Texts that are nearly right, and what must hold for any text. The property tests and scripts/fuzz.py share them."""

import re
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path

from shadergraph import ShadergraphError, check
from shadergraph.authoring import arranging, faces, mending
from shadergraph.authoring.draft import Draft
from shadergraph.document import edits
from shadergraph.document.graph import Graph, Link, Node, Sheet
from shadergraph.document.reading import from_text
from shadergraph.document.writing import to_text
from shadergraph.files import EXAMPLES, NODES
from shadergraph.language.ir import CodeError
from shadergraph.language.syntax import parse
from shadergraph.library.reading import built_in
from shadergraph.notation.literals import Text
from shadergraph.notation.reading import read_all_it_can
from shadergraph.targets.export import generate


def mutated(random, text, pieces):
    """The text after a few slips: a word replaced, dropped, added or repeated, a line moved, or the end cut off."""
    for _ in range(random.choice([1, 1, 1, 2, 3, 6])):
        parts = re.findall(r"\w+|[^\w]", text) if random.random() < 0.8 else text.splitlines(keepends=True)
        at, other = (random.randrange(len(parts) + 1) for _ in "ab")
        here, there, piece = parts[at : at + 1], parts[other : other + 1], random.choice(pieces)
        changes = [[], [piece], [piece], [piece, *here], [piece, *here], there, there + here, here * 2]
        parts[at : at + 1] = random.choice(changes)
        text = "".join(parts[:at] if random.random() < 0.03 else parts)
    return text


_NUMBERS = "0.0 1.0 -1.0 0.5 3 1e38 -3e38 1e-45 1e-400 1e999 1024 99999999999999999999 (1.0/0.0) (0.0/0.0)"
_WORDS = """( ) { } [ ] ; , . ? : = += /= ++ - ! && < == /* */ // # é ٣ ² \0
if else for break return const in out float int bool vec2 vec3 vec4 Shape List Field any number color
p pixel copy time uv mesh facing true first rest count width shaded most_copies fwidth .x .zw .color"""
_FUNCTIONS = """abs sign floor round trunc fract sqrt inversesqrt exp log pow tan asin atan sinh mod min step smoothstep
clamp mix length dot normalize cross reflect refract fwidth float int bool vec2 vec3 vec4 nonzero turn f a"""
NUMBERS, WORDS, FUNCTIONS = (each.split() for each in (_NUMBERS, _WORDS, _FUNCTIONS))
_DEEP = [each * 400 for each in ("(", "{", "- ", "+ p.x", "if (p.x > 0.0) ", "9999999999")]
CODE_PIECES = [*NUMBERS, *WORDS, *_DEEP, "\n"]


def _expression(random, depth):
    if depth <= 0 or random.random() < 0.15:
        return random.choice([*NUMBERS[:8], "a", "a", "s", "s", "p.x", "p.y", "time", "v.x"] * 5 + NUMBERS + ["p", "v"])
    a, b, c = (_expression(random, depth - 1) for _ in "abc")
    call = f"{random.choice(FUNCTIONS)}({', '.join([a, b, c][: random.choice([1, 1, 1, 2, 2, 3])])})"
    sums = [f"({a} {random.choice('+-*/')} {b})", f"min({a}, {b})", f"f({a})", f"a(vec2({a}, {b}))", f"-({a})"]
    return random.choice([*sums, call, f"({a} < {b} ? {c} : s)", f"vec3({a}, {b}, {c}).{random.choice('xyz')}"])


def _statement(random, depth):
    a, b = (_expression(random, 1) for _ in "ab")
    if depth <= 0 or random.random() < 0.3:
        plain = [f"s = {a};", f"s += {a};", f"v.y *= {a};", f"v = vec2({a}, {b});"]
        return random.choice([*plain * 4, "break;", f"return {a};", ";"])
    first, second = (_statement(random, depth - 1) for _ in "ab")
    start, end = random.choice([(0, 3)] * 6 + [(0, 0), (2, 1), (-1, 1), (0, 1024), ("3e38", "3e38"), ("-1e999", 0)])
    loop = f"for (int i{depth} = {start}; i{depth} < {end}; i{depth}++) {{ s += i{depth}; {first}\n{second} }}"
    return random.choice([f"{{ {first}\n{second} }}", f"if ({a} > {b}) {first} else {second}", loop])


@cache
def _bodies():
    shared = [path.read_text(encoding="utf-8").split("\n\n") for path in sorted(NODES.rglob("*.glsl"))]
    ports = {"shape2": "Shape", "shape3": "Shape", "shape": "Shape", "point": "vec2", "count": "int", "any": "number"}
    return [f"{part}\nreturn 1.0;" for parts in shared for part in parts] + [
        "".join(f"in {ports.get(port.kind, port.kind)} {name};\n" for name, port in each.inputs.items())
        + "".join(f"out {ports.get(kind, kind)} {name};\n" for name, kind in each.outputs.items())
        + each.body
        for each in built_in().values()
    ]


def some_code(random):
    """Half are the library's bodies with slips. The rest follow the grammar, and so reach further."""
    if random.random() < 0.5:
        return mutated(random, random.choice(_bodies()), CODE_PIECES)
    start = "in float a = 0.5;\nfloat f(float x) { return x * x; }\nfloat s = 1.0; vec2 v = p;\n"
    code = f"{start}{_statement(random, 3)}\nreturn s + v.y + {_expression(random, 2)};"
    return mutated(random, code, CODE_PIECES) if random.random() < 0.3 else code


def try_code(code):
    """Any text gives a shader or a located error. Returns whether it gave a shader."""
    try:
        parse(code)
    except CodeError as error:
        assert 1 <= error.line <= code.count("\n") + 1
    nodes = {"it": Node("code", {"code": Text(code)}), "out": Node("output", wires={"color": (Link("it"),)})}
    graph = Graph(Sheet(nodes))
    if problems := check(graph):
        assert all(problem.node and problem.cause for problem in problems), problems
        return False
    with suppress(ShadergraphError):  # An export has limits of its own.
        text = re.sub(r"//.*", "", generate(graph).text)
        assert not re.search(r"\b(inf|nan)\b|e\+?(39|[4-9]\d|\d{3})\b", text), text
    return True


# Each zz becomes a word of its own, which is then looked for in the saved file.
GRAPH_PIECES = [
    *"{}[],:#-?'\"|>&*!%@`\\.~\t\n\r \xa0\x85\u2028\ufeff丸",
    *("zz", "zz", " # zz", "  # zz\n", "\n# zz\n", "\n    # zz\n", "\n\n", "  ", ": ", "- ", "---\n", "...\n", "```\n"),
    *(
        "zz: zz, ",
        "zz: zz\n",
        "  zz: {type: zz}\n",
        "    zz: [zz, {zz: zz}]\n",
        "    zz: |+\n      zz\n\n",
        '"zz\n  zz"',
    ),
    *("&a ", "*a", "<<: *a, ", "<<: *ball\n", "null", "{}", "[]", "[[]]", '""', "0,5", ".nan", "1e999", "-0", "#f63"),
    *("type", "Type", "values", "wires", "muted", "range", "nodes", "layout", "groups", "CIRCLE", "Radius", "output"),
    *("eye", "group_input", "code", "choice", "count", "many", "x.3d", "=======\n"),
]
_BY_HAND = """\
# zz
shadergraph: 1  # zz
picture:
  size: [64, 48]  # zz
  by: zz
nodes:  # zz
  # zz
  ball: &ball
    type: Circle
    values:
      radius: .4  # zz
      color: "#f63"
    mood: zz
  twin: {<<: *ball, muted: true}
  left: {type: eye, values: {center: [-0.4, 0]}}  # zz
  odd: {type: zz, values: {zz: "007"}}
  both:
    type: smin
    wires:
      shapes:
      - ball  # zz
      - left.Shape
  out: {type: output, wires: {color: both}}
layout:
  ball: [0, 0]  # zz
notes:
  about:  # zz
    text: >
      zz # zz
    box: [0, 0, 9, 9]
groups:
  eye:  # zz
    by: zz
    nodes:
      center: {type: group_input, values: {value: [0, 0]}, range: [0, 1]}
      shape: {type: group_output, wires: {value: center}}
    # zz
"""


@cache
def _graphs():
    paths = [*sorted(EXAMPLES.glob("*.yaml")), *sorted(Path(__file__).parent.glob("format1/*.yaml"))]
    return [path.read_text(encoding="utf-8") for path in paths]


def some_graph(random):
    text, numbers = _BY_HAND if random.random() < 0.7 else random.choice(_graphs()), count()
    return re.sub("zz", lambda _: f"zz{next(numbers)}z", mutated(random, text, GRAPH_PIECES))


def try_graph(text):
    """Any text is refused, or opens, shows, and is saved whole both before and after edits. Returns which."""
    try:
        graph = from_text(text)
    except ShadergraphError as error:
        assert all(0 < (problem.line or 1) <= len(text.splitlines()) + 1 for problem in error.problems)
        return False
    assert all(problem.line for problem in check(graph) if problem.node)
    # An anchor's name goes when it is written out, and so does what a merge overrides.
    words = set(re.findall(r"zz\d+z", re.sub(r"[&*%\\]\S*", "", text))) if text.count("<<") < 2 else set()
    # Where lines cannot stay as typed, what is not YAML is saved in quotes, a bare word as a type, and nothing as null.
    may_differ = read_all_it_can(text)[1] or graph.main.ids_of("") or to_text(graph).count("null") > text.count("null")
    assert _saved(graph, words) == graph or may_differ

    draft = Draft.of(arranging.with_places(graph))
    for id in draft.sheet.nodes:
        assert faces.face(draft, id).size
        if (id,) in draft.analysis.broken:
            mending.mended(draft, id)
    edited = draft.graph
    for scope, sheet in edited.sheets().items():
        for id in sheet.nodes:
            sheet = edits.set_value(sheet, id, "added", 0.25)
        edited = edited.with_sheet(scope, edits.rename(sheet, {id: f"{id.replace('.', '_')} 2" for id in sheet.nodes}))
    again = _saved(edited, words - set(re.findall(r"zz\d+z", " ".join(graph.main.layout))))
    for scope, sheet in edited.sheets().items():
        assert [(id, node.values["added"]) for id, node in again.sheet(scope).nodes.items()] == [
            (id, 0.25) for id in sheet.nodes
        ]
    return True


def _saved(graph, words):
    text = to_text(graph)
    assert not (lost := [word for word in words if word not in text]), lost
    again = from_text(text)
    assert to_text(again) == text
    return again
