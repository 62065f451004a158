"""What a drag on the canvas does, apart from wiring. A gesture lasts from a press to its release."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPen
from PySide6.QtWidgets import QApplication

from shadergraph.authoring import arranging, wiring
from shadergraph.authoring.rows import Role
from shadergraph.document import edits
from shadergraph.document.clips import Selection
from shadergraph.document.graph import Wire
from shadergraph.editor import theme
from shadergraph.editor.canvas.hits import OnValue, values_on, wires_under
from shadergraph.editor.canvas.node_item import NodeItem
from shadergraph.editor.controls.press import Press
from shadergraph.editor.controls.roles import CONTROLS

if TYPE_CHECKING:
    from shadergraph.editor.canvas.view import Canvas

ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
_SMALLEST_NOTE = 120, 50


class Gesture:
    scrolls_at_edges = True

    def __init__(self, canvas: "Canvas", press: QPointF) -> None:
        """`press` is in the viewport's pixels."""
        self.canvas, self.workspace = canvas, canvas.workspace
        self.press, self.origin = press, canvas.to_scene(press)
        self.is_drag = False

    def follow(self, event: QMouseEvent) -> None:
        self.is_drag |= (event.position() - self.press).manhattanLength() >= QApplication.startDragDistance() / 2
        if self.is_drag:
            self.drag(self.canvas.to_scene(event.position()), event)

    def drag(self, at: QPointF, event: QMouseEvent) -> None:
        """`at` is in canvas units."""

    def finish(self, at: QPointF) -> None:
        pass

    def clear(self) -> None:
        """Remove what it drew, whether it finishes or is dropped."""


class Pan(Gesture):
    scrolls_at_edges = False

    def __init__(self, canvas: "Canvas", press: QPointF, clicked: Callable[[], None] = lambda: None) -> None:
        super().__init__(canvas, press)
        self._last, self._clicked = press, clicked

    def drag(self, at: QPointF, event: QMouseEvent) -> None:
        self.canvas.pan(event.position() - self._last)
        self._last = event.position()

    def finish(self, at: QPointF) -> None:
        if not self.is_drag:
            self._clicked()


class BoxSelect(Gesture):
    def __init__(self, canvas: "Canvas", press: QPointF, adds: bool) -> None:
        super().__init__(canvas, press)
        self._kept = self.workspace.selection if adds else Selection()
        self._band = canvas.sheet.addRect(QRectF(), QPen(theme.ACCENT, 0), QColor(108, 178, 255, 28))
        self._band.setZValue(3)
        self.workspace.select(self._kept)

    def drag(self, at: QPointF, event: QMouseEvent) -> None:
        box, scene = QRectF(self.origin, at).normalized(), self.canvas.sheet
        self._band.setRect(box)
        near = scene.items(box, Qt.ItemSelectionMode.IntersectsItemBoundingRect)
        nodes = {item.face.id for item in near if isinstance(item, NodeItem) and item.box.intersects(box)}
        notes = {id for id, item in scene.notes.items() if box.contains(item.box)}
        self.workspace.select(Selection(self._kept.nodes | nodes, self._kept.notes | notes))

    def clear(self) -> None:
        self.canvas.sheet.removeItem(self._band)


class Move(Gesture):
    """Moves the selection and whatever its frames hold. A loose node that is let go on a wire is spliced in."""

    def __init__(
        self, canvas: "Canvas", press: QPointF, label: str = "Move", clicked: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(canvas, press)
        self._label, self._clicked = label, clicked
        self._start = draft = self.workspace.draft
        nodes, notes = self.workspace.selection
        frames = [draft.sheet.notes[id].box for id in notes if draft.sheet.notes[id].is_frame]
        held = arranging.inside(draft.graph, draft.sheet, frames)
        self._nodes, self._notes = nodes | held.nodes, notes | held.notes
        only = self.workspace.only_node
        self._loose = only if only and len(self._nodes) == 1 and wiring.is_loose(draft.sheet, only) else None
        self._target: Wire | None = None

    def drag(self, at: QPointF, event: QMouseEvent) -> None:
        by = at - self.origin
        self.workspace.try_moving(edits.shift(self._start.sheet, self._nodes, self._notes, (by.x(), by.y())))
        if id := self._loose:
            self.clear()
            self._target = splice_target(self.canvas, id, at)
            if self._target:
                self.canvas.sheet.wires[self._target].light(True)

    def finish(self, at: QPointF) -> None:
        if self._target and self._loose:
            with self.workspace.refusals():
                self.workspace.apply("Splice", wiring.splice(self.workspace.draft, self._loose, self._target))
        self.workspace.commit(self._label)
        if not self.is_drag:
            self._clicked()

    def clear(self) -> None:
        if self._target in self.canvas.sheet.wires:
            self.canvas.sheet.wires[self._target].light(False)


def splice_target(canvas: "Canvas", id: str, pointer: QPointF) -> Wire | None:
    """A wire under the node that it would fit into. The nearer to the pointer, the better."""
    box = canvas.sheet.nodes[id].box
    areas = [*(box & QRectF(pointer, pointer).adjusted(-reach, -reach, reach, reach) for reach in (6, 16, 40)), box]
    under = (wire for area in areas for wire in wires_under(canvas.sheet, area))
    return next((wire for wire in under if wiring.can_splice(canvas.workspace.draft, id, wire)), None)


class Resize(Gesture):
    def __init__(self, canvas: "Canvas", press: QPointF, id: str) -> None:
        super().__init__(canvas, press)
        self._id, self._note = id, self.workspace.draft.sheet.notes[id]

    def drag(self, at: QPointF, event: QMouseEvent) -> None:
        (x, y, width, height), by = self._note.box, at - self.origin
        box = x, y, max(width + by.x(), _SMALLEST_NOTE[0]), max(height + by.y(), _SMALLEST_NOTE[1])
        self.workspace.try_moving(edits.set_note(self.workspace.draft.sheet, self._id, replace(self._note, box=box)))

    def finish(self, at: QPointF) -> None:
        self.workspace.commit("Resize")


class EditValue(Gesture):
    scrolls_at_edges = False

    def __init__(self, canvas: "Canvas", press: QPointF, on: OnValue, modifiers: Qt.KeyboardModifier) -> None:
        super().__init__(canvas, press)
        self._on, corner = on, canvas.sheet.nodes[on.id].pos()
        setting, cover = self.workspace.draft.setting(on.id, on.row.port), canvas.text_box(on.box)
        to_node = canvas.viewportTransform().translate(corner.x(), corner.y()).inverted()[0]
        begin = CONTROLS[on.field.role].edit
        self._edit = begin(Press(self.workspace, setting, on.row, on.field, canvas, cover, to_node, press, modifiers))

    def drag(self, at: QPointF, event: QMouseEvent) -> None:
        self._edit.move(event.position(), event.modifiers())

    def finish(self, at: QPointF) -> None:
        self._edit.release(self._tab)

    def _tab(self, forwards: bool) -> None:
        fields = [each for each in values_on(self.canvas.sheet.nodes[self._on.id]) if each.field.role is Role.NUMBER]
        places = [(each.row.port, each.field.item, each.field.component) for each in fields]
        if (here := (self._on.row.port, self._on.field.item, self._on.field.component)) in places:
            following = fields[(places.index(here) + (1 if forwards else -1)) % len(fields)]
            EditValue(self.canvas, self.press, following, Qt.KeyboardModifier.NoModifier).finish(self.origin)
