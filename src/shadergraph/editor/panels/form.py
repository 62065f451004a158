"""A scrolling panel that is built again only when its outline changes, and otherwise just repainted."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from shadergraph.authoring.draft import Draft
from shadergraph.editor.controls.fields import Fields, ItemFields
from shadergraph.editor.controls.plain import TextBox, column
from shadergraph.editor.workspace import Workspace


def editing_box(
    workspace: Workspace, name: str, read: Callable[[], str], step: str, edit: Callable[[str], Draft]
) -> TextBox:
    """A text box whose text makes the edit, as one undo step."""

    def accept(text: str) -> None:
        with workspace.refusals():
            workspace.apply(step, edit(text))

    return TextBox(name, read, accept, partial(workspace.note_typing, edit))


class Form(QScrollArea):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(280)
        self.workspace = workspace
        self._outline: object = None
        workspace.changed.connect(self._follow)

    def outline(self) -> object:
        """Everything that the parts depend on, apart from what value fields and text boxes read for themselves."""
        raise NotImplementedError

    def parts(self) -> list[QWidget | QLayout]:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        """Behind another panel's tab it is not built. Being painted is how it learns that it is seen."""
        if not self.widget():
            QTimer.singleShot(0, self, self._follow)

    def _follow(self) -> None:
        shown = self.widget()
        is_dragged = shown and any(each.edit for each in shown.findChildren(Fields))
        if not is_dragged and (outline := self.outline()) != self._outline:
            self._clear()
            if self.visibleRegion().isEmpty():
                return
            page = QWidget()
            page.setLayout(column(*self.parts(), None, margin=10, spacing=6))
            self.setWidget(page)
            self._outline = outline
        elif shown:
            shown.update()
            for box in shown.findChildren(TextBox):
                box.follow()
            for items in shown.findChildren(ItemFields):
                items.follow()

    def _clear(self) -> None:
        self._outline = None
        if page := self.takeWidget():
            for box in page.findChildren(TextBox):
                box.abandon()  # What it was about is gone.
            page.setParent(self)
            page.deleteLater()  # One of its own buttons may be what caused this.
