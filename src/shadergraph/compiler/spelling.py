"""Finds the names and values in a node that mean nothing: unknown types and ports, loose wires, unreadable values."""

import re
from collections.abc import Iterator
from itertools import product

from shadergraph.compiler.node import explained
from shadergraph.document.entries import NEEDS_TYPE, NODE_KEYS
from shadergraph.document.graph import Graph, Link, Node, Sheet, Unread, held
from shadergraph.language.ir import CodeError
from shadergraph.language.syntax import parse
from shadergraph.library.code import CODE
from shadergraph.library.definition import Definition, Port
from shadergraph.library.fitting import advice
from shadergraph.notation.data import Table, folded, is_null, repeat_of
from shadergraph.notation.fields import DECIMAL_DOT, stray_key, typing_slip
from shadergraph.notation.literals import Literal, read_number, write_literal
from shadergraph.notation.writing import flow
from shadergraph.problems import Problem, suggestion

_QUOTED = re.compile("'([^']*)'")
_MOST_SEARCHED = 200


def spelling_problems(graph: Graph, sheet: Sheet, node: Node) -> Iterator[str]:
    yield from (problem.cause for problem in unread_problems(node))
    definition = graph.definition(node)
    if cause := _unusable_type(graph, node, definition):
        yield cause
    ports = definition.inputs if definition else {}
    for key, data in node.extra.items():
        if isinstance(data, Unread) or (node.type and not definition):
            continue
        if cause := stray_key(key, NODE_KEYS, least_alike=70):
            yield cause
        elif folded(key) in ports or key in ports:
            yield f"'{key}' belongs inside 'values' or 'wires'."
        elif isinstance(data, dict) and data and data.keys() <= ports.keys():
            yield f"'{key}' means nothing here. Ports go under 'values' or 'wires'."
    if definition is None:
        return
    values = {port: each for port, each in node.values.items() if not (isinstance(each, Unread) and each.problems)}
    unknown = [port for port in {**values, **node.wires} if port not in ports]
    yield from dict.fromkeys(syntax_error(definition) or _unknown_port(definition, port) for port in unknown)
    for port, value in values.items():
        if port in ports and held(node, definition, port) is None:
            yield _unreadable(port, ports[port], value)
    for port, links in node.wires.items():
        if port in definition.inputs and links:
            if not definition.inputs[port].takes_wire:
                yield f"'{port}' takes a value, not a wire."
            elif len(links) > 1 and not definition.inputs[port].many:
                yield f"'{port}' takes one wire, not {len(links)}."
            yield from filter(None, (_loose_end(graph, sheet, port, link) for link in links))


def unread_problems(node: Node) -> list[Problem]:
    parts = (*node.extra.values(), *node.values.values())
    return [problem for part in parts if isinstance(part, Unread) for problem in part.problems]


def line_of(node: Node, cause: str) -> int | None:
    """In a node that was typed over several lines, that of the part which the cause names first."""
    parts = len(node.values) + len(node.wires) + len(node.extra)
    if node.remark is None or len(node.remark.lines) == 1 or parts > _MOST_SEARCHED:
        return node.remark.line if node.remark else None
    lines = [problem.line for problem in unread_problems(node) if problem.cause == cause]
    table, name = node.remark.data, next(iter(_QUOTED.findall(cause)), None)
    if isinstance(table, Table) and name is not None:
        keys = ("wires", "values") if "wire" in cause else ("values", "wires")
        inner = [each for key in keys if isinstance(each := table.get(key), Table)]
        lines += [each.line(key) for each in (*inner, table) for key in each if folded(key) == folded(name)]
        lines += [table.line("type")] * (name == node.type)
    return next(filter(None, lines), node.remark.line)


def _unusable_type(graph: Graph, node: Node, definition: Definition | None) -> str:
    if not node.type:
        return "" if "type" in node.extra else NEEDS_TYPE
    for path in product(("groups", "definitions"), (node.type, repeat_of(node.type, 2))) if graph.main.unread else ():
        if unread := graph.main.unread.get(path):
            return f"Its type '{node.type}' cannot be used until line {unread.problems[0].line} is mended."
    return "" if definition else f"There is no node type '{node.type}'.{suggestion(node.type, graph.types())}"


def syntax_error(definition: Definition) -> str:
    """In code that declares its own ports, a slip can hide one. The slip is then what needs mending."""
    try:
        parse(definition.body if definition.type == CODE else "")
    except CodeError as error:
        return explained(definition, error)
    return ""


def _unknown_port(definition: Definition, port: str) -> str:
    if cause := typing_slip(port):
        return cause
    if (first := next((name for name in definition.inputs if folded(name) == folded(port)), None)) is not None:
        return f"'{port}' sets '{first}' a second time."
    known = f" It has {', '.join(definition.inputs)}." if definition.inputs else ""
    return f"It has no port '{port}'.{suggestion(port, definition.inputs) or known}"


def _unreadable(name: str, port: Port, value: Literal | Unread) -> str:
    data, literal = (value.data, None) if isinstance(value, Unread) else (write_literal(value), value)
    if is_null(data):
        hint = advice(port) if port.kind.is_held else 'A colour needs quotes, as in "#ff6633".'
        return f"'{name}' has no value. {hint}"
    hint = advice(port, literal)
    if isinstance(data, str) and re.fullmatch(r"[-+]?\d+,\d+", data):
        hint = f"{DECIMAL_DOT}{data.replace(',', '.')}."
    elif isinstance(data, str) and data.startswith(("“", "”", "„", "‘")):  # noqa: RUF001
        hint = 'Use straight quotes, as in "#ff6633".'
    return f"'{name}' cannot be {flow(data)[:60]}. {hint}"


def _loose_end(graph: Graph, sheet: Sheet, port: str, link: Link) -> str:
    source = sheet.nodes.get(link.node)
    if source is None and link.output and read_number(str(link)) is not None:
        return f"'{port}' is wired to the number {link}. A number goes under 'values'."
    if source is None:
        return f"'{port}' is wired to '{link.node}', but there is no such node.{suggestion(link.node, sheet.nodes)}"
    definition = graph.definition(source)
    if definition and not definition.sockets:
        return f"'{port}' is wired to '{link.node}', which has no outputs."
    if definition and link.output and link.output not in definition.outputs:
        known = ", ".join(definition.outputs)
        return f"'{port}' is wired to '{link}', but '{link.node}' has no such output. It has {known}."
    return ""
