"""Reads the entries of a graph file one by one, so that a mistake in one spoils no other."""

import re
from collections.abc import Callable, Container
from dataclasses import replace
from functools import partial

from shadergraph.document.graph import Link, Node, Unread
from shadergraph.notation import fields
from shadergraph.notation.data import Data, Remark, Table, is_null, repeated
from shadergraph.notation.literals import Literal, read_literal
from shadergraph.problems import ShadergraphError

NODE_KEYS = ("type", "values", "wires", "muted", "range")
NEEDS_TYPE = "A node needs a type, as in {type: circle}."

_WHOLE_NUMBERS = re.compile(r"\[([-+\d, ]{1,60})\]")
_EMPTY = Table()


def attempt[T](table: Table, key: str, read: Callable[[Table, str], T], goes_deeper: bool = False) -> T | Unread:
    """With `goes_deeper`, the entry is a table whose own entries will be attempted in their turn."""
    is_whole = isinstance(table.get(key), Table) and repeated(key) not in table
    if key in table.slips and not (goes_deeper and is_whole):
        return Unread(table[key], tuple(table.slips[key]))
    try:
        return read(table, key)
    except ShadergraphError as error:
        line = table.line(key)
        return Unread(table[key], tuple(replace(each, line=each.line or line) for each in error.problems))


def read_node(nodes: Table, id: str) -> Node:
    table, remark = nodes[id], nodes.remarks.get(id, Remark())
    if not isinstance(table, Table):
        slips = nodes.slips.get(id, [])[repeated(id) in nodes :]
        problems = tuple(slips) or fields.refusal(nodes, id, NEEDS_TYPE).problems
        node = Node("", extra={} if is_null(table) else {"type": Unread(table, problems)})
        return replace(node, remark=nodes.remark(id, node))
    extra: dict[str, Data | Unread] = {}

    def part[T](key: str, read: Callable[[Table, str], T], blank: T, goes_deeper: bool = False) -> T:
        found = attempt(table, key, read, goes_deeper) if key in table else blank
        if isinstance(found, Unread):
            extra[key] = found
        return blank if isinstance(found, Unread) else found

    values, wires = (part(key, fields.subtable, _EMPTY, goes_deeper=True) for key in ("values", "wires"))
    links = {port: attempt(wires, port, partial(_links, nodes)) for port in wires}
    if loose := {port: each for port, each in links.items() if isinstance(each, Unread)}:
        problems = tuple(problem for each in loose.values() for problem in each.problems)
        extra["wires"] = Unread({port: each.data for port, each in loose.items()}, problems)
    type, muted, range = (
        part("type", fields.text, ""),
        part("muted", fields.flag, False),
        part("range", fields.interval, None),
    )
    extra |= {key: attempt(table, key, Table.__getitem__) for key in table if key not in NODE_KEYS}
    uneven = _uneven_lists(remark)
    node = Node(
        type,
        {port: _value(values, port, uneven) for port in values},
        {port: each for port, each in links.items() if not isinstance(each, Unread)},
        muted,
        range,
        extra,
    )
    return replace(node, remark=remark._replace(meaning=(id, node), data=table))


def _links(ids: Container[str], wires: Table, port: str) -> tuple[Link, ...]:
    data = wires[port]
    if data == "":
        raise fields.refusal(wires, port, fields.typing_slip(port) or f"'{port}' is wired to nothing. Name a node.")
    names = (str(data),) if is_null(data) and data in ids else fields.texts(wires, port)
    return tuple(_link(name, ids) for name in names)


def _link(name: str, ids: Container[str]) -> Link:
    """An id that wrongly holds a dot keeps its wires, so that renaming it mends all."""
    if name in ids:
        return Link(name)
    id, _, output = name.rpartition(".")
    return Link(id, output) if id and id in ids else Link(*name.split(".", 1))


def _uneven_lists(remark: Remark) -> dict[str, str]:
    """To YAML, [0,5, 0,25] is four numbers. Its spaces show that two were meant."""
    lists = _WHOLE_NUMBERS.findall("\n".join(remark.lines))
    return {each.replace(" ", ""): each for each in lists if ", " in each and re.search(r"\d,\d", each)}


def _value(values: Table, port: str, uneven: dict[str, str]) -> Literal | Unread:
    data = values[port]
    if port in values.slips and not fields.typing_slip(port):
        return Unread(data, tuple(values.slips[port]))
    if uneven and isinstance(data, list) and (typed := uneven.get(",".join(map(str, data)))):
        cause = f"'{port}' is unclear in [{typed}]. {fields.DECIMAL_DOT}0.5, and a space after every comma."
        return Unread([*typed.split(", ")], fields.refusal(values, port, cause).problems)
    literal = read_literal(data)
    return Unread(data) if literal is None else literal
