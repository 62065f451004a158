"""Gives the types and ports that were typed in another letter case their own names."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial

from shadergraph.document.graph import Graph, Link, Node, Sheet
from shadergraph.library.code import CODE
from shadergraph.library.reading import built_in
from shadergraph.notation.data import folded


def respelt(graph: Graph) -> Graph:
    """In this order, as a group's ports depend on the types inside it, and a Code node's outputs on its code."""
    unread = [path[1] for path in graph.main.unread if len(path) == 2 and path[0] in ("groups", "definitions")]
    own = [*unread, *graph.own_nodes, *graph.groups]
    exact, loose = {*built_in(), *own}, {folded(name): name for name in (*built_in(), *own)}

    def with_type(_: Graph, sheet: Sheet, node: Node) -> Node:
        return node if node.type in exact else replace(node, type=loose.get(folded(node.type), node.type))

    for step in (with_type, _with_ports, _with_outputs):
        graph = _with_each_node(graph, step)
    return graph


def _with_each_node(graph: Graph, respell: Callable[[Graph, Sheet, Node], Node]) -> Graph:
    sheets = {}
    for scope, sheet in graph.sheets().items():
        nodes = dict(sheet.nodes)
        for id, node in sheet.nodes.items():
            if (new := respell(graph, sheet, node)) is not node and new != node and node.remark:
                nodes[id] = replace(new, remark=node.remark._replace(meaning=(id, new), is_fragile=True))
        sheets[scope] = replace(sheet, nodes=nodes)
    return replace(graph, main=sheets.pop(None), groups={str(name): sheet for name, sheet in sheets.items()})


def _with_ports(graph: Graph, _: Sheet, node: Node) -> Node:
    if node.type == CODE:
        node = replace(node, values=_renamed(node.values, [CODE]))
    if not _may_differ(graph, node, [*node.values, *node.wires]) or not (definition := graph.definition(node)):
        return node
    return replace(node, values=_renamed(node.values, definition.inputs), wires=_renamed(node.wires, definition.inputs))


def _with_outputs(graph: Graph, sheet: Sheet, node: Node) -> Node:
    if not any(link.output for links in node.wires.values() for link in links):
        return node
    respell = partial(_with_output, graph, sheet)
    return replace(node, wires={port: tuple(map(respell, links)) for port, links in node.wires.items()})


def _with_output(graph: Graph, sheet: Sheet, link: Link) -> Link:
    source = sheet.nodes.get(link.node)
    definition = link.output and source and _may_differ(graph, source, [link.output]) and graph.definition(source)
    return link._replace(output=_own_name(link.output, definition.outputs)) if definition else link


def _may_differ(graph: Graph, node: Node, names: list[str]) -> bool:
    """The library's names are all folded, so a tidy file is read without opening any of the library's."""
    is_own = node.type == CODE or node.type in graph.groups or node.type in graph.own_nodes
    return is_own or any(name != folded(name) for name in names)


def _renamed[T](entries: Mapping[str, T], ports: Collection[str]) -> dict[str, T]:
    """A second spelling of one port keeps its own, and so is reported."""
    renamed: dict[str, T] = {}
    for name, each in entries.items():
        port = _own_name(name, ports)
        renamed[name if port in entries or port in renamed else port] = each
    return renamed


def _own_name(name: str, names: Collection[str]) -> str:
    alike = [] if name in names else [each for each in names if folded(each) == folded(name)]
    return alike[0] if len(alike) == 1 else name
