"""Gets a 2D shape into a 3D port, or the other way, by putting a node in between."""

from collections.abc import Sequence
from contextlib import suppress

from shadergraph.authoring import wiring
from shadergraph.authoring.draft import Draft
from shadergraph.authoring.layering import FILL, RAYMARCH, layer_on_top
from shadergraph.document import edits
from shadergraph.document.graph import OUTPUT, Wire
from shadergraph.library.definition import Kind
from shadergraph.library.reading import built_in
from shadergraph.problems import ShadergraphError

_BRIDGES = {Kind.SHAPE: ("extrude", "revolve", "inflate"), Kind.SOLID: ("slice", RAYMARCH)}


def for_refused(draft: Draft, wire: Wire) -> dict[str, Draft]:
    """The ways to make a wire that was refused, by the title of the node that each adds."""
    definition = draft.definition(wire.node)
    if not definition or wire.port not in definition.inputs or not draft.kind(wire.source).is_shape:
        return {}
    sheet = edits.connect(draft.sheet, wire, definition.inputs[wire.port].many)
    made, wire = draft.with_sheet(sheet), wiring.as_made(sheet, wire)
    return {} if wiring.loop_through(sheet, wire.node) else _ways(draft, made, [wire], draft.kind(wire.source))


def for_problem(draft: Draft, id: str) -> dict[str, Draft]:
    """The ways to mend a node that a shape of the wrong dimension is wired into, by what each does."""
    found, address = {}, draft.address(id)
    for kind in _BRIDGES:
        wires = [wire for wire in draft.sheet.wires() if wire.node == id and draft.kind(wire.source) is kind]
        for title, mended in _ways(draft, draft, wires, kind).items() if wires else ():
            if all(problem.node != address for problem in mended.analysis.problems):
                found[f"{title} {wires[0].source.node if len(wires) == 1 else f'the {len(wires)} shapes'}"] = mended
    return found


def _ways(before: Draft, made: Draft, wires: Sequence[Wire], kind: Kind) -> dict[str, Draft]:
    ways = {}
    for type in _BRIDGES.get(kind, ()):
        with suppress(ShadergraphError):
            draft = made
            for wire in reversed(wires):
                draft = _raymarched(draft, wire) if type == RAYMARCH else wiring.put_between(draft, type, wire)
            ways[built_in()[type].title] = before.checked(draft)
    return ways


def _raymarched(draft: Draft, wire: Wire) -> Draft:
    """A picture is no 2D shape. So a Fill becomes the Raymarch, and otherwise that goes on top of the output."""
    if draft.sheet.nodes[wire.node].type == FILL:
        return draft.with_sheet(edits.change(draft.sheet, wire.node, type=RAYMARCH))
    if not (outputs := draft.sheet.ids_of(OUTPUT)):
        raise ShadergraphError("There is no Output here to draw on.")
    draft, camera = layer_on_top(draft.with_sheet(edits.disconnect(draft.sheet, wire)), outputs[0], RAYMARCH)
    return draft.with_sheet(edits.set_wires(draft.sheet, camera, "shape", [wire.source]))
