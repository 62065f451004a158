"""The menu of a ramp, a curve or a list: presets, and what can be done to all its items at once."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from shadergraph.authoring import tables
from shadergraph.authoring.plots import Plot
from shadergraph.editor.controls.curves import curve_to_box, paint_line
from shadergraph.editor.controls.press import Edit, Tabbed
from shadergraph.editor.controls.ramps import paint_gradient
from shadergraph.editor.controls.trying import TryingMenu
from shadergraph.library.definition import Kind
from shadergraph.notation.literals import Literal, Points, Ramp

ITEM_NAMES = {Kind.RAMP: "stop", Kind.CURVE: "key", Kind.LIST: "item"}
_WIDTHS = ("Numbers", "2D Points", "3D Vectors", "4D Vectors")
_ICON = QSize(44, 44)


class TableMenuEdit(Edit):
    def release(self, tabbed: Tabbed) -> None:
        menu, row, table = TryingMenu(self.press), self.press.row, self.press.table
        offer, clipboard = menu.offer, QApplication.clipboard()
        offer(f"Add {ITEM_NAMES[row.kind].title()}", partial(tables.extended, table, row.plot))
        if row.plot:
            offer("Reverse", partial(tables.mirrored, table))
            if isinstance(table, Points):
                offer("Turn Upside Down", partial(tables.upside_down, table))
            offer("Space Evenly", partial(tables.evened, table))
        else:
            offer("Remove Last Item", partial(tables.without, table, len(tables.items(table)) - 1))
        menu.addAction("Copy", lambda: clipboard.setText(tables.to_text(table)))
        if clipboard.text():  # If it is no table, the refusal says what one looks like.
            menu.add_value("Paste", lambda: tables.from_text(clipboard.text()))
        menu.addSeparator()
        if row.plot:
            for title, preset in tables.presets(row.kind).items():
                assert isinstance(preset, tables.Table)
                menu.add_value(title, partial(_same, preset)).setIcon(_icon(row.plot.showing(preset), preset))
        elif isinstance(table, Points):
            for width, title in enumerate(_WIDTHS, start=1):
                offer(title, partial(tables.widened, table, width), width == len(table.rows[0]))
        menu.popup(self.press.below)


def _same(value: Literal) -> Literal:
    return value


def _icon(plot: Plot, table: tables.Table) -> QIcon:
    pixmap = QPixmap(_ICON * 2)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(4, 4)
        box = QRectF(0, 0, _ICON.width() / 2, _ICON.height() / 2)
        if isinstance(table, Ramp):
            paint_gradient(painter, box, plot)
        else:
            paint_line(painter, curve_to_box(box, table, inset=1), plot)
    return QIcon(pixmap)
