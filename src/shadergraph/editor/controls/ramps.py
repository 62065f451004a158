"""A ramp's bar and its stops: how they look, and what the mouse does to them."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QPen, QTransform

from shadergraph.authoring import tables
from shadergraph.authoring.plots import Plot, samples
from shadergraph.authoring.rows import Field, Role, Row
from shadergraph.editor import theme
from shadergraph.editor.controls.painting import paint_rounded
from shadergraph.editor.controls.picker import ColorPicker
from shadergraph.editor.controls.plotted import ItemEdit, extent
from shadergraph.editor.controls.press import Tabbed
from shadergraph.notation.literals import Ramp

_STOP, _PULLED_OFF = 5.5, 36


def paint_gradient(painter: QPainter, box: QRectF, plot: Plot, low: float = 0.0, high: float = 1.0) -> None:
    pixels = np.rint(samples(plot, low, high).clip(0, 1) * 255).astype(np.uint8)
    # Each end is repeated, or smoothing would blend it with the other.
    padded = np.pad(pixels, ((4, 4), (0, 0)), "edge")
    gradient = QBrush(QImage(padded.tobytes(), len(padded), 1, QImage.Format.Format_RGBA8888).copy())
    gradient.setTransform(QTransform.fromTranslate(box.left(), 0).scale(box.width() / len(pixels), 1).translate(-4, 0))
    paint_rounded(painter, box, 3, theme.checkerboard(), gradient)


def paint_ramp(painter: QPainter, box: QRectF, row: Row, field: Field) -> None:
    assert isinstance(row.value, Ramp) and row.plot
    bar = _bar(box)
    paint_gradient(painter, bar, row.plot, *extent(row.value, 0))
    for position, color in row.value.stops:
        x, top = _to_box(box, row.value).map(QPointF(position, 0)).x(), bar.bottom()
        pin = QPainterPath(QPointF(x, top - 5))
        for dx, dy in ((_STOP, 1), (_STOP, 10), (-_STOP, 10), (-_STOP, 1)):
            pin.lineTo(x + dx, top + dy)
        pin.closeSubpath()
        painter.strokePath(pin, QPen(theme.CANVAS, 3))
        painter.fillPath(pin, theme.qcolor(color))
        painter.strokePath(pin, QPen(theme.TEXT, 1.1))


def _bar(box: QRectF) -> QRectF:
    return box.adjusted(_STOP + 1, 0, -_STOP - 1, -11.5)


def _to_box(box: QRectF, ramp: tables.Table) -> QTransform:
    bar, (low, high) = _bar(box), extent(ramp, 0)
    return QTransform.fromTranslate(bar.left(), 0).scale(bar.width() / (high - low), 1).translate(-low, 0)


class RampEdit(ItemEdit):
    """A click on a stop recolours it, and dragging it well off the bar removes it."""

    def place(self, item: tables.Item) -> QPointF:
        x = _to_box(self.press.box, self.press.table).map(QPointF(item[0], 0)).x()
        return QPointF(x, self.pressed.y())

    def new_item(self) -> tables.Item:
        assert self.press.row.plot
        return tables.item_at(self.press.row.plot, self._position(self.pressed))

    def dragged(self, item: tables.Item, to: QPointF) -> tables.Item | None:
        is_off = abs(to.y() - self.press.box.center().y()) > self.press.box.height() / 2 + _PULLED_OFF
        return None if is_off and len(tables.items(self.table)) > 1 else (self._position(to), item[1])

    def click(self, tabbed: Tabbed) -> None:
        if self.index is not None and self.table is self.press.table:
            press = self.press
            cover = QRect(round(press.point.x()) - 110, press.cover.top(), 1, press.cover.height() + 4)
            ColorPicker(replace(press, field=Field(Role.COLOR, press.field.box, 1, self.index), cover=cover))

    def _position(self, at: QPointF) -> float:
        low, high = extent(self.press.table, 0)
        return min(max(round(_to_box(self.press.box, self.press.table).inverted()[0].map(at).x(), 3), low), high)
