"""Makes Qt's actions, menus and toolbar from the table of actions, and keeps them enabled as they should be."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton

from shadergraph.editor import theme
from shadergraph.editor.actions import CANVAS_MENU, MENUS, ON_THE_CANVAS, TOOLBAR, Action
from shadergraph.editor.controls.plain import without_mnemonics
from shadergraph.editor.panels.shortcuts import keys

if TYPE_CHECKING:
    from shadergraph.editor.window import Window


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self.actions: dict[str, QAction] = {}
        self.by_name: dict[str, QMenu] = {}
        for name, entries in MENUS.items():
            menu = self.by_name[name] = window.menuBar().addMenu(f"&{name}")
            menu.aboutToShow.connect(partial(self._grey_out, entries))
            menu.aboutToHide.connect(self.follow)
            for entry in entries:
                menu.addAction(self._make(entry)) if entry else menu.addSeparator()
        self._add_toolbar()

    def follow(self) -> None:
        window = self._window
        for menu, entry in ((menu, entry) for menu, entries in MENUS.items() for entry in entries if entry):
            is_hidden = menu in ON_THE_CANVAS and window.shows_start_page
            self.actions[entry.title].setEnabled(not is_hidden and bool(entry.enabled(window)))
            if entry.checked:
                self.actions[entry.title].setChecked(bool(entry.checked(window)))
        history = window.workspace.history
        self.actions["Undo"].setText(without_mnemonics(f"Undo {history.undo_label}".strip()))
        self.actions["Redo"].setText(without_mnemonics(f"Redo {history.redo_label}".strip()))

    def show_canvas_menu(self, at: QPoint) -> None:
        menu, entries = QMenu(self._window), {each.title: each for part in MENUS.values() for each in part if each}
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for titles in CANVAS_MENU:
            menu.addActions([self.actions[title] for title in titles if self._is_usable(entries[title])])
            menu.addSeparator()
        menu.popup(at)

    def _is_usable(self, entry: Action) -> bool:
        return self.actions[entry.title].isEnabled() and bool(entry.would_work(self._window))

    def _grey_out(self, entries: Iterable[Action | None]) -> None:
        for entry in filter(None, entries):
            self.actions[entry.title].setEnabled(self._is_usable(entry))

    def _make(self, entry: Action) -> QAction:
        action = self.actions[entry.title] = QAction(entry.title, self._window, checkable=entry.checked is not None)
        action.setShortcuts([QKeySequence(each) for each in entry.keys.split()])
        action.setShortcutVisibleInContextMenu(True)
        action.setToolTip(f"{entry.title.removesuffix('…')} ({keys(action)})")
        if entry.icon:
            action.setIcon(theme.icon(entry.icon))
        action.triggered.connect(partial(self._run, entry))
        self._window.addAction(action)
        return action

    def _run(self, entry: Action, _checked: bool = False) -> None:
        window = self._window
        window.settle()
        if entry.enabled(window):
            with window.workspace.refusals():
                entry.run(window)
        self.follow()

    def _add_toolbar(self) -> None:
        toolbar = QToolBar("Toolbar", movable=False, iconSize=QSize(18, 18))
        toolbar.setObjectName("toolbar")
        for index, titles in enumerate(TOOLBAR):
            if index:
                toolbar.addSeparator()
            toolbar.addActions([self.actions[title] for title in titles])
        for title in ("Add Node…", "Export Shader…"):
            if isinstance(button := toolbar.widgetForAction(self.actions[title]), QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
                self.actions[title].setIconText(title.removesuffix("…"))
        self._window.addToolBar(toolbar)
