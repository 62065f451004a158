"""A value's fields as widgets, for the panels. They read the graph whenever they paint."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from shadergraph.authoring import tables
from shadergraph.authoring.faces import row_of
from shadergraph.authoring.rows import Field, Role, Row, side_by_side
from shadergraph.document.graph import Setting
from shadergraph.editor import theme
from shadergraph.editor.controls import roles
from shadergraph.editor.controls.curves import paint_playhead
from shadergraph.editor.controls.painting import paint_text
from shadergraph.editor.controls.plain import finish_typing
from shadergraph.editor.controls.press import Edit, Press
from shadergraph.editor.workspace import Workspace
from shadergraph.notation.literals import Color

_HEIGHTS = {Role.RAMP: 44, Role.CURVE: 130, Role.CODE: 80}


class Fields(QWidget):
    def __init__(self, workspace: Workspace, setting: Callable[[], Setting]) -> None:
        super().__init__()
        self._workspace, self._setting = workspace, setting
        self.edit: Edit | None = None
        self.playhead: float | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMouseTracking(True)
        workspace.interrupted.connect(self._forget)

    @property
    def row(self) -> Row:
        return row_of(self._workspace.draft, self._setting())

    def fields(self, row: Row, within: QRectF) -> list[Field]:
        """At least those that the area touches."""
        raise NotImplementedError

    def tab(self, field: Field, forwards: bool) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        row = self.row
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            for field in self.fields(row, QRectF(event.rect())):
                roles.paint(painter, row, field)
                if field.role is Role.CURVE and self.playhead is not None:
                    paint_playhead(painter, QRectF(*field.box), row, self.playhead)
                if field.role is Role.REMOVE:
                    number = QRectF(0, field.box[1], self.width(), field.box[3])
                    paint_text(painter, number, str(field.item), theme.FAINT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.edit:
            self._workspace.interrupt()
        elif event.button() == Qt.MouseButton.LeftButton:
            finish_typing()
            if self.isVisible() and (field := self._field_at(event.position())):
                self.setFocus()  # So that Escape comes here.
                self.edit = self._begin(field, event.position(), event.modifiers())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.edit:
            self.edit.move(event.position(), event.modifiers())
        else:
            field = self._field_at(event.position())
            self.setCursor(roles.CONTROLS[field.role].cursor if field else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        edit, self.edit = self.edit, None
        if edit:
            self.window().setFocus()
            self._release(edit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.window().setFocus()
            self._workspace.interrupt()
        else:
            super().keyPressEvent(event)

    def click(self, field: Field) -> None:
        self._release(self._begin(field, QPointF(), Qt.KeyboardModifier.NoModifier))

    def _field_at(self, point: QPointF) -> Field | None:
        return next(
            (each for each in self.fields(self.row, QRectF(point, point)) if QRectF(*each.box).contains(point)), None
        )

    def _begin(self, field: Field, point: QPointF, modifiers: Qt.KeyboardModifier) -> Edit:
        cover = QRectF(*field.box).toRect()
        press = Press(self._workspace, self._setting(), self.row, field, self, cover, QTransform(), point, modifiers)
        return roles.CONTROLS[field.role].edit(press)

    def _release(self, edit: Edit) -> None:
        edit.release(lambda forwards: self.tab(edit.press.field, forwards) if self.isVisible() else None)

    def _forget(self) -> None:
        self.edit = None


class ValueField(Fields):
    """One field of a value, or with no component a table's menu."""

    def __init__(self, workspace: Workspace, setting: Callable[[], Setting], component: int | None) -> None:
        super().__init__(workspace, setting)
        self._component = component
        [field] = self.fields(self.row, QRectF())
        self.role = field.role
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.role is Role.NUMBER else Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(setting().port + " menu" * (self.role is Role.MENU))

    def sizeHint(self) -> QSize:
        return QSize(48, _HEIGHTS.get(self.role, self.fontMetrics().height() + 8))

    def fields(self, row: Row, within: QRectF) -> list[Field]:
        box, component = (0, 0, self.width(), self.height()), self._component
        if component is None:
            return [Field(Role.MENU, box)]
        return [Field(role, box, component) for role in row.roles[component : component + 1]]

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.click(*self.fields(self.row, QRectF()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.role is Role.NUMBER and not self.edit:
            self.click(*self.fields(self.row, QRectF()))
        else:
            super().keyPressEvent(event)

    def tab(self, field: Field, forwards: bool) -> None:
        """Round the panel's own numbers: a key that strayed elsewhere would act as a shortcut."""
        if page := self.parentWidget():
            fields = [each for each in page.findChildren(ValueField) if each.role is Role.NUMBER or each is self]
            following = fields[(fields.index(self) + (1 if forwards else -1)) % len(fields)]
            following.clearFocus()
            following.setFocus(Qt.FocusReason.TabFocusReason)


class ItemFields(Fields):
    """A line for each of a table's items. It is one widget, since a list can have a thousand."""

    def __init__(self, workspace: Workspace, setting: Callable[[], Setting]) -> None:
        super().__init__(workspace, setting)
        self.setAccessibleName(f"{setting().port} items")
        self._line = self.fontMetrics().height() + 9
        self.follow()

    def follow(self) -> None:
        self.setFixedHeight(self._line * len(_items(self.row)))

    def fields(self, row: Row, within: QRectF) -> list[Field]:
        items, line, fields = _items(row), self._line, []
        left = self.fontMetrics().horizontalAdvance(f"{len(items)}  ")
        for index in range(max(int(within.top() // line), 0), min(int(within.bottom() // line) + 1, len(items))):
            cells = tuple(Role.COLOR if isinstance(cell, Color) else Role.NUMBER for cell in items[index])
            fields += side_by_side(cells, (left, index * line, self.width() - left - line - 3, line - 3), index, gap=3)
            fields.append(Field(Role.REMOVE, (self.width() - line, index * line, line, line - 3), item=index))
        return fields

    def tab(self, field: Field, forwards: bool) -> None:
        fields = [each for each in self.fields(self.row, QRectF(self.rect())) if each.role is Role.NUMBER]
        self.click(fields[(fields.index(field) + (1 if forwards else -1)) % len(fields)])


def _items(row: Row) -> tuple[tables.Item, ...]:
    return tables.items(row.value) if isinstance(row.value, tables.Table) else ()


def value_fields(workspace: Workspace, setting: Callable[[], Setting]) -> tuple[list[Fields], list[Fields]]:
    """Those that go beside the value's name, and those that go under it."""
    row = row_of(workspace.draft, setting())
    own: list[Fields] = [ValueField(workspace, setting, component) for component in range(len(row.roles))]
    if row.plot:
        return [ValueField(workspace, setting, None)], [*own, ItemFields(workspace, setting)]
    if isinstance(row.value, tables.Table):
        return own, [ItemFields(workspace, setting)]
    return ([], own) if Role.CODE in row.roles else (own, [])
