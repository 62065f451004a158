"""Fills a target's templates, with the filters that spell things in its dialect."""

import base64
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from shadergraph.language.ir import Type
from shadergraph.targets.dialect import comment, decimal, number
from shadergraph.targets.engines import target_named
from shadergraph.targets.lines import Line
from shadergraph.targets.names import FOLDER

if TYPE_CHECKING:
    import jinja2


def filled(target: str, template: str, context: Mapping[str, object]) -> str:
    return _templates(target).get_template(f"{target}/{template}").render(context)


@cache
def _templates(target: str) -> "jinja2.Environment":
    import jinja2

    dialect = target_named(target).dialect
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(FOLDER), trim_blocks=True, keep_trailing_newline=True)
    templates.filters |= {
        "base64": lambda content: base64.encodebytes(content).decode(),
        "code": _code,
        "constant": lambda numbers: dialect.constant(Type(len(numbers)), numbers),
        "comment": comment,
        "decimal": decimal,
        "identifier": dialect.legal_name,
        "number": number,
    }
    return templates


def _code(lines: Sequence[Line], indent: int = 0) -> str:
    return "".join(f"{' ' * indent}{line.text}".rstrip() + "\n" for line in lines)
