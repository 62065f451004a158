"""A curve's plot and its keys: how they look, and what the mouse does to them."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from shadergraph.authoring import tables
from shadergraph.authoring.plots import Plot, samples
from shadergraph.authoring.rows import Field, Row
from shadergraph.editor import theme
from shadergraph.editor.controls.painting import paint_rounded
from shadergraph.editor.controls.plotted import ItemEdit, extent
from shadergraph.library.definition import Kind
from shadergraph.notation.literals import Points

_INSET, _STICKY = 7, 14
_UNDER = QColor(108, 178, 255, 30)


def paint_line(painter: QPainter, to_box: QTransform, plot: Plot, low: float = 0.0, high: float = 1.0) -> None:
    heights = samples(plot, low, high)[:, 0]
    xs = low + (high - low) * (np.arange(len(heights)) + 0.5) / len(heights)
    line = [QPointF(x, y) for x, y in zip(xs.tolist(), heights.tolist(), strict=True)]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_UNDER)
    painter.drawPolygon(to_box.map(QPolygonF([QPointF(low, 0), *line, QPointF(high, 0)])))
    painter.setPen(QPen(theme.ACCENT, 1.6))
    painter.drawPolyline(to_box.map(QPolygonF(line)))


def paint_curve(painter: QPainter, box: QRectF, row: Row, field: Field) -> None:
    assert isinstance(row.value, Points) and row.plot
    to_box = curve_to_box(box, row.value)
    paint_rounded(painter, box, 4, theme.FIELD)
    for at in (0.25, 0.5, 0.75, 0, 1):
        painter.setPen(QPen(theme.RAISED if at % 1 else theme.LINE, 1))
        painter.drawLines([to_box.map(QLineF(at, 0, at, 1)), to_box.map(QLineF(0, at, 1, at))])
    paint_line(painter, to_box, row.plot, *extent(row.value, 0))
    painter.setPen(QPen(theme.FIELD, 1.2))
    painter.setBrush(theme.TEXT)
    for x, y in row.value.rows:
        painter.drawEllipse(to_box.map(QPointF(x, y)), 4, 4)


def paint_playhead(painter: QPainter, box: QRectF, row: Row, moment: float) -> None:
    assert isinstance(row.value, Points)
    x = curve_to_box(box, row.value).map(QPointF(moment, 0)).x()
    painter.setPen(QPen(theme.kind_color(Kind.COLOR), 1.4))
    painter.drawLine(QLineF(x, box.top() + 2, x, box.bottom() - 2))


def curve_to_box(box: QRectF, curve: tables.Table, inset: float = _INSET) -> QTransform:
    room, (left, right), (low, high) = box.adjusted(inset, inset, -inset, -inset), extent(curve, 0), extent(curve, 1)
    to_box = QTransform.fromTranslate(room.left(), room.bottom())
    return to_box.scale(room.width() / (right - left), -room.height() / (high - low)).translate(-left, -low)


class CurveEdit(ItemEdit):
    """A key sticks at the top and the bottom of the plot. Pulled further, it goes past them and the plot follows."""

    def place(self, item: tables.Item) -> QPointF:
        return curve_to_box(self.press.box, self.press.table).map(QPointF(*item))

    def new_item(self) -> tables.Item:
        return self.dragged((), self.pressed)

    def dragged(self, item: tables.Item, to: QPointF) -> tables.Item:
        box, (left, right) = self.press.box, extent(self.press.table, 0)
        past = to.y() - min(max(to.y(), box.top() + _INSET), box.bottom() - _INSET)
        stuck = QPointF(to.x(), to.y() - min(max(past, -_STICKY), _STICKY))
        key = curve_to_box(box, self.press.table).inverted()[0].map(stuck)
        return min(max(round(key.x(), 3), left), right) + 0.0, round(key.y(), 3) + 0.0
