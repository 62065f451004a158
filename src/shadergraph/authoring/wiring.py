"""Makes and mends wires. One that would form a loop or join kinds that do not fit is refused with the reason."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial

from shadergraph.authoring import arranging
from shadergraph.authoring.backgrounds import with_clear_backgrounds
from shadergraph.authoring.draft import Draft, needs_of
from shadergraph.authoring.faces import DOT, node_size
from shadergraph.compiler.conversion import Mismatch, common_kind, fits
from shadergraph.compiler.flatten import through_port
from shadergraph.document import edits
from shadergraph.document.graph import OUTPUT, REROUTE, Link, Node, Point, Setting, Sheet, Wire
from shadergraph.library.definition import Definition, Kind, Space, carried
from shadergraph.library.fitting import Unfit, fitted
from shadergraph.networks import nx
from shadergraph.notation.literals import Literal
from shadergraph.problems import ShadergraphError

_GENERAL = (Kind.ANY, Kind.NUMBER, Kind.WEIGHT)
_NATURAL = 2
PAINTERS = {Kind.SHAPE: "fill", Kind.SOLID: "raymarch"}
USUAL_IDS = {"fill": "paint", "raymarch": "scene"}
LAST = 10**9
"""The place after all of a port's wires."""


class Fitting:
    """Says quickly whether a wire would be accepted, for all the ports that light up during a drag."""

    def __init__(self, draft: Draft, id: str) -> None:
        """The wire has one end at this node."""
        self._draft = draft
        needs = needs_of(draft.sheet)
        self._id, self._before, self._after = id, nx.descendants(needs, id), nx.ancestors(needs, id)

    def fits(self, source: Link, id: str, port: str) -> bool:
        is_loop = source.node == id or (id in self._before if source.node == self._id else source.node in self._after)
        return not is_loop and takes(self._draft, id, port, self._draft.kind(source))


def takes(draft: Draft, id: str, port: str, kind: Kind) -> bool:
    """Whether the kind fits the port, and all else that arrives at the node."""
    definition = draft.definition(id)
    if not definition or port not in definition.inputs or not definition.inputs[port].takes_wire:
        return False
    if kind.is_shape and definition.inputs[port].kind.is_shape:
        return True  # If its dimension is the wrong one, a way across is offered.
    arriving = {name: _arriving(draft, id, name) for name in definition.inputs if name not in definition.held_ports}
    kinds = (Kind.VEC2, Kind.VEC3) if kind is Kind.POINT else (kind,)
    return any(accepts(definition, arriving | {port: [each]}) for each in kinds)


def accepts(definition: Definition, arriving: Mapping[str, Sequence[Kind]]) -> bool:
    known = {name: [each for each in kinds if each not in _GENERAL] for name, kinds in arriving.items()}
    with suppress(Mismatch):
        common_kind(definition, known)
        return True
    return False


def _arriving(draft: Draft, id: str, port: str) -> list[Kind]:
    value = draft.graph.value(draft.setting(id, port))
    kinds = [draft.kind(link) for link in draft.sheet.nodes[id].wires.get(port, ())]
    return kinds or ([] if value is None else [carried(value)])


def suitability(kind: Kind, port: Kind) -> int:
    """How natural it is to wire the kind into the port: 3 made for it, 2 general, 1 by conversion, 0 refused."""
    port = Kind.FLOAT if port is Kind.SWITCH else port
    if kind is port and kind not in _GENERAL:
        return 3
    if Kind.MESH in (kind, port):
        return 2 * (Kind.ANY in (kind, port))
    if kind.is_shape and port.is_shape:
        return 3 if Kind.EITHER in (kind, port) else 1
    if {kind, port} in ({Kind.POINT, Kind.VEC2}, {Kind.POINT, Kind.VEC3}):
        return 3
    if Kind.ANY in (kind, port) or (not (kind.is_shape or port.is_shape) and (kind in _GENERAL or port in _GENERAL)):
        return 2
    return int(kind in _GENERAL or fits(kind, port))


def ports_for(definition: Definition, kind: Kind) -> list[str]:
    """The inputs that take the kind, the most natural first."""
    ranks = {name: suitability(kind, port.kind) for name, port in definition.inputs.items() if port.takes_wire}
    return sorted((name for name in ranks if ranks[name]), key=lambda name: -ranks[name])


def connect(draft: Draft, wire: Wire) -> Draft:
    definition = draft.definition(wire.node)
    if definition is None or wire.port not in definition.inputs:
        raise ShadergraphError(f"{wire.node} has no port '{wire.port}'.")
    port, kind = definition.inputs[wire.port], draft.kind(wire.source)
    joined = draft.checked(draft.with_sheet(edits.connect(draft.sheet, wire, port.many)))
    # As a colour, a shape is only its distance in grey. An artist means the painted shape.
    is_flat = port.space is not Space.SOLID and not draft.is_3d(wire.node)
    wants_fill = definition.type == OUTPUT or (port.needs_alpha and not _is_empty(draft, wire.source.node))
    if port.kind is Kind.COLOR and (is_flat if kind is Kind.SOLID else kind is Kind.SHAPE and wants_fill):
        joined = draft.checked(put_between(joined, PAINTERS[kind], as_made(joined.sheet, wire)))
    return with_clear_backgrounds(draft, joined)


def _is_empty(draft: Draft, id: str) -> bool:
    """Whether nothing leads into the node yet, as with a new Move, which may then get a picture and not a shape."""
    definitions = map(draft.definition, {id, *nx.descendants(needs_of(draft.sheet), id)})
    return all(each and each.takes_shapes for each in definitions)


def as_made(sheet: Sheet, wire: Wire) -> Wire:
    """At the place that it got on the sheet, if it asked for one past the port's last."""
    return wire._replace(place=min(wire.place, len(sheet.nodes[wire.node].wires[wire.port]) - 1))


def connect_to_node(draft: Draft, source: Link, id: str) -> Draft:
    return connect(draft, wire_to_node(draft, source, id))


def wire_to_node(draft: Draft, source: Link, id: str) -> Wire:
    """Into the node's most natural port, a free one if it has any."""
    definition, node = draft.definition(id), draft.sheet.nodes[id]
    kind = draft.kind(source)
    ports = ports_for(definition, kind) if definition else []
    ports = [
        name for name in ports if definition and (not (need := definition.inputs[name].needs) or need in node.wires)
    ]
    if definition is None or not ports:
        raise ShadergraphError(f"{id} has no port that takes {kind.phrase}.")
    inputs = definition.inputs
    port = max(
        ports,
        key=lambda name: (
            suitability(kind, inputs[name].kind),
            kind.is_shape and inputs[name].kind.is_shape,
            kind is Kind.SOLID and inputs[name].kind is Kind.COLOR,
            inputs[name].many or name not in node.wires,
        ),
    )
    return Wire(source, id, port, LAST)


def wire_from_node(draft: Draft, source: str, id: str, port: str, place: int) -> Wire:
    """From the source's most natural output into the port."""
    giving, taking = draft.definition(source), draft.definition(id)
    if giving is None or not giving.sockets:
        raise ShadergraphError(f"{source} has no outputs.")
    wanted = taking.inputs[port].kind if taking and port in taking.inputs else Kind.ANY
    kinds = {name: draft.kind(Link(source, name)) for name in giving.sockets}
    output = max(kinds, key=lambda name: (takes(draft, id, port, kinds[name]), suitability(kinds[name], wanted)))
    return Wire(Link(source, output if len(giving.sockets) > 1 else ""), id, port, place)


def add(draft: Draft, type: str, near: Point, wanted_id: str = "") -> tuple[Draft, str]:
    id = edits.fresh_id(draft.sheet, wanted_id or type)
    place = arranging.free_place(draft.graph, draft.sheet, near, node_size(draft.graph, Node(type)))
    return draft.with_sheet(edits.add(draft.sheet, id, Node(type), place)), id


def splice(draft: Draft, id: str, wire: Wire) -> Draft:
    """Make the wire run through the node."""
    entered = connect_to_node(draft, wire.source, id)
    sheet = arranging.make_room(draft.graph, edits.reconnect(entered.sheet, wire, Link(id)), id)
    return with_clear_backgrounds(entered, draft.checked(entered.with_sheet(sheet)))


def put_between(draft: Draft, type: str, wire: Wire) -> Draft:
    """Add a node that takes a shape, and make the wire run through it. The result is not checked."""
    x, y = draft.sheet.layout[wire.source.node]
    draft, id = add(draft, type, (x + arranging.COLUMN, y), USUAL_IDS.get(type, type))
    sheet = edits.reconnect(edits.set_wires(draft.sheet, id, "shape", [wire.source]), wire, Link(id))
    return draft.with_sheet(arranging.make_room(draft.graph, sheet, id))


def loop_through(sheet: Sheet, id: str) -> list[str]:
    """The nodes that both feed this one and are fed by it."""
    needs = needs_of(sheet)
    return sorted(nx.ancestors(needs, id) & nx.descendants(needs, id))


def is_loose(sheet: Sheet, id: str) -> bool:
    """Only a loose node is spliced, so moving a wired one across the canvas never rewires anything."""
    links = (link for node in sheet.nodes.values() for links in node.wires.values() for link in links)
    return not sheet.nodes[id].wires and all(link.node != id for link in links)


def can_splice(draft: Draft, id: str, wire: Wire) -> bool:
    definition, reader = draft.definition(id), draft.definition(wire.node)
    if not definition or not reader or wire.port not in reader.inputs or not definition.sockets:
        return False
    enters = max(
        (suitability(draft.kind(wire.source), port.kind) for port in definition.inputs.values() if port.takes_wire),
        default=0,
    )
    gives = suitability(next(iter(definition.sockets.values())), reader.inputs[wire.port].kind)
    return min(enters, gives) >= _NATURAL


def reroute(draft: Draft, wire: Wire, at: Point) -> tuple[Draft, str]:
    id = edits.fresh_id(draft.sheet, REROUTE)
    dot = Node(REROUTE, wires={"input": (wire.source,)})
    sheet = edits.add(draft.sheet, id, dot, (at[0] - DOT[0] / 2, at[1] - DOT[1] / 2))
    return draft.with_sheet(edits.reconnect(sheet, wire, Link(id))), id


def dissolve(draft: Draft, ids: Collection[str]) -> Draft:
    """Remove the nodes and heal the wires that ran through them, where the kinds allow."""
    removed = draft.with_sheet(edits.remove(draft.sheet, ids))
    healed = edits.relink(draft.sheet, partial(_source_behind, draft, ids))
    with suppress(ShadergraphError):
        return draft.checked(draft.with_sheet(edits.remove(healed, ids)))
    return removed


def _source_behind(draft: Draft, ids: Collection[str], link: Link) -> Link | None:
    for _ in range(len(ids) + 1):
        if link.node not in ids:
            return link
        node, definition = draft.sheet.nodes[link.node], draft.definition(link.node)
        through = through_port(definition, node) if definition else None
        kind = draft.kind(link)
        alike = [each for links in node.wires.values() for each in links if draft.kind(each) is kind]
        behind = node.wires.get(through or "") or alike
        if not behind:
            return None
        link = behind[0]
    return None


def set_value(draft: Draft, setting: Setting, value: Literal | None) -> Draft:
    """A file that cannot be read is taken all the same: it shows as a problem until it is mended."""
    sheet = draft.graph.sheet(setting.scope)
    definition = draft.graph.definition(sheet.nodes[setting.node])
    assert definition is not None
    port = definition.inputs[setting.port]
    try:
        sheet = edits.set_value(sheet, setting.node, setting.port, None if value is None else fitted(port, value))
    except Unfit as advice:
        raise ShadergraphError(f"{setting.port}: {advice}") from None
    edited = draft.with_graph(draft.graph.with_sheet(setting.scope, sheet))
    return edited if port.kind.is_file else draft.checked(edited)
