"""A clip is a small graph of its own, cut from a sheet. It carries the groups and own node types that it uses."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from shadergraph.document import edits
from shadergraph.document.assets import rehomed
from shadergraph.document.graph import OUTPUT, Graph, Point, Scope, Sheet
from shadergraph.networks import nx
from shadergraph.problems import ShadergraphError


class Selection(NamedTuple):
    nodes: frozenset[str] = frozenset()
    notes: frozenset[str] = frozenset()

    @staticmethod
    def of(*nodes: str) -> "Selection":
        return Selection(frozenset(nodes))


def copy(graph: Graph, scope: Scope, selection: Selection) -> Graph:
    sheet = graph.sheet(scope)
    kept = edits.remove(sheet, sheet.nodes.keys() - selection.nodes, sheet.notes.keys() - selection.notes)
    used = types_used(graph, kept)
    clip = Graph(
        Sheet(kept.nodes, {id: place for id, place in kept.layout.items() if id in kept.nodes}, kept.notes),
        {name: graph.groups[name] for name in used if name in graph.groups},
        {name: graph.own_nodes[name] for name in used if name in graph.own_nodes},
        folder=graph.folder,
    )
    return rehomed(clip, None)


def paste(graph: Graph, scope: Scope, clip: Graph, at: Point) -> tuple[Graph, Selection]:
    """The clip's top left corner goes to `at`. Its nodes must all have places."""
    clip = rehomed(clip, graph.folder)
    graph, types = _adopt_types(graph, clip)
    pasted = retyped(clip.main, types)
    if scope in types_used(graph, pasted):
        raise ShadergraphError(f"A group cannot hold itself: '{scope}' would be inside '{scope}'.")
    corners = [*pasted.layout.values(), *(note.box[:2] for note in pasted.notes.values())] or [(0, 0)]
    offset = at[0] - min(corner[0] for corner in corners), at[1] - min(corner[1] for corner in corners)
    return _inserted(graph, scope, pasted, offset)


def duplicate(graph: Graph, scope: Scope, selection: Selection, offset: Point) -> tuple[Graph, Selection]:
    """The copies keep the wires that come into the originals."""
    sheet = graph.sheet(scope)
    copies = Sheet(
        {id: replace(node, remark=None) for id, node in sheet.nodes.items() if id in selection.nodes},
        sheet.layout,
        {id: note for id, note in sheet.notes.items() if id in selection.notes},
    )
    return _inserted(graph, scope, copies, offset)


def merged(sheet: Sheet, other: Sheet, offset: Point) -> tuple[Sheet, dict[str, str], dict[str, str]]:
    """Both sheets as one, with the ids that the other's nodes and notes have there."""
    ids, note_ids = _fresh_names(other.nodes, sheet.nodes), _fresh_names(other.notes, sheet.notes)
    other = edits.shift(edits.rename(other, ids), ids.values(), other.notes, offset)
    notes = {note_ids[id]: note for id, note in other.notes.items()}
    both = replace(
        sheet,
        nodes={**sheet.nodes, **other.nodes},
        layout={**sheet.layout, **other.layout},
        notes={**sheet.notes, **notes},
    )
    return both, ids, note_ids


def types_used(graph: Graph, sheet: Sheet) -> list[str]:
    """The node types in the sheet and in its groups, each after those that it uses."""
    uses = group_uses(graph)
    uses.add_node("")  # No type has an empty name, so it can stand for the sheet.
    uses.add_edges_from(("", node.type) for node in sheet.nodes.values())
    return list(nx.dfs_postorder_nodes(uses, ""))[:-1]


def group_uses(graph: Graph) -> "nx.DiGraph[str]":
    """An edge from each group to each type of node inside it."""
    uses: nx.DiGraph[str] = nx.DiGraph()
    uses.add_nodes_from(graph.groups)
    uses.add_edges_from((name, node.type) for name, sheet in graph.groups.items() for node in sheet.nodes.values())
    return uses


def retyped(sheet: Sheet, types: Mapping[str, str]) -> Sheet:
    if not any(node.type in types for node in sheet.nodes.values()):
        return sheet
    nodes = {id: replace(node, type=types.get(node.type, node.type)) for id, node in sheet.nodes.items()}
    return replace(sheet, nodes=nodes)


def _inserted(graph: Graph, scope: Scope, other: Sheet, offset: Point) -> tuple[Graph, Selection]:
    if other.ids_of(OUTPUT) and (scope is not None or graph.main.ids_of(OUTPUT)):
        other = edits.remove(other, other.ids_of(OUTPUT))
        if not other.nodes and not other.notes:
            raise ShadergraphError("A graph has one Output, outside any group.")
    sheet, ids, note_ids = merged(graph.sheet(scope), other, offset)
    return graph.with_sheet(scope, sheet), Selection(frozenset(ids.values()), frozenset(note_ids.values()))


def _fresh_names(wanted: Collection[str], existing: Collection[str]) -> dict[str, str]:
    namer = edits.Namer({*existing, *wanted})
    return {name: namer.fresh(name) if name in existing else name for name in wanted}


def _adopt_types(graph: Graph, clip: Graph) -> tuple[Graph, dict[str, str]]:
    """A type that the graph already has is shared. A different one of the same name gets a new name."""
    names: dict[str, str] = {}
    for name in types_used(clip, clip.main):
        fresh = edits.fresh_name(name, graph.types())
        if name in clip.groups:
            sheet = retyped(clip.groups[name], names)
            same = [each for each in (name, *graph.groups) if each in graph.groups and _alike(graph, each, name, sheet)]
            names[name] = same[0] if same else fresh
            graph = graph if same else graph.with_sheet(fresh, sheet)
        elif name in clip.own_nodes:
            own = clip.own_nodes[name]
            same = [each for each in (name, *graph.own_nodes) if graph.own_nodes.get(each) == own]
            names[name] = same[0] if same else fresh
            graph = graph if same else replace(graph, own_nodes={**graph.own_nodes, fresh: own})
    return graph, names


def _alike(graph: Graph, group: str, name: str, sheet: Sheet) -> bool:
    return group.rstrip("0123456789") == name.rstrip("0123456789") and graph.groups[group].nodes == sheet.nodes
