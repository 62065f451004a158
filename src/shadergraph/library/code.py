"""Makes a node type of the text in a Code node, which declares its own ports."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from shadergraph.language.body import Body
from shadergraph.language.builder import Builder
from shadergraph.language.expressions import CONSTANTS
from shadergraph.language.ir import CodeError, Type
from shadergraph.language.items import number
from shadergraph.language.reserved import reserved_names
from shadergraph.language.syntax import KEYWORDS, tokens
from shadergraph.library.definition import Definition, Kind, Port
from shadergraph.library.reading import built_in
from shadergraph.notation.literals import Color, Literal, Switch, read_literal

CODE = "code"
"""The node's type, and the port that holds its text."""

_DECLARATION = re.compile(
    r"/\*[\s\S]*?(?:\*/|\Z)|//.*|\b(?P<way>in|uniform|out)[ \t]+(?P<type>\w+)[ \t]+(?P<name>[A-Za-z_]\w*)[ \t]*"
    r"(?:=(?P<default>[^;\n]+))?;(?:[ \t]*//(?P<help>.*))?",
    re.ASCII,
)
_KINDS = {str(kind): kind for kind in (Kind.FLOAT, Kind.VEC2, Kind.VEC3, Kind.VEC4, Kind.COLOR, Kind.NUMBER)}
_KINDS |= {"int": Kind.FLOAT, "Shape": Kind.EITHER, "bool": Kind.SWITCH}
_BLANKS = {
    "float": "0.0",
    "vec2": "vec2(0.0)",
    "vec3": "vec3(0.0)",
    "vec4": "vec4(0.0)",
    "color": "vec4(vec3(0.0), 1.0)",
}
_TAKEN = {*KEYWORDS, *CONSTANTS, CODE}


@lru_cache(maxsize=1024)
def code_definition(code: str) -> Definition:
    """Its ports are found without parsing the rest, so that they keep their wires while the code has a mistake."""
    inputs: dict[str, Port] = {}
    outputs: dict[str, Kind] = {}

    def declare(found: re.Match[str]) -> str:
        """What stands in the body in its place. A declaration that makes no sense stays, for the parser to refuse."""
        name, type, kind = found["name"], found["type"], _KINDS.get(found["type"])
        if kind is None or name == CODE or name in inputs or name in outputs:
            return found[0]
        if found["way"] == "out" and kind is not Kind.SWITCH:
            outputs[name] = kind
            start = found["default"] or _BLANKS.get(type)
            return f"{name} = {start};" if start else ""
        default = _default(kind, found["default"] or _BLANKS.get(type, "0.0"))
        if found["way"] == "out" or (default is None and not kind.is_shape):
            return found[0]
        inputs[name] = Port(kind, default, help=(found["help"] or "").strip())
        return ""

    body = _DECLARATION.sub(declare, code)
    words = [token[0] for token in tokens(body)]
    if words and not outputs and ";" not in words[:-1] and not {"=", "return", "in", "out", "uniform"} & {*words}:
        inputs |= {name: Port(Kind.NUMBER, 0.0) for name in _unknown_names(words) if name not in inputs}
        body = f"return {body[: tokens(body)[-1].end()].removesuffix(';')};"
    plain = built_in()[CODE]
    inputs = {CODE: plain.inputs[CODE], **inputs}
    return replace(plain, inputs=inputs, outputs=outputs or plain.outputs, body=body or " ", is_users=True)


def _unknown_names(words: list[str]) -> list[str]:
    around = zip(["", *words], words, [*words[1:], ""], strict=False)
    taken = _TAKEN | reserved_names("values")
    return [
        word
        for before, word, after in around
        if word.isidentifier() and word not in taken and before != "." and after != "("
    ]


def _default(kind: Kind, text: str) -> Literal | None:
    if kind is Kind.COLOR and isinstance(color := read_literal(text.strip(' "')), Color):
        return color
    with suppress(CodeError):
        value = number(Body(Builder(), {}, ["value"]).run(f"return {text};")["value"])
        if kind.is_shape or value.op != "constant" or not all(abs(each) < 1e38 for each in value.data):
            return None
        if kind is Kind.SWITCH:
            return Switch.ON if value.data[0] else Switch.OFF
        if kind is Kind.COLOR and value.type >= Type.VEC3:
            return Color(*(round(255 * min(max(each, 0), 1)) for each in value.data))
        return value.data if value.type > Type.FLOAT else float(value.data[0])
    return None
