"""A press on one of a value's fields, on a node or in a panel, and the edit that it begins."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QApplication, QWidget

from shadergraph.authoring import tables, wiring
from shadergraph.authoring.draft import Draft
from shadergraph.authoring.rows import Field, Row
from shadergraph.document.graph import Setting
from shadergraph.editor.workspace import Workspace
from shadergraph.notation.literals import Literal

Tabbed = Callable[[bool], object]
"""Told, when Tab or Shift+Tab leaves a text box, whether to go forwards."""


def shown_in(row: Row, field: Field) -> Literal | None:
    """The row's value, or the one cell of it that the field is for."""
    if field.item is None or not isinstance(row.value, tables.Table):
        return row.value
    cell: Literal = tables.items(row.value)[field.item][field.component]
    return cell


@dataclass(frozen=True)
class Press:
    workspace: Workspace
    setting: Setting
    row: Row
    """As it was at the press. Each step of a drag starts from this, so a stop stays in hand when it passes another."""
    field: Field
    over: QWidget
    cover: QRect
    """Where in that widget a text box goes."""
    to_local: QTransform
    """From the widget's pixels to the units of the field's box."""
    point: QPointF
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier

    @property
    def value(self) -> Literal | None:
        return shown_in(self.row, self.field)

    @property
    def table(self) -> tables.Table:
        assert isinstance(self.row.value, tables.Table)
        return self.row.value

    @property
    def box(self) -> QRectF:
        return QRectF(*self.field.box)

    @property
    def below(self) -> QPoint:
        """Where on the screen a menu or a picker opens."""
        return self.over.mapToGlobal(self.cover.bottomLeft())

    def with_value(self, value: Literal | None) -> Draft:
        if self.field.item is not None:
            value = tables.with_cell(self.table, self.field.item, self.field.component, value)
        return wiring.set_value(self.workspace.draft, self.setting, value)

    def show(self, value: Literal | None) -> None:
        """Try a value for the field. `commit` keeps it."""
        with self.workspace.refusals():
            self.workspace.try_out(self.with_value(value))

    def commit(self) -> None:
        self.workspace.commit(f"Set {self.setting.port}")

    def set(self, value: Literal | None) -> None:
        self.show(value)
        self.commit()


class Edit:
    """It lasts from the press to its release. Points are in the widget's pixels."""

    def __init__(self, press: Press) -> None:
        self.press, self.is_drag = press, False

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self.is_drag |= (point - self.press.point).manhattanLength() >= QApplication.startDragDistance() / 2
        if self.is_drag:
            self.drag(point, modifiers)

    def release(self, tabbed: Tabbed) -> None:
        self.press.commit()
        if not self.is_drag:
            with self.press.workspace.refusals():
                self.click(tabbed)

    def drag(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        pass

    def click(self, tabbed: Tabbed) -> None:
        pass
