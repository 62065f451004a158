"""Duplicates shapes as they are seen in the picture: each copy lies beside its original, and melts into it."""

import numpy as np

from shadergraph.authoring import arranging, wiring
from shadergraph.authoring.arranging import COLUMN
from shadergraph.authoring.draft import Draft
from shadergraph.authoring.faces import node_size
from shadergraph.document import clips, edits
from shadergraph.document.clips import Selection
from shadergraph.document.graph import Link, Setting
from shadergraph.library.definition import Kind
from shadergraph.notation.literals import Literal, Points, numbers

_DEFAULT_RADIUS = 0.25


def selected_shapes(draft: Draft, selection: Selection) -> list[str]:
    """The selection, if it is all shapes that something reads."""
    read = {wire.source.node for wire in draft.sheet.wires()}
    ids = [id for id in draft.sheet.nodes if id in selection.nodes]
    return ids if not selection.notes and all(id in read and draft.kind(Link(id)).is_shape for id in ids) else []


def duplicate_shapes(draft: Draft, ids: list[str]) -> tuple[Draft, Selection]:
    """Also returns the nodes whose handles move the copies."""
    start, copies, step = draft, [], max(_radius(draft, id) for id in ids)
    for id in ids:
        offset = (step, 0.0, step) if draft.kind(Link(id)) is Kind.SOLID else (step, -step)
        draft, copy = _copy(draft, id)
        draft, copy = _shift(draft, copy, offset)
        draft = _join(draft, id, copy)
        copies.append(copy)
    return start.checked(draft), Selection.of(*copies)


def _radius(draft: Draft, id: str) -> float:
    radius = draft.graph.value(draft.setting(id, "radius"))
    return abs(radius) if isinstance(radius, float) and radius else _DEFAULT_RADIUS


def _copy(draft: Draft, id: str) -> tuple[Draft, str]:
    sheet = draft.sheet
    x, y = sheet.layout[id]
    free = arranging.free_place(draft.graph, sheet, (x, y), node_size(draft.graph, sheet.nodes[id]))
    graph, [[copy], _] = clips.duplicate(draft.graph, draft.scope, Selection.of(id), (0, free[1] - y))
    return draft.with_graph(graph), copy


def _shift(draft: Draft, id: str, offset: tuple[float, ...]) -> tuple[Draft, str]:
    """Move the shape's points. One on a path gets a path of its own, and one that follows anything else a Move."""
    moved, definition, settings = draft, draft.definition(id), list[Setting]()
    points = [name for name, port in definition.inputs.items() if port.handle == "point"] if definition else []
    for name in points if definition and not definition.takes_shapes else ():
        match draft.sheet.nodes[id].wires.get(name, ()):
            case [] if draft.graph.value(draft.setting(id, name)) is not None:
                settings.append(draft.setting(id, name))
            case [link] if center := _free_center(draft, link.node):
                moved, path = _copy(moved, link.node)
                moved = moved.with_sheet(edits.set_wires(moved.sheet, id, name, [Link(path, link.output)]))
                settings.append(draft.setting(path, center))
    if not points or len(settings) < len(points):
        x, y = draft.sheet.layout[id]
        draft, move = wiring.add(draft, "move", (x + COLUMN, y))
        sheet = edits.change(draft.sheet, move, values={"offset": offset}, wires={"input": (Link(id),)})
        return draft.with_sheet(sheet), move
    sheet = moved.sheet
    for setting in settings:
        sheet = edits.set_value(sheet, setting.node, setting.port, _plus(moved.graph.value(setting) or 0.0, offset))
    return moved.with_sheet(sheet), id


def _free_center(draft: Draft, id: str) -> str | None:
    """The unwired port that moves the whole of a path, if the node is one."""
    definition = draft.definition(id)
    center = definition.path_center if definition else None
    return None if center in draft.sheet.nodes[id].wires else center


def _plus(value: Literal, offset: tuple[float, ...]) -> Literal:
    def shifted(point: tuple[float, ...]) -> tuple[float, ...]:
        point = point * 2 if len(point) == 1 else point
        return tuple(float(each) for each in np.round(np.add(point, (*offset, 0, 0)[: len(point)]), 9))

    return Points(tuple(map(shifted, value.rows))) if isinstance(value, Points) else shifted(numbers(value))


def _join(draft: Draft, id: str, copy: str) -> Draft:
    """Wire the copy in after the original. The ports that take only one wire share a new Smooth Min."""
    blob, is_twin = "", draft.sheet.nodes[copy].type == draft.sheet.nodes[id].type
    for wire in reversed([each for each in draft.sheet.wires() if each.source.node == id]):
        reader, twin = draft.definition(wire.node), Link(copy, wire.source.output if is_twin else "")
        if reader and wire.port in reader.inputs and reader.inputs[wire.port].many:
            draft = draft.with_sheet(edits.connect(draft.sheet, wire._replace(source=twin, place=wire.place + 1), True))
        elif draft.kind(wire.source).is_shape:
            if not blob:
                x, y = draft.sheet.layout[id]
                draft, blob = wiring.add(draft, "smin", (x + COLUMN, y), "blob")
                draft = draft.with_sheet(edits.set_wires(draft.sheet, blob, "shapes", [wire.source, twin]))
            sheet = edits.reconnect(draft.sheet, wire, Link(blob))
            draft = draft.with_sheet(arranging.make_room(draft.graph, sheet, blob))
    return draft
