"""Makes, opens and renames groups, and keeps every use of a group in step with its ports."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from shadergraph.document import clips, edits
from shadergraph.document.graph import (
    GROUP_INPUT,
    GROUP_OUTPUT,
    OUTPUT,
    PARAMETERS,
    REROUTE,
    Graph,
    Link,
    Node,
    Point,
    Scope,
    Setting,
    Sheet,
)
from shadergraph.problems import ShadergraphError

# A parameter stays outside, so that the game goes on finding it by the same name.
_STAY_OUTSIDE = (OUTPUT, *PARAMETERS, GROUP_INPUT, GROUP_OUTPUT)
_PORT_GAP, _PORT_STEP = 240, 110


def group(graph: Graph, scope: Scope, selected: clips.Selection) -> tuple[Graph, str]:
    """Replace the nodes by one node of a new group, with a port for each wire that crosses. Also returns its id."""
    outer = graph.sheet(scope)
    ids = {id: node for id, node in outer.nodes.items() if id in selected.nodes and node.type not in _STAY_OUTSIDE}
    if not ids:
        raise ShadergraphError("Select the nodes to group. Outputs and parameters stay outside.")
    inner = Sheet(ids, {id: outer.layout[id] for id in ids}, {id: outer.notes[id] for id in sorted(selected.notes)})
    name = edits.fresh_name("group", {*graph.types(), *outer.nodes})
    left, right = min(x for x, _ in inner.layout.values()), max(x for x, _ in inner.layout.values())
    top = min(y for _, y in inner.layout.values())

    namer, ports, places = edits.Namer(ids), dict[str, Node](), dict[str, Point]()

    def add_port(wanted: str, port: Node, x: float, row: int) -> str:
        id = namer.fresh(wanted.replace(".", "_"))
        ports[id], places[id] = port, (x, top + _PORT_STEP * row)
        return id

    inputs: dict[Link, str] = {}
    for wire in inner.wires():
        if wire.source.node not in ids and wire.source not in inputs:
            value = graph.value(Setting(scope, wire.node, wire.port))
            port = Node(GROUP_INPUT, {} if value is None else {"value": value})
            inputs[wire.source] = add_port(wire.port, port, left - _PORT_GAP, len(inputs))
    inner = edits.relink(inner, lambda link: Link(inputs[link]) if link in inputs else link)

    leaving = [wire.source for wire in outer.wires() if wire.source.node in ids and wire.node not in ids]
    read = {wire.source.node for wire in inner.wires()}
    outputs: dict[Link, str] = {}
    for link in dict.fromkeys(leaving or [Link(id) for id in ids if id not in read]):
        definition = graph.definition(ids[link.node])
        wanted = link.output or next(iter(definition.outputs if definition else ()), "out")
        outputs[link] = add_port(wanted, Node(GROUP_OUTPUT, wires={"value": (link,)}), right + _PORT_GAP, len(outputs))
    inner = edits.move(replace(inner, nodes={**inner.nodes, **ports}), places)

    middle = _middle([outer.layout[id] for id in ids])
    outer = edits.relink(outer, lambda link: Link(name, outputs[link]) if link in outputs else link)
    use = Node(name, wires={port: (link,) for link, port in inputs.items()})
    outer = edits.add(edits.remove(outer, ids, selected.notes), name, use, middle)
    return graph.with_sheet(name, inner).with_sheet(scope, outer), name


def ungroup(graph: Graph, scope: Scope, id: str) -> tuple[Graph, clips.Selection]:
    """Put a group's nodes in place of one use of it. The group itself goes with its last use."""
    outer = graph.sheet(scope)
    use = outer.nodes[id]
    inner = graph.groups[use.type]
    inputs, outputs = inner.ids_of(GROUP_INPUT), inner.ids_of(GROUP_OUTPUT)
    if use.muted:
        ports = {*inputs, *outputs}
        muted = {each: node if each in ports else replace(node, muted=True) for each, node in inner.nodes.items()}
        inner = replace(inner, nodes=muted)
    middle = _middle(list(inner.layout.values()) or [(0, 0)])
    offset = outer.layout[id][0] - middle[0], outer.layout[id][1] - middle[1]
    sheet, names, notes = clips.merged(outer, inner, offset)

    # Each port first becomes a reroute that carries the same thing, and then goes if it can.
    reroutes, is_input = {}, set(inputs).__contains__
    for port in (*inputs, *outputs):
        node = sheet.nodes[names[port]]
        links = use.wires.get(port) if is_input(port) else node.wires.get("value")
        value = graph.value(Setting(scope, id, port)) if is_input(port) else node.values.get("value")
        values, wires = {} if value is None else {"input": value}, {"input": links} if links else {}
        reroutes[names[port]] = replace(node, type=REROUTE, values=values, wires=wires, range=None)
    exits = {Link(id, port): Link(names[port]) for port in outputs}
    exits |= {Link(id): Link(names[port]) for port in outputs[:1]}
    sheet = edits.relink(replace(sheet, nodes={**sheet.nodes, **reroutes}), lambda link: exits.get(link, link))
    sheet = _without_reroutes(graph, edits.remove(sheet, [id]), reroutes)

    graph = without_orphans(graph, graph.with_sheet(scope, sheet))
    return graph, clips.Selection(frozenset(names.values() & sheet.nodes.keys()), frozenset(notes.values()))


def _middle(places: list[Point]) -> Point:
    return sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)


def without_orphans(old: Graph, new: Graph) -> Graph:
    """The new graph, less the groups and own node types that lost their last use since the old one."""
    if not new.groups and not new.own_nodes:
        return new
    used = clips.types_used(old, old.main)
    spare = Sheet({name: Node(name) for name in old.groups if name not in used})
    orphans = set(used).difference(clips.types_used(new, new.main), clips.types_used(new, spare))
    groups = {name: sheet for name, sheet in new.groups.items() if name not in orphans}
    return replace(
        new, groups=groups, own_nodes={name: own for name, own in new.own_nodes.items() if name not in orphans}
    )


def _without_reroutes(graph: Graph, sheet: Sheet, ids: Collection[str]) -> Sheet:
    """One with a value and no wire hands the value to its readers. It stays if any of them cannot take it."""
    sources = {id: links[0] for id in ids if (links := sheet.nodes[id].wires.get("input"))}

    def behind(link: Link) -> Link | None:
        for _ in range(len(sources) + 1):
            if link.node not in sources:
                return link
            link = sources[link.node]
        return None  # They ran in a loop.

    sheet = edits.remove(edits.relink(sheet, behind), sources)
    values = {id: sheet.nodes[id].values.get("input") for id in ids if id not in sources}
    wires = [wire for wire in sheet.wires() if values.get(wire.source.node) is not None]
    kept = {wire.source.node for wire in wires if not _takes_a_value(graph, sheet.nodes[wire.node], wire.port)}
    nodes = dict(sheet.nodes)
    for wire in wires:
        if wire.source.node not in kept and (value := values[wire.source.node]) is not None:
            nodes[wire.node] = replace(nodes[wire.node], values={**nodes[wire.node].values, wire.port: value})
    return edits.remove(replace(sheet, nodes=nodes), values.keys() - kept)


def _takes_a_value(graph: Graph, node: Node, port: str) -> bool:
    definition = graph.definition(node)
    return definition is not None and port in definition.inputs and not definition.inputs[port].many


def rename_group(graph: Graph, old: str, new: str) -> Graph:
    if not new or (new != old and new in graph.types()):
        raise ShadergraphError(f"There is already a node type called '{new}'." if new else "A group needs a name.")
    groups = {new if name == old else name: clips.retyped(sheet, {old: new}) for name, sheet in graph.groups.items()}
    return replace(graph, main=clips.retyped(graph.main, {old: new}), groups=groups)


def with_inside(graph: Graph, name: str, inside: Sheet, renamed: Mapping[str, str]) -> Graph:
    """Give a group a new inside. Its uses follow the ports that were renamed, and let go of those that went."""
    old, new = graph.groups[name].as_group, inside.as_group
    graph = graph.with_sheet(name, inside)
    inputs = {port: renamed.get(port, port) if renamed.get(port, port) in new.inputs else "" for port in old.inputs}
    outputs = {port: renamed.get(port, port) if renamed.get(port, port) in new.outputs else "" for port in old.outputs}
    if all(port == now for ports in (inputs, outputs) for port, now in ports.items()):
        return graph
    for scope, sheet in graph.sheets().items():
        graph = graph.with_sheet(scope, following(sheet, sheet.ids_of(name), inputs, outputs))
    return graph


def following(sheet: Sheet, uses: list[str], inputs: Mapping[str, str], outputs: Mapping[str, str]) -> Sheet:
    nodes, used = dict(sheet.nodes), set(uses)

    def new_source(link: Link) -> Link | None:
        if link.node not in used:
            return link
        output = outputs.get(link.output or next(iter(outputs), ""), link.output)
        return (Link(link.node, output) if link.output else link) if output else None

    for id in uses:
        node = sheet.nodes[id]
        values = {inputs.get(port, port): value for port, value in node.values.items() if inputs.get(port, port)}
        wires = {inputs.get(port, port): links for port, links in node.wires.items() if inputs.get(port, port)}
        nodes[id] = replace(node, values=values, wires=wires)
    return edits.relink(replace(sheet, nodes=nodes), new_source)
