"""Drags a wire: a new one from either end, or an old one off its input."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainterPath, QPen
from PySide6.QtWidgets import QMenu

from shadergraph.authoring import bridging, wiring
from shadergraph.authoring.catalogue import Offer
from shadergraph.authoring.draft import Draft
from shadergraph.authoring.initial_values import starting_from_port
from shadergraph.document import edits
from shadergraph.document.graph import Link, Wire
from shadergraph.editor import theme
from shadergraph.editor.canvas import adding
from shadergraph.editor.canvas.gestures import Gesture
from shadergraph.editor.canvas.hits import OnInput, OnNode, OnOutput, OnRow, hit
from shadergraph.editor.canvas.node_item import SOCKET, NodeItem
from shadergraph.editor.canvas.wire_item import WireItem
from shadergraph.library.definition import Kind
from shadergraph.problems import ShadergraphError

if TYPE_CHECKING:
    from shadergraph.editor.canvas.view import Canvas


def wire_gesture(canvas: "Canvas", press: QPointF, on: OnInput | OnOutput) -> Gesture:
    if isinstance(on, OnOutput):
        return FromOutput(canvas, press, on.link)
    if on.row.source and on.row.source.node in canvas.sheet.nodes:
        return FromOutput(canvas, press, on.row.source, Wire(on.row.source, on.id, on.row.port, on.row.place))
    return FromInput(canvas, press, on)


def _joined(draft: Draft, wire: Wire) -> Draft:
    """For a node from the search, which takes the most usual way across if it is of the other dimension."""
    try:
        return wiring.connect(draft, wire)
    except ShadergraphError:
        if not (ways := bridging.for_refused(draft, wire)):
            raise
        return next(iter(ways.values()))


class _Wiring(Gesture):
    """Draws the loose wire, and a ring round each port that would take it."""

    def __init__(self, canvas: "Canvas", press: QPointF, id: str, kind: Kind) -> None:
        super().__init__(canvas, press)
        self.fitting = wiring.Fitting(self.workspace.draft, id)
        self.loose = WireItem(None, kind)
        self.lit: list[QPointF] = []
        self._rings = canvas.sheet.addPath(QPainterPath(), QPen(theme.TEXT, 1.5))
        self._rings.setZValue(2)
        canvas.sheet.addItem(self.loose)

    def follow(self, event: QMouseEvent) -> None:
        was_drag = self.is_drag
        super().follow(event)
        if self.is_drag and not was_drag:
            self._light_ports()

    def _light_ports(self) -> None:
        self.lit = [
            item.pos() + QPointF(*at) for item in self.canvas.readable_nodes() for at in self.fitting_ports(item)
        ]
        path = QPainterPath()
        for at in self.lit:
            path.addEllipse(at, SOCKET + 3.5, SOCKET + 3.5)
        self._rings.setPath(path)

    def fitting_ports(self, item: NodeItem) -> list[tuple[float, float]]:
        raise NotImplementedError

    def snapped(self, at: QPointF) -> tuple[float, float]:
        point = next((each for each in self.lit if (each - at).manhattanLength() < 14), at)
        return point.x(), point.y()

    def clear(self) -> None:
        self.canvas.sheet.removeItem(self.loose)
        self.canvas.sheet.removeItem(self._rings)

    def connect(self, draft: Draft, wire: Wire, at: QPointF) -> None:
        """A shape of the wrong dimension opens a menu of the nodes that would take it across."""
        source = draft.definition(wire.source.node)
        # A node that is only a value, such as Colour, was wired for the value that it shows.
        if source and len(source.inputs) > 1:
            draft = starting_from_port(draft, wire)
        try:
            self.workspace.apply("Connect", wiring.connect(draft, wire))
        except ShadergraphError:
            if not (ways := bridging.for_refused(draft, wire)):
                raise
            menu = QMenu(self.canvas)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for title, bridged in ways.items():
                menu.addAction(title, partial(self.workspace.apply, f"Add {title}", bridged, None))
            self.workspace.changed.connect(menu.close)
            menu.popup(self.canvas.viewport().mapToGlobal(self.canvas.mapFromScene(at)))


class FromOutput(_Wiring):
    def __init__(self, canvas: "Canvas", press: QPointF, source: Link, picked_up: Wire | None = None) -> None:
        super().__init__(canvas, press, source.node, canvas.workspace.draft.kind(source))
        self._source, self._picked_up = source, picked_up
        item = canvas.sheet.nodes[source.node]
        start = item.pos() + QPointF(*item.face.output_at(source.output))
        self._start = start.x(), start.y()

    def fitting_ports(self, item: NodeItem) -> list[tuple[float, float]]:
        face = item.face
        return [
            face.input_at(n) for n, row in enumerate(face.rows) if self.fitting.fits(self._source, face.id, row.port)
        ]

    def drag(self, at: QPointF, event: QMouseEvent) -> None:
        if self._picked_up:
            self.canvas.sheet.wires[self._picked_up].hide()
        self.loose.run(self._start, self.snapped(at))

    def clear(self) -> None:
        super().clear()
        if self._picked_up in self.canvas.sheet.wires:
            self.canvas.sheet.wires[self._picked_up].show()

    def finish(self, at: QPointF) -> None:
        if not self.is_drag:
            return
        draft, source = self.workspace.draft, self._source
        if self._picked_up:
            draft = draft.with_sheet(edits.disconnect(draft.sheet, self._picked_up))
        with self.workspace.refusals():
            match hit(self.canvas.sheet, at, self.canvas.zoom):
                case OnRow(id, row) if row.takes_wire:
                    self.connect(draft, Wire(source, id, row.port, row.place), at)
                case OnNode(id) if id != source.node:
                    self.connect(draft, wiring.wire_to_node(draft, source, id), at)
                case OnNode():
                    pass
                case _ if self._picked_up:
                    self.workspace.apply("Disconnect", draft)
                case _:
                    adding.find_node(self.canvas, at, self._suits, self._join)

    def _suits(self, offer: Offer) -> int:
        kind, inputs = self.loose.kind, offer.definition.inputs
        ports = wiring.ports_for(offer.definition, kind)
        ports = [name for name in ports if kind.is_shape or wiring.accepts(offer.definition, {name: [kind]})]
        return wiring.suitability(kind, inputs[ports[0]].kind) if ports else 0

    def _join(self, draft: Draft, id: str) -> Draft:
        return _joined(draft, wiring.wire_to_node(draft, self._source, id))


class FromInput(_Wiring):
    def __init__(self, canvas: "Canvas", press: QPointF, on: OnInput) -> None:
        super().__init__(canvas, press, on.id, on.row.kind)
        self._id, self._row = on.id, on.row
        item = canvas.sheet.nodes[on.id]
        end = item.pos() + QPointF(*item.face.input_at(item.face.rows.index(on.row)))
        self._end = end.x(), end.y()

    def fitting_ports(self, item: NodeItem) -> list[tuple[float, float]]:
        face, port = item.face, self._row.port
        return [face.output_at(name) for name, _ in face.outputs if self.fitting.fits(face.link(name), self._id, port)]

    def drag(self, at: QPointF, event: QMouseEvent) -> None:
        self.loose.run(self.snapped(at), self._end)

    def finish(self, at: QPointF) -> None:
        if not self.is_drag:
            return
        draft = self.workspace.draft
        with self.workspace.refusals():
            match hit(self.canvas.sheet, at, self.canvas.zoom):
                case OnOutput(_, link):
                    self.connect(draft, Wire(link, self._id, self._row.port, self._row.place), at)
                case OnNode(id) if id != self._id:
                    self.connect(draft, self._wire_from(draft, id), at)
                case OnNode():
                    pass
                case _:
                    adding.find_node(self.canvas, at, self._suits, self._take_over, ends_there=True)

    def _suits(self, offer: Offer) -> int:
        draft, name = self.workspace.draft, self._row.port
        definition = draft.definition(self._id)
        if not definition or name not in definition.inputs:
            return 0
        wanted = self._row.kind if definition.inputs[name].kind is Kind.EITHER else definition.inputs[name].kind
        has_value = draft.graph.value(draft.setting(self._id, name)) is not None

        def fits(output: str, kind: Kind) -> bool:
            adapts = has_value and offer.definition.start_for(output)  # A general output then takes the value's kind.
            return wiring.takes(draft, self._id, name, kind if adapts else offer.kinds[output])

        ranks = ((wiring.suitability(kind, wanted), output, kind) for output, kind in offer.definition.sockets.items())
        return max((rank for rank, output, kind in ranks if rank and fits(output, kind)), default=0)

    def _take_over(self, draft: Draft, id: str) -> Draft:
        wire = self._wire_from(draft, id)
        return _joined(starting_from_port(draft, wire), wire)

    def _wire_from(self, draft: Draft, id: str) -> Wire:
        return wiring.wire_from_node(draft, id, self._id, self._row.port, self._row.place)
