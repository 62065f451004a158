"""One node on the canvas, painted by hand and cached."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from shadergraph.authoring.faces import BUBBLE, HEADER, ROW, THUMBNAIL, WIDTH, Face
from shadergraph.authoring.rows import Role, Row
from shadergraph.editor import theme
from shadergraph.editor.controls import roles
from shadergraph.editor.controls.curves import paint_playhead
from shadergraph.editor.controls.painting import paint_rounded, paint_text
from shadergraph.editor.stock import has_symbol
from shadergraph.library.definition import Kind

DETAILED_ZOOM, NAMED_ZOOM = 0.4, 0.22
"""Below the first, a node is only its name and its picture. Below the second, it is a coloured block."""
SOCKET = 4.5

_MARGIN, _RADIUS = 8, 7


class NodeItem(QGraphicsRectItem):
    def __init__(self, face: Face) -> None:
        super().__init__()
        self.is_chosen = self.is_viewed = False
        self.thumbnail: QImage | None = None
        self.playhead: float | None = None
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.show_face(face)

    def show_face(self, face: Face) -> None:
        self.face = face
        width, height = face.size
        if face.problem:
            width, height = WIDTH, height + BUBBLE
        self.setRect(-_MARGIN, -_MARGIN, width + 2 * _MARGIN, height + 2 * _MARGIN)
        self._stack()
        self.update()

    def mark(self, is_chosen: bool, is_viewed: bool) -> None:
        self.is_chosen, self.is_viewed = is_chosen, is_viewed
        self._stack()
        self.update()

    def _stack(self) -> None:
        self.setZValue(self.is_chosen + bool(self.face.problem) / 2)

    @property
    def box(self) -> QRectF:
        return QRectF(self.x(), self.y(), *self.face.size)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        face, body = self.face, QRectF(0, 0, *self.face.size)
        outline = theme.ACCENT if self.is_chosen else theme.PROBLEM if face.problem else None
        if (zoom := painter.worldTransform().m11()) < (DETAILED_ZOOM if face.is_dot else NAMED_ZOOM):
            painter.fillRect(body, outline or theme.category_color(face.category, 135))
            return
        painter.setOpacity(0.45 if face.muted else 1)
        if zoom < DETAILED_ZOOM:
            self._paint_from_afar(painter, body, outline)
            return
        paint_rounded(painter, body, _RADIUS, theme.RAISED)
        if not face.is_dot:
            self._paint_header(painter, body)
        painter.setPen(QPen(outline, 2) if outline else QPen(theme.LINE, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(body, _RADIUS, _RADIUS)
        painter.setFont(theme.canvas_font(12))
        for index, row in enumerate(face.rows):
            self._paint_row(painter, index, row)
        for name, kind in face.outputs:
            x, y = face.output_at(name)
            if len(face.outputs) > 1:
                paint_text(
                    painter, QRectF(12, y - ROW / 2, WIDTH - 24, ROW), name, theme.TEXT, Qt.AlignmentFlag.AlignRight
                )
            _paint_socket(painter, QPointF(x, y), kind, is_filled=True)
        if face.problem:
            painter.setOpacity(1)
            _paint_problem(painter, face.problem, body.bottom() + 6)

    def _paint_from_afar(self, painter: QPainter, body: QRectF, outline: QColor | None) -> None:
        painter.setPen(QPen(outline, 8) if outline else Qt.PenStyle.NoPen)
        painter.setBrush(theme.category_color(self.face.category))
        painter.drawRoundedRect(body, 2 * _RADIUS, 2 * _RADIUS)
        painter.setFont(theme.canvas_font(32))
        paint_text(painter, QRectF(6, 0, WIDTH - 12, HEADER), self.face.id, theme.TEXT, Qt.AlignmentFlag.AlignCenter)
        side = min(body.height() - HEADER, WIDTH) - 12
        if self.thumbnail and side > 30:
            painter.drawImage(QRectF((WIDTH - side) / 2, HEADER, side, side), self.thumbnail)

    def _paint_header(self, painter: QPainter, body: QRectF) -> None:
        face, picture = self.face, QRectF(*THUMBNAIL)
        painter.save()
        painter.setClipRect(QRectF(0, 0, WIDTH, HEADER))
        painter.setBrush(theme.category_color(face.category))
        painter.drawRoundedRect(body, _RADIUS, _RADIUS)
        painter.restore()
        painter.setBrush(theme.FIELD)
        painter.drawRoundedRect(picture, 4.5, 4.5)
        if face.problem or has_symbol(face.type):
            symbol = theme.icon("warning" if face.problem else face.type).pixmap(72, 72)
            painter.drawPixmap(picture.adjusted(7, 7, -7, -7), symbol, QRectF(symbol.rect()))
        elif self.thumbnail:
            painter.drawImage(picture, self.thumbnail)
        if self.is_viewed:
            painter.setPen(QPen(theme.ACCENT, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(picture, 4.5, 4.5)
        left = picture.right() + 8
        subtitle = "Muted" if face.muted else "In the preview" if self.is_viewed else face.subtitle
        painter.setFont(theme.canvas_font(13, bold=True))
        paint_text(painter, QRectF(left, 7, WIDTH - left - 9, 18), face.id, theme.TEXT)
        painter.setFont(theme.canvas_font(11))
        paint_text(painter, QRectF(left, 25, WIDTH - left - 9, 16), subtitle, theme.TEXT.darker(125))

    def _paint_row(self, painter: QPainter, index: int, row: Row) -> None:
        face, fields = self.face, self.face.fields(index)
        if not face.is_dot:
            color = theme.FAINT if row.many and not row.source else theme.TEXT if row.source else theme.DIM
            top = face.tops[index]
            right = min((field.box[0] for field in fields if field.box[1] < top + ROW), default=WIDTH - 8)
            paint_text(painter, QRectF(12, top, right - 14, ROW), row.label, color)
        for field in fields:
            roles.paint(painter, row, field)
            if field.role is Role.CURVE and self.playhead is not None:
                paint_playhead(painter, QRectF(*field.box), row, self.playhead)
        if row.takes_wire:
            _paint_socket(painter, QPointF(*face.input_at(index)), row.kind, is_filled=row.source is not None)


def _paint_socket(painter: QPainter, at: QPointF, kind: Kind, is_filled: bool) -> None:
    painter.setPen(QPen(theme.kind_color(kind), 1.6))
    painter.setBrush(theme.kind_color(kind) if is_filled else theme.CANVAS)
    painter.drawEllipse(at, SOCKET, SOCKET)


def _paint_problem(painter: QPainter, cause: str, top: float) -> None:
    painter.setFont(theme.canvas_font(10))
    flags = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop
    room = QRectF(6, top + 3, WIDTH - 12, BUBBLE - 9)
    room.setHeight(min(room.height(), painter.boundingRect(room, flags, cause).height()))
    paint_rounded(painter, room.adjusted(-6, -3, 6, 3), 4, theme.PROBLEM.darker(330))
    painter.setPen(theme.PROBLEM.lighter(125))
    painter.drawText(room, flags, cause)
