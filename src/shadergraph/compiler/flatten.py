"""Opens every group node, giving one flat list of steps with their wires resolved."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from shadergraph.compiler.spelling import spelling_problems
from shadergraph.document.budget import refused_files
from shadergraph.document.clips import group_uses
from shadergraph.document.graph import GROUP_INPUT, GROUP_OUTPUT, Graph, Link, Node, Scope, Setting, Sheet
from shadergraph.library.definition import Definition, Kind, Port
from shadergraph.networks import nx
from shadergraph.notation.limits import MOST_NODES
from shadergraph.problems import Address

MOST_WIRES = 500_000
DEEPEST_GROUPS = 50


class Source(NamedTuple):
    node: Address
    output: str


class Step(NamedTuple):
    node: Node
    definition: Definition | None
    """None for a node that only hands wires on, and for one of an unknown type."""
    wires: Mapping[str, tuple[Source, ...]] = {}
    settings: Mapping[str, Setting] = {}
    """Where the value is for each port that has one."""
    passes: Mapping[str, str] = {}
    """For each output that is handed on, the port that it comes from."""
    causes: tuple[str, ...] = ()
    is_3d: bool = False

    @property
    def outputs(self) -> Iterable[str]:
        return self.definition.outputs if self.definition else self.passes

    @property
    def held_ports(self) -> Mapping[str, Port]:
        return self.definition.held_ports if self.definition else {}

    @property
    def wired_ports(self) -> Iterable[str]:
        """Those whose values a wire could carry."""
        ports, held = self.settings or self.wires, self.held_ports
        return [port for port in ports if port not in held] if held else ports


def flatten(graph: Graph) -> dict[Address, Step]:
    refused_types, refused_nodes = _refused_groups(graph), refused_files(graph)

    @cache  # A group's nodes are spelt alike in all its uses.
    def misspelt(scope: Scope, id: str) -> tuple[str, ...]:
        return tuple(spelling_problems(graph, graph.sheet(scope), graph.sheet(scope).nodes[id]))

    steps: dict[Address, Step] = {}
    pending: list[tuple[Address, Scope, Step | None]] = [((), None, None)]
    while pending:
        path, scope, outer = pending.pop()
        for id, node in graph.sheet(scope).nodes.items():
            if outer and outer.node.muted and node.type not in (GROUP_INPUT, GROUP_OUTPUT):
                node = replace(node, muted=True)  # To mute a group is to mute all that is in it.
            step = _step(graph, path, scope, id, node, () if node.muted else misspelt(scope, id))
            if refusal := refused_types.get(node.type) or refused_nodes.get((scope, id)):
                step = Step(node, None, causes=() if node.muted else (refusal,))
            elif node.type in graph.groups and step.definition:
                pending.append(((*path, id), node.type, step))
                outputs = {name: (Source((*path, id, name), "value"),) for name in step.definition.outputs}
                step = Step(node, None, outputs, passes={name: name for name in outputs}, causes=step.causes)
            elif node.type == GROUP_INPUT and outer:
                step = _handing_on(outer, {"value": id}, node, step.causes)
            steps[(*path, id)] = step
    return steps


def source_of(graph: Graph, path: Address, scope: Scope, link: Link) -> Source | None:
    node = graph.sheet(scope).nodes.get(link.node)
    if node is None:
        return None
    definition = graph.definition(node)
    return Source((*path, link.node), link.output or next(iter(definition.outputs if definition else ()), ""))


def through_port(definition: Definition, node: Node) -> str | None:
    """The input that stands in for the node when it is muted or removed."""
    gives = next(iter(definition.outputs.values()), None)
    alike = [name for name, port in definition.inputs.items() if port.kind is gives and port.takes_wire]
    wired = [name for name in alike if node.wires.get(name)]
    return next(iter(wired or ([] if gives is Kind.ANY else alike)), None)


def _step(graph: Graph, path: Address, scope: Scope, id: str, node: Node, causes: tuple[str, ...]) -> Step:
    definition = graph.definition(node)
    if definition is None:
        return Step(node, None, causes=causes)
    wires = {
        port: tuple(filter(None, (source_of(graph, path, scope, link) for link in links)))
        for port, links in node.wires.items()
        if port in definition.inputs
    }
    settings = {port: Setting(scope, id, port) for port in definition.inputs}
    step = Step(node, definition, wires, settings, causes=causes)
    if node.type in graph.groups:
        return step
    if node.muted:
        port = through_port(definition, node)
        return _handing_on(step, {next(iter(definition.outputs)): port} if port else {}, node, causes)
    if not definition.body:
        return _handing_on(step, dict(zip(definition.outputs, definition.inputs, strict=False)), node, causes)
    return step


def _handing_on(step: Step, passes: Mapping[str, str], node: Node, causes: tuple[str, ...]) -> Step:
    wires = {port: step.wires[port][:1] for port in passes.values() if port in step.wires}
    return Step(node, None, wires, {port: step.settings[port] for port in passes.values()}, passes, causes)


def _refused_groups(graph: Graph) -> dict[str, str]:
    """The groups that cannot be opened, each with the reason."""
    if not graph.groups:
        return {}
    uses = group_uses(graph)
    uses.remove_nodes_from([type for type in uses if type not in graph.groups])
    refused: dict[str, str] = {}
    for loop in loops_in(uses):
        refused |= dict.fromkeys(loop, f"A group cannot hold itself: {' → '.join([*loop, loop[0]])}.")
    uses.remove_nodes_from(refused)
    sizes: dict[str, _Size] = {}
    for name in reversed(list(nx.topological_sort(uses))):
        sizes[name] = _opened_size(graph.groups[name], sizes)
    used = {node.type for node in graph.main.nodes.values() if node.type in sizes}
    whole = _opened_size(graph.main, sizes)
    for amount, most, what in ((whole.wires, MOST_WIRES, "wires"), (whole.nodes, MOST_NODES, "nodes")):
        if amount > most:
            refused |= dict.fromkeys(used, f"With its groups opened, the graph has more than {most:,} {what}.")
    too_deep = (name for name in used if sizes[name].depth > DEEPEST_GROUPS)
    return refused | dict.fromkeys(too_deep, f"Groups lie inside each other more than {DEEPEST_GROUPS} deep here.")


class _Size(NamedTuple):
    nodes: int
    wires: int
    depth: int


def _opened_size(sheet: Sheet, sizes: Mapping[str, _Size]) -> _Size:
    inside = [sizes[node.type] for node in sheet.nodes.values() if node.type in sizes]
    wires = sum(len(links) for node in sheet.nodes.values() for links in node.wires.values())
    return _Size(
        len(sheet.nodes) + sum(each.nodes for each in inside),
        wires + sum(each.wires for each in inside),
        1 + max((each.depth for each in inside), default=0),
    )


def loops_in[T: (str, Address)](needs: "nx.DiGraph[T]") -> Iterator[list[T]]:
    """The members of each knot of cycles, starting with those of one cycle in order."""
    for knot in nx.strongly_connected_components(needs):
        start = min(knot)
        if len(knot) > 1 or needs.has_edge(start, start):
            inside = needs.edge_subgraph((a, b) for a in knot for b in needs[a] if b in knot)
            cycle = [edge[0] for edge in nx.find_cycle(inside, start)]
            yield cycle + sorted(knot.difference(cycle))
