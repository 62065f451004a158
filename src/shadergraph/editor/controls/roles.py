"""The one table of how each kind of field looks and what a press on it does. Nodes and panels both go by it."""

from collections.abc import Callable
from pathlib import PurePosixPath
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen

from shadergraph.authoring import tables
from shadergraph.authoring.rows import Field, Role, Row
from shadergraph.editor import theme
from shadergraph.editor.controls import values
from shadergraph.editor.controls.curves import CurveEdit, paint_curve
from shadergraph.editor.controls.numbers import paint_field
from shadergraph.editor.controls.painting import paint_rounded, paint_text
from shadergraph.editor.controls.press import Edit, Press, shown_in
from shadergraph.editor.controls.ramps import RampEdit, paint_ramp
from shadergraph.editor.controls.table_menu import ITEM_NAMES, TableMenuEdit
from shadergraph.notation.literals import Switch, Text

_CODE_LINE = 12


class Control(NamedTuple):
    paint: Callable[[QPainter, QRectF, Row, Field], None]
    edit: Callable[[Press], Edit]
    help: str = ""
    cursor: Qt.CursorShape = Qt.CursorShape.PointingHandCursor


def paint(painter: QPainter, row: Row, field: Field) -> None:
    CONTROLS[field.role].paint(painter, QRectF(*field.box), row, field)


def _paint_value(painter: QPainter, box: QRectF, row: Row, field: Field) -> None:
    if (value := shown_in(row, field)) is not None:
        paint_field(painter, box, value, field.component if field.item is None else 0, row.range)


def _paint_unset(painter: QPainter, box: QRectF, row: Row, field: Field) -> None:
    painter.setPen(QPen(theme.LINE, 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
    paint_text(painter, box, row.reads, theme.DIM, Qt.AlignmentFlag.AlignHCenter)


def _paint_switch(painter: QPainter, box: QRectF, row: Row, field: Field) -> None:
    square, is_on = QRectF(box.left() + 1, box.center().y() - 8, 16, 16), row.value is Switch.ON
    painter.setPen(QPen(theme.ACCENT if is_on else theme.FAINT, 1))
    painter.setBrush(theme.ACCENT if is_on else theme.FIELD)
    painter.drawRoundedRect(square, 4, 4)
    if is_on:
        painter.setPen(QPen(theme.CANVAS, 2))
        painter.drawPolyline([square.topLeft() + QPointF(*at) for at in ((4, 8.5), (7, 11.5), (12, 5))])


def _paint_choice(painter: QPainter, box: QRectF, row: Row, field: Field) -> None:
    _paint_button(painter, box, _text(row).replace("_", " "), "down")


def _paint_file(painter: QPainter, box: QRectF, row: Row, field: Field) -> None:
    _paint_button(painter, box, PurePosixPath(_text(row).replace("\\", "/")).name or "Choose…", "open")


def _paint_menu(painter: QPainter, box: QRectF, row: Row, field: Field) -> None:
    count = len(tables.items(row.value)) if isinstance(row.value, tables.Table) else 0
    _paint_button(painter, box, f"{count} {ITEM_NAMES[row.kind]}{'s' * (count != 1)}", "down")


def _paint_remove(painter: QPainter, box: QRectF, row: Row, field: Field) -> None:
    _paint_icon(painter, box.center(), "close")


def _paint_code(painter: QPainter, box: QRectF, row: Row, field: Field) -> None:
    """Its last lines, since the first only declare the ports that show anyway."""
    paint_rounded(painter, box, 4, theme.FIELD)
    font, count = QFont(painter.font()), int(box.height() - 4) // _CODE_LINE
    painter.setFont(theme.code_font(10))
    for index, line in enumerate([line for line in _text(row).splitlines() if line.strip()][-count:]):
        room = QRectF(box.left() + 5, box.top() + 3 + index * _CODE_LINE, box.width() - 8, _CODE_LINE)
        paint_text(painter, room, line.expandtabs(4), theme.DIM)
    painter.setFont(font)


def _paint_button(painter: QPainter, box: QRectF, text: str, icon: str) -> None:
    paint_rounded(painter, box, 4, theme.FIELD)
    paint_text(painter, box.adjusted(6, 0, -16, 0), text, theme.TEXT)
    _paint_icon(painter, QPointF(box.right() - 9, box.center().y()), icon)


def _paint_icon(painter: QPainter, middle: QPointF, name: str) -> None:
    pixmap = theme.icon(name).pixmap(24, 24)
    painter.drawPixmap(QRectF(middle.x() - 6, middle.y() - 6, 12, 12), pixmap, QRectF(pixmap.rect()))


def _text(row: Row) -> str:
    return row.value.text if isinstance(row.value, Text) else ""


_SIDEWAYS = Qt.CursorShape.SizeHorCursor
CONTROLS = {
    Role.NUMBER: Control(_paint_value, values.NumberEdit, cursor=_SIDEWAYS),
    Role.COLOR: Control(_paint_value, values.ColorEdit),
    Role.UNSET: Control(_paint_unset, values.NumberEdit, "Click to give it a value. Erase that to go back.", _SIDEWAYS),
    Role.SWITCH: Control(_paint_switch, values.SwitchEdit),
    Role.CHOICE: Control(_paint_choice, values.ChoiceEdit),
    Role.FILE: Control(_paint_file, values.FileEdit, "Click to choose a file, or drop one on the node."),
    Role.CODE: Control(_paint_code, values.CodeEdit, "Click to edit it."),
    Role.RAMP: Control(paint_ramp, RampEdit, "Click to add a stop or to recolour one. Drag it off to remove it."),
    Role.CURVE: Control(paint_curve, CurveEdit, "Click to add a key. Ctrl+click removes one."),
    Role.MENU: Control(_paint_menu, TableMenuEdit),
    Role.REMOVE: Control(_paint_remove, values.RemoveEdit),
}
