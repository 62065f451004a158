"""Texts that are nearly right, and what must hold for any text. The property tests and scripts/fuzz.py share them."""

import re
from contextlib import suppress
from functools import cache

from shadergraph import ShadergraphError, check
from shadergraph.document.graph import Graph, Link, Node, Sheet
from shadergraph.files import NODES
from shadergraph.language.ir import CodeError
from shadergraph.language.syntax import parse
from shadergraph.library.reading import built_in
from shadergraph.notation.literals import Text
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


NUMBERS = ["0.0", "1.0", "-1.0", "0.5", "3", "1e38", "-3e38", "1e-45", "1e-400", "1e999", "1024", "99999999999999999999", "(1.0/0.0)", "(0.0/0.0)"]
CODE_PIECES = [
    *NUMBERS,
    *["(", ")", "{", "}", "[", "]", ";", ",", ".", "?", ":", "=", "+=", "/=", "++", "-", "!", "&&", "<", "==", "/*", "*/", "//", "#", "é", "٣", "²", "\x00"],
    *["if", "else", "for", "break", "return", "const", "in", "out", "float", "int", "bool", "vec2", "vec3", "vec4", "Shape", "List", "Field", "any", "number", "color"],
    *["p", "pixel", "copy", "time", "uv", "mesh", "facing", "true", "first", "rest", "count", "width", "shaded", "most_copies", "fwidth", ".x", ".zw", ".color"],
    *("\n", "(" * 400, "{" * 400, "- " * 400, "+ p.x" * 400, "if (p.x > 0.0) " * 300, "9" * 5000),
]
_FUNCTIONS = ["abs", "sign", "floor", "round", "trunc", "fract", "sqrt", "inversesqrt", "exp", "log", "pow", "tan", "asin", "atan", "sinh", "mod", "min", "step", "smoothstep", "clamp", "mix", "length", "dot", "normalize", "cross", "reflect", "refract", "fwidth", "float", "int", "bool", "vec2", "vec3", "vec4", "nonzero", "turn", "f", "a"]


def _expression(random, depth):
    if depth <= 0 or random.random() < 0.15:
        return random.choice([*NUMBERS[:8], "a", "a", "s", "s", "p.x", "p.y", "time", "v.x"] * 5 + NUMBERS + ["p", "v"])
    a, b, c = (_expression(random, depth - 1) for _ in "abc")
    call = f"{random.choice(_FUNCTIONS)}({', '.join([a, b, c][: random.choice([1, 1, 1, 2, 2, 3])])})"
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
