"""Gives nodes their places: automatic layout, alignment, frames, and a free spot for a new node."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Literal

import numpy as np

from shadergraph.authoring.draft import needs_of
from shadergraph.authoring.faces import BUBBLE, WIDTH, node_size
from shadergraph.authoring.rows import Box
from shadergraph.document import edits
from shadergraph.document.clips import Selection
from shadergraph.document.graph import Graph, Node, Note, Point, Scope, Sheet
from shadergraph.networks import nx
from shadergraph.problems import Problem

COLUMN = WIDTH + 56
_GAP = 18
_FRAME_MARGIN, _FRAME_TITLE = 20, 26


def with_places(graph: Graph, problems: Iterable[Problem] = ()) -> Graph:
    """Lay out the nodes that have no place, under those that have."""
    flawed = flawed_nodes(graph, problems)
    for scope, sheet in graph.sheets().items():
        if unplaced := [id for id in sheet.nodes if id not in sheet.layout]:
            left, top, _, height = bounds(graph, sheet, sheet.nodes.keys() - unplaced)
            corner = left, top + height + 3 * _GAP * bool(height)
            graph = graph.with_sheet(scope, _laid_out(graph, sheet, unplaced, corner, flawed[scope]))
    return graph


def flawed_nodes(graph: Graph, problems: Iterable[Problem]) -> defaultdict[Scope, set[str]]:
    """For each sheet, the nodes that show a problem: their own, or one inside their group."""
    found = defaultdict[Scope, set[str]](set)
    for problem in problems:
        scope: Scope = None
        for id in problem.node:
            found[scope].add(id)
            node = graph.sheet(scope).nodes.get(id)
            if node is None or node.type not in graph.groups:
                break
            scope = node.type
    return found


def lay_out(graph: Graph, sheet: Sheet, ids: Collection[str], flawed: Container[str] = ()) -> Sheet:
    """Arrange the nodes in columns where they are. A frame goes on holding the nodes that it held."""
    left, top, *_ = bounds(graph, sheet, ids)
    arranged = _laid_out(graph, sheet, [id for id in sheet.nodes if id in ids], (left, top), flawed)
    frames = {id: note for id, note in sheet.notes.items() if note.is_frame}
    boxes = {id: box_of(graph, sheet, id) for id in sheet.nodes} if frames else {}
    held = dict(zip(frames, _held_by((frame.box for frame in frames.values()), boxes), strict=True))
    refitted = {
        id: replace(frame, box=frame_around(graph, arranged, held[id]).box)
        for id, frame in frames.items()
        if any(each in ids for each in held[id])
    }
    return edits.set_notes(arranged, refitted)


def _laid_out(graph: Graph, sheet: Sheet, ids: list[str], corner: Point, flawed: Container[str]) -> Sheet:
    needs = needs_of(Sheet({id: _with_wires_in_port_order(graph, sheet.nodes[id]) for id in ids}))
    ends = [id for id in ids if not needs.pred[id]]
    needs.add_node("")
    needs.add_edges_from(("", id) for id in (*ends, *ids))  # No id is empty, so this can be the root of the walk.
    order = list(nx.dfs_postorder_nodes(needs, ""))[:-1]

    depth = {"": -1}
    for id in reversed(order):
        depth[id] = 1 + max(depth.get(reader, -1) for reader in needs.pred[id])
    deepest = max(depth.values())
    free: dict[int, float] = defaultdict(float)
    middles: dict[str, float] = {}
    places = {}
    for id in order:
        height, column = node_size(graph, sheet.nodes[id])[1], depth[id]
        own_sources = [middles[each] for each in needs[id] if each in middles and len(needs.pred[each]) <= 2]
        # Level with its sources. A node without any goes level with the next free row of its reader.
        top = max(free[column], sum(own_sources) / len(own_sources) - height / 2 if own_sources else free[column - 1])
        free[column], middles[id] = top + height + BUBBLE * (id in flawed) + _GAP, top + height / 2
        places[id] = corner[0] + (deepest - column) * COLUMN, corner[1] + top
    return edits.move(sheet, places)


def _with_wires_in_port_order(graph: Graph, node: Node) -> Node:
    definition = graph.definition(node)
    ports = definition.inputs if definition and len(node.wires) > 1 else ()
    return replace(node, wires={**dict.fromkeys(ports, ()), **node.wires}) if ports else node


def align(graph: Graph, sheet: Sheet, ids: Collection[str], way: Literal["column", "row"]) -> Sheet:
    """Line the nodes up by their left or top edges, pushing apart any that would then overlap."""
    along = 1 if way == "column" else 0
    edge, free, places = min(sheet.layout[id][1 - along] for id in ids), -float("inf"), {}
    for id in sorted(ids, key=lambda id: (sheet.layout[id][along], id)):
        start = max(sheet.layout[id][along], free)
        free = start + node_size(graph, sheet.nodes[id])[along] + _GAP
        places[id] = (edge, start) if along else (start, edge)
    return edits.move(sheet, places)


def box_of(graph: Graph, sheet: Sheet, id: str) -> Box:
    return (*sheet.layout[id], *node_size(graph, sheet.nodes[id]))


def bounds(graph: Graph, sheet: Sheet, ids: Collection[str]) -> Box:
    boxes = [box_of(graph, sheet, id) for id in ids] or [(0, 0, 0, 0)]
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    return left, top, max(box[0] + box[2] for box in boxes) - left, max(box[1] + box[3] for box in boxes) - top


def frame_around(graph: Graph, sheet: Sheet, ids: Collection[str]) -> Note:
    left, top, width, height = bounds(graph, sheet, ids)
    margin, title = _FRAME_MARGIN, _FRAME_TITLE
    return Note("Frame", (left - margin, top - margin - title, width + 2 * margin, height + 2 * margin + title), True)


def inside(graph: Graph, sheet: Sheet, boxes: Collection[Box]) -> Selection:
    """What lies wholly in any of the boxes."""
    held = _held_by(boxes, {id: box_of(graph, sheet, id) for id in sheet.nodes} if boxes else {})
    notes = _held_by(boxes, {id: note.box for id, note in sheet.notes.items()})
    return Selection(frozenset().union(*held), frozenset().union(*notes))


def _held_by(frames: Iterable[Box], boxes: Mapping[str, Box]) -> Iterator[list[str]]:
    """For each frame, the ids of the boxes that lie wholly in it."""
    ids, (left, top, width, height) = [*boxes], np.reshape([*boxes.values()], (-1, 4)).T
    for x, y, across, down in frames:
        fits = (x <= left) & (left + width <= x + across) & (y <= top) & (top + height <= y + down)
        yield [ids[index] for index in np.flatnonzero(fits)]


def free_place(graph: Graph, sheet: Sheet, near: Point, size: Point, ignoring: Collection[str] = ()) -> Point:
    """The first place at or below `near` where a node of this size covers no other."""
    x, y = near
    column = [id for id, (left, _) in sheet.layout.items() if x - WIDTH - _GAP < left < x + size[0] + _GAP]
    boxes = (box_of(graph, sheet, id) for id in column if id in sheet.nodes and id not in ignoring)
    for _, top, _, height in sorted(boxes, key=lambda box: box[1]):
        if top - size[1] - _GAP < y < top + height + _GAP:
            y = top + height + _GAP
    return x, y


def make_room(graph: Graph, sheet: Sheet, id: str) -> Sheet:
    """Put the node clear of its sources, then push its readers, and all beyond them, clear of it."""
    needs = needs_of(sheet)
    x = max([sheet.layout[id][0], *(sum(box_of(graph, sheet, source)[::2]) + 2 * _GAP for source in needs[id])])
    size, beyond = node_size(graph, sheet.nodes[id]), nx.ancestors(needs, id)
    sheet = edits.move(sheet, {id: free_place(graph, sheet, (x, sheet.layout[id][1]), size, {id, *beyond})})
    lacking = max((x + size[0] + 2 * _GAP - sheet.layout[reader][0] for reader in needs.pred[id]), default=0)
    return edits.shift(sheet, beyond, (), (lacking, 0)) if lacking > 0 else sheet
