"""A note or a titled frame on the canvas."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from shadergraph.document.graph import Note
from shadergraph.editor import theme
from shadergraph.editor.canvas.node_item import DETAILED_ZOOM

_TITLE, _CORNER = 30, 18
_LEGIBLE_ZOOM = 0.12
"""Below it, not even a frame's title can be read."""
_PAPER, _INK, _GLASS = QColor("#3d3922"), QColor("#f3ebc4"), QColor(120, 140, 180, 22)


class NoteItem(QGraphicsRectItem):
    def __init__(self, id: str, note: Note, is_chosen: bool) -> None:
        super().__init__()
        self.id = id
        self.show_note(note, is_chosen)

    def show_note(self, note: Note, is_chosen: bool) -> None:
        self.note, self.is_chosen, self.box = note, is_chosen, QRectF(*note.box)
        self.setRect(self.box.adjusted(-2, -2, 2, 2))
        self.setZValue(-3 if note.is_frame else -2)
        self.update()

    @property
    def text_box(self) -> QRectF:
        """Also where it is picked up. The rest of a frame is free canvas."""
        box = self.box
        return QRectF(box.x(), box.y(), box.width(), _TITLE) if self.note.is_frame else box

    @property
    def corner(self) -> QRectF:
        return QRectF(self.box.bottomRight() - QPointF(_CORNER, _CORNER), self.box.bottomRight())

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        is_frame, zoom = self.note.is_frame, painter.worldTransform().m11()
        painter.setPen(QPen(theme.ACCENT, 2) if self.is_chosen else QPen(theme.LINE, 1))
        painter.setBrush(_GLASS if is_frame else _PAPER)
        if zoom < _LEGIBLE_ZOOM:
            painter.drawRect(self.box)
            return
        painter.drawRoundedRect(self.box, 8, 8)
        painter.setPen(QPen(theme.FAINT, 1.2))
        end = self.box.bottomRight() - QPointF(4, 4)
        painter.drawLines([QLineF(end - QPointF(size, 0), end - QPointF(0, size)) for size in (5, 10)])
        painter.setPen(theme.DIM if is_frame else _INK)
        if is_frame and zoom < DETAILED_ZOOM:
            painter.setFont(theme.canvas_font(34, bold=True))
            painter.drawText(self.box.adjusted(16, 2, -11, 0), Qt.TextFlag.TextSingleLine, self.note.text)
            return
        painter.setFont(theme.canvas_font(14 if is_frame else 13, bold=is_frame))
        painter.drawText(self.text_box.adjusted(11, 8, -11, -2), Qt.TextFlag.TextWordWrap, self.note.text)
