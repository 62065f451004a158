"""A menu of values, of which the one under the pointer shows in the picture."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from shadergraph.authoring import wiring
from shadergraph.authoring.draft import Draft
from shadergraph.editor import theme
from shadergraph.editor.controls.plain import without_mnemonics
from shadergraph.editor.controls.press import Press
from shadergraph.notation.literals import Literal
from shadergraph.problems import ShadergraphError


class TryingMenu(QMenu):
    def __init__(self, press: Press) -> None:
        super().__init__(press.over.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self._press, self._start = press, press.workspace.draft
        self.aboutToHide.connect(press.workspace.cancel)

    def offer(self, title: str, make: Callable[[], Literal], is_current: bool = False) -> QAction | None:
        """Add an entry, unless the port would refuse its value."""
        return self.add_value(title, make, is_current) if self._edited(make) else None

    def add_value(self, title: str, make: Callable[[], Literal], is_current: bool = False) -> QAction:
        action = self.addAction(without_mnemonics(title))
        if is_current:
            action.setIcon(theme.icon("check"))
        action.hovered.connect(partial(self._try, make))
        action.triggered.connect(lambda: self._choose(make))
        return action

    def _edited(self, make: Callable[[], Literal]) -> Draft | None:
        with suppress(ShadergraphError):
            return wiring.set_value(self._start, self._press.setting, make())
        return None

    def _try(self, make: Callable[[], Literal]) -> None:
        self._press.workspace.try_out(self._edited(make) or self._start)

    def _choose(self, make: Callable[[], Literal]) -> None:
        with self._press.workspace.refusals():
            if (value := make()) != self._press.value:
                self._press.set(value)
