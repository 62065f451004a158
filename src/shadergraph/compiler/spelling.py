"""Finds the names and values in a node that mean nothing: unknown types and ports, loose wires, unreadable values."""

from collections.abc import Iterator

from shadergraph.compiler.node import explained
from shadergraph.document.graph import Graph, Link, Node, Sheet, Unread, held
from shadergraph.document.reading import NODE_KEYS
from shadergraph.language.ir import CodeError
from shadergraph.language.syntax import parse
from shadergraph.library.code import CODE
from shadergraph.library.definition import Definition, Port
from shadergraph.library.fitting import advice
from shadergraph.notation.data import is_null
from shadergraph.notation.literals import Literal, write_literal
from shadergraph.notation.writing import flow
from shadergraph.problems import suggestion


def spelling_problems(graph: Graph, sheet: Sheet, node: Node) -> Iterator[str]:
    definition = graph.definition(node)
    if definition is None:
        yield f"There is no node type '{node.type}'.{suggestion(node.type, graph.types())}"
        return
    for key, data in node.extra.items():
        # Unknown keys are welcome, but one of these would silently leave the node on its defaults.
        if hint := suggestion(key, NODE_KEYS):
            yield f"'{key}' means nothing here.{hint}"
        elif key in definition.inputs:
            yield f"'{key}' belongs inside 'values' or 'wires'."
        elif isinstance(data, dict) and data and data.keys() <= definition.inputs.keys():
            yield f"'{key}' means nothing here. Ports go under 'values' or 'wires'."
    unknown = [port for port in {**node.values, **node.wires} if port not in definition.inputs]
    yield from dict.fromkeys(_syntax_error(definition) or _unknown_port(definition, port) for port in unknown)
    for port, value in node.values.items():
        if port in definition.inputs and held(node, definition, port) is None:
            yield _unreadable(port, definition.inputs[port], value)
    for port, links in node.wires.items():
        if port in definition.inputs and links:
            if not definition.inputs[port].takes_wire:
                yield f"'{port}' takes a value, not a wire."
            elif len(links) > 1 and not definition.inputs[port].many:
                yield f"'{port}' takes one wire, not {len(links)}."
            yield from filter(None, (_loose_end(graph, sheet, port, link) for link in links))


def _syntax_error(definition: Definition) -> str:
    """In code that declares its own ports, a slip can hide one. The slip is then what needs mending."""
    try:
        parse(definition.body if definition.type == CODE else "")
    except CodeError as error:
        return explained(definition, error)
    return ""


def _unknown_port(definition: Definition, port: str) -> str:
    if port.isdigit():
        return f"'{port}' is not a port. Write decimals with a dot, as in 0.{port}."
    known = f" It has {', '.join(definition.inputs)}." if definition.inputs else ""
    return f"It has no port '{port}'.{suggestion(port, definition.inputs) or known}"


def _unreadable(name: str, port: Port, value: Literal | Unread) -> str:
    data, literal = (value.data, None) if isinstance(value, Unread) else (write_literal(value), value)
    if is_null(data):
        hint = advice(port) if port.kind.is_held else 'A colour needs quotes, as in "#ff6633".'
        return f"'{name}' has no value. {hint}"
    return f"'{name}' cannot be {flow(data)[:60]}. {advice(port, literal)}"


def _loose_end(graph: Graph, sheet: Sheet, port: str, link: Link) -> str:
    source = sheet.nodes.get(link.node)
    if source is None:
        return f"'{port}' is wired to '{link.node}', but there is no such node.{suggestion(link.node, sheet.nodes)}"
    definition = graph.definition(source)
    if definition and not definition.sockets:
        return f"'{port}' is wired to '{link.node}', which has no outputs."
    if definition and link.output and link.output not in definition.outputs:
        known = ", ".join(definition.outputs)
        return f"'{port}' is wired to '{link}', but '{link.node}' has no such output. It has {known}."
    return ""
