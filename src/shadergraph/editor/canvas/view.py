"""The canvas widget. It turns the mouse into gestures."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip

from shadergraph.authoring.coding import has_code
from shadergraph.authoring.rows import port_help
from shadergraph.document.clips import Selection
from shadergraph.editor.canvas import adding, gestures, hits, naming
from shadergraph.editor.canvas.camera import Camera
from shadergraph.editor.canvas.edge_scroll import EdgeScroll
from shadergraph.editor.canvas.gestures import Gesture
from shadergraph.editor.canvas.node_item import DETAILED_ZOOM, NodeItem
from shadergraph.editor.canvas.scene import Scene
from shadergraph.editor.canvas.wiring_gesture import FromOutput, wire_gesture
from shadergraph.editor.controls.plain import finish_typing, tip
from shadergraph.editor.controls.roles import CONTROLS
from shadergraph.editor.stock import Stock
from shadergraph.editor.workspace import Workspace
from shadergraph.problems import Address

_CURSORS = {
    hits.OnThumbnail: Qt.CursorShape.PointingHandCursor,
    hits.OnInput: Qt.CursorShape.CrossCursor,
    hits.OnOutput: Qt.CursorShape.CrossCursor,
}


class Canvas(Camera):
    menu_wanted = Signal(QPoint)

    def __init__(self, workspace: Workspace, stock: Stock) -> None:
        super().__init__()
        self.workspace, self.stock = workspace, stock
        self.sheet = Scene(workspace, self)
        self.setScene(self.sheet)
        self.setAcceptDrops(True)
        self.viewport().setMouseTracking(True)
        self.gesture: Gesture | None = None
        self._edge_scroll = EdgeScroll(self, self.mouseMoveEvent)
        self.hover: QPointF | None = None
        self._path: Address | None = None
        self._keeps_fitting = True
        """Until the artist takes hold of the canvas, it goes on showing the whole sheet."""
        workspace.opened.connect(self._forget_sheet)
        workspace.changed.connect(self._follow)
        workspace.moved.connect(self.sheet.follow)
        workspace.interrupted.connect(self._drop_gesture)
        workspace.revealed.connect(self._reveal)
        self._follow()

    @property
    def pointer(self) -> QPointF:
        """Where a new thing goes, in the viewport: under the pointer, or in the middle when that is elsewhere."""
        return QPointF(self.viewport().rect().center()) if self.hover is None else self.hover

    def readable_nodes(self, least_zoom: float = DETAILED_ZOOM) -> list[NodeItem]:
        if self.zoom < least_zoom:
            return []
        items = self.sheet.items(self.in_sight, Qt.ItemSelectionMode.IntersectsItemBoundingRect)
        return [item for item in items if isinstance(item, NodeItem)]

    def fit_all(self) -> None:
        box = self.sheet.bounds(self.sheet.nodes, self.sheet.notes)
        if len(self.sheet.nodes) == 1:  # A new graph grows leftwards from its output.
            box.setLeft(box.right() - self.width() + 100)
        self.fit(box)

    def fit_selection(self) -> None:
        if any(self.workspace.selection):
            self._keeps_fitting = False
            self.fit(self.sheet.bounds(*self.workspace.selection))
        else:
            self.fit_all()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._keeps_fitting, self.hover = False, event.position()
        if self.gesture:  # One that a key began ends with a left click. Any other press calls it off.
            if event.buttons() != Qt.MouseButton.LeftButton:
                self.workspace.interrupt()
        elif event.button() == Qt.MouseButton.RightButton:
            self.gesture = gestures.Pan(self, event.position(), partial(self._offer_menu, event.position()))
        elif event.button() != Qt.MouseButton.LeftButton or event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self.gesture = gestures.Pan(self, event.position())
        else:
            self.gesture = self._gesture_for(event.position(), event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hover = event.position()
        if self.gesture:
            self.gesture.follow(event)
            if self.gesture.scrolls_at_edges and self.gesture.is_drag:
                self._edge_scroll.follow(event)
        elif isinstance(on := self._hit(event.position()), hits.OnValue):
            self.viewport().setCursor(CONTROLS[on.field.role].cursor)
        else:
            self.viewport().setCursor(_CURSORS.get(type(on), Qt.CursorShape.ArrowCursor))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if gesture := self._drop_gesture():
            gesture.finish(self.to_scene(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        workspace, at = self.workspace, self.to_scene(event.position())
        on = self._hit(event.position())
        if event.button() != Qt.MouseButton.LeftButton or isinstance(on, hits.OnValue | hits.OnInput | hits.OnOutput):
            self.mousePressEvent(event)
        elif isinstance(on, hits.OnNode) and workspace.draft.sheet.nodes[on.id].type in workspace.graph.groups:
            workspace.enter(workspace.draft.address(on.id))
        elif isinstance(on, hits.OnNode) and has_code(workspace.draft, on.id):
            workspace.code_wanted.emit(on.id)
        elif isinstance(on, hits.OnHeader):
            naming.rename_node(self, on.id)
        elif isinstance(on, hits.OnNote):
            naming.write_note(self, on.id)
        elif isinstance(on, hits.OnWire):
            adding.reroute(self, on.wire, at)
        elif on is None:
            adding.find_node(self, at)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.gesture:
            self.workspace.interrupt()
        elif event.key() == Qt.Key.Key_Escape:
            self.workspace.select(Selection())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The right button also pans, so its menu waits for a release without a drag."""
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            self.menu_wanted.emit(event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), tip(self._help(self._hit(QPointF(event.pos())))), self)
            return True
        if event.type() == QEvent.Type.Leave and not QApplication.activePopupWidget():
            self.hover = None
        if event.type() in (QEvent.Type.Wheel, QEvent.Type.NativeGesture):
            self._keeps_fitting = False
            finish_typing()  # A text box would be left behind by what it covers.
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._keeps_fitting:
            self.fit_all()
        self.looked.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(self.stock.unpacked(event.mimeData()) is not None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        """The scene never hears of a drag, so it need not hear of its end."""

    def dropEvent(self, event: QDropEvent) -> None:
        if offer := self.stock.unpacked(event.mimeData()):
            adding.drop(self, offer, self.to_scene(event.position()))
            event.accept()
            self.setFocus()

    def _hit(self, point: QPointF) -> hits.Hit:
        return hits.hit(self.sheet, self.to_scene(point), self.zoom)

    def _gesture_for(self, press: QPointF, modifiers: Qt.KeyboardModifier) -> Gesture:
        workspace, on, adds = self.workspace, self._hit(press), bool(modifiers & gestures.ADDING)
        if isinstance(on, hits.OnInput | hits.OnOutput):
            return wire_gesture(self, press, on)
        if isinstance(on, hits.OnWire) and not adds:
            workspace.select_wire(on.wire)
            return FromOutput(self, press, on.wire.source, on.wire)
        if isinstance(on, hits.OnNote) and on.is_corner:
            return gestures.Resize(self, press, on.id)
        if not isinstance(on, hits.OnNode | hits.OnNote):
            return gestures.BoxSelect(self, press, adds)
        pressed = Selection.of(on.id) if isinstance(on, hits.OnNode) else Selection(notes=frozenset([on.id]))
        if isinstance(on, hits.OnValue):
            workspace.select(pressed)
            return gestures.EditValue(self, press, on, modifiers)
        nodes, notes = workspace.selection
        if adds:
            workspace.select(Selection(nodes ^ pressed.nodes, notes ^ pressed.notes))
            return gestures.Move(self, press)
        if not (pressed.nodes <= nodes and pressed.notes <= notes):
            workspace.select(pressed)
        views = isinstance(on, hits.OnThumbnail)
        clicked = partial(workspace.toggle_viewing, on.id) if views else partial(workspace.select, pressed)
        return gestures.Move(self, press, clicked=clicked)

    def _drop_gesture(self) -> Gesture | None:
        self._edge_scroll.stop()
        gesture, self.gesture = self.gesture, None
        if gesture:
            gesture.clear()
        return gesture

    def _offer_menu(self, point: QPointF) -> None:
        on = self._hit(point)
        if isinstance(on, hits.OnNode) and on.id not in self.workspace.selection.nodes:
            self.workspace.select(Selection.of(on.id))
        elif isinstance(on, hits.OnWire):
            self.workspace.select_wire(on.wire)
        self.menu_wanted.emit(self.viewport().mapToGlobal(point.toPoint()))

    def _help(self, on: hits.Hit) -> str:
        if not isinstance(on, hits.OnNode):
            return "Double-click to add a reroute." if isinstance(on, hits.OnWire) else ""
        draft = self.workspace.draft
        definition, problem = draft.definition(on.id), self.sheet.nodes[on.id].face.problem
        if problem or definition is None:
            return problem
        if isinstance(on, hits.OnOutput):
            return f"Gives {draft.kind(on.link).phrase}."
        if isinstance(on, hits.OnRow) and (port := definition.inputs.get(on.row.port)):
            how = CONTROLS[on.field.role].help if isinstance(on, hits.OnValue) else ""
            return f"{port_help(port)} {how}".strip()
        return "Click to see this node in the preview." if isinstance(on, hits.OnThumbnail) else definition.summary

    def _forget_sheet(self) -> None:
        self._drop_gesture()
        self._path = None

    def _follow(self) -> None:
        self.sheet.follow()
        if self._path != self.workspace.draft.path:
            self._path, self._keeps_fitting = self.workspace.draft.path, True
            self.fit_all()

    def _reveal(self) -> None:
        box = self.sheet.bounds(*self.workspace.selection)
        if self._keeps_fitting:
            self.fit_all()
        if self.zoom < DETAILED_ZOOM:
            self._keeps_fitting = False
            self.fit(box)
        self.ensureVisible(box, 24, 24)
