"""The main window. It makes the parts and introduces them to each other."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QSettings, Qt, QTimer, QUrl
from PySide6.QtGui import QCloseEvent, QDesktopServices, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget, QWidget

from shadergraph.authoring.own_library import made_own_library, own_library_file, save_to_own_library
from shadergraph.document.graph import Graph
from shadergraph.document.reading import load
from shadergraph.editor import commands, theme
from shadergraph.editor.asking import may_replace
from shadergraph.editor.banners import Banner
from shadergraph.editor.canvas.minimap import Minimap
from shadergraph.editor.canvas.overlays import Breadcrumb, Refusal
from shadergraph.editor.canvas.thumbnails import Thumbnails
from shadergraph.editor.canvas.view import Canvas
from shadergraph.editor.controls.finder import Choice, Finder
from shadergraph.editor.controls.plain import button, column, finish_typing, label
from shadergraph.editor.docks import Docks
from shadergraph.editor.file_drops import FileDrops
from shadergraph.editor.filing import Filing
from shadergraph.editor.keeping.faults import Faults, carrying_on
from shadergraph.editor.loading import Loader
from shadergraph.editor.menus import Menus
from shadergraph.editor.panels.shortcuts import ShortcutSheet, keys
from shadergraph.editor.preview.panel import Preview
from shadergraph.editor.stock import Stock
from shadergraph.editor.worker import Worker
from shadergraph.editor.workspace import Workspace
from shadergraph.files import FIRST_EXAMPLE, user_folder

if TYPE_CHECKING:
    from shadergraph.editor.panels.all import Panels

_HINT = "Space adds a node  ·  Middle or right drag pans  ·  The wheel zooms  ·  F1 lists every shortcut"
_UNTIL_PANELS = 400
"""At the latest. They would hold up the first picture, so they wait for it."""


class Window(QMainWindow):
    workspace: Workspace
    filing: Filing
    canvas: Canvas
    preview: Preview
    docks: Docks

    def __init__(self, graph: Graph | None = None) -> None:
        """With no graph, it opens the first example."""
        super().__init__()
        settings = QSettings(str(user_folder() / "editor.ini"), QSettings.Format.IniFormat, self)
        self.workspace = workspace = Workspace(self)
        self.stock = Stock(workspace)
        banners = column(spacing=0)
        self.faults, self.loader = Faults(Banner(banners, "warning")), Loader(workspace)
        self.filing = Filing(self, workspace, settings, banners)
        self.menus = Menus(self)
        actions = self.menus.actions

        self.canvas = Canvas(workspace, self.stock)
        self.preview = Preview(workspace, self.stock, actions)
        self.minimap, self.breadcrumb = Minimap(self.canvas), Breadcrumb(self.canvas)
        self.refusal = Refusal(self.canvas)
        self.thumbnails = Thumbnails(self.canvas, self.preview.clock, self.preview.surface)
        self.pages = QStackedWidget()
        self.pages.addWidget(self.canvas)
        self.middle = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self.middle.addWidget(self.pages)
        centre, parts = QWidget(), column(banners, self.middle, spacing=0)
        parts.setStretch(1, 1)
        centre.setLayout(parts)
        self.setCentralWidget(centre)
        self.setFocusProxy(self.canvas)

        self.docks = Docks(self, self.menus.by_name["View"], settings)
        self.docks.fill("Preview", self.preview)
        FileDrops(self)
        self._alarm = button("warning", "Show the problems", lambda: self.docks.bring_up("Problems"))
        self._alarm.setObjectName("problem")
        self._alarm.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().addWidget(label(f" {_HINT}", "dim"))
        self.reading = label(style="dim")
        self.statusBar().addPermanentWidget(self.reading)
        self.statusBar().addPermanentWidget(self._alarm)
        self._connect()
        self._alarm.hide()
        self._first = graph

    def _connect(self) -> None:
        self.workspace.changed.connect(self._follow)
        self.workspace.opened.connect(self.show_canvas)
        self.workspace.reported.connect(lambda news: self.statusBar().showMessage(f" {news}", 6000))
        self.workspace.code_wanted.connect(lambda id: self.panels.code_pane.open(id))
        self.loader.reported.connect(self.reading.setText)
        self.faults.happened.connect(self.filing.autosave.keep)
        self.docks.by_name["Preview"].topLevelChanged.connect(self.preview.follow_dock)
        self.canvas.menu_wanted.connect(self.menus.show_canvas_menu)
        self.preview.surface.frameSwapped.connect(self._make_panels_after_picture)
        self.preview.navigator.changed.connect(self.menus.follow)
        play = self.menus.actions["Play"]
        play.toggled.connect(lambda plays: play.setIcon(theme.icon("pause" if plays else "play")))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The window shows first, then the graph and its picture, then the panels."""
        super().paintEvent(event)
        if not self.filing.name:
            QTimer.singleShot(0, self, self.open_first_graph)

    def open_first_graph(self) -> None:
        if not self.filing.name:
            self.docks.lift_floating()
            QTimer.singleShot(_UNTIL_PANELS, self, lambda: self.panels)
            with carrying_on():
                self.filing.show(self._first or load(FIRST_EXAMPLE), is_example=self._first is None)
            if not self.filing.name:
                self.filing.new()

    def _make_panels_after_picture(self) -> None:
        if self.preview.surface.painting:
            self.preview.surface.frameSwapped.disconnect(self._make_panels_after_picture)
            QTimer.singleShot(0, self, lambda: self.panels)

    @cached_property
    def panels(self) -> "Panels":
        from shadergraph.editor.panels.all import Panels

        return Panels(self)

    @property
    def shows_start_page(self) -> bool:
        return self.pages.currentWidget() is not self.canvas

    def settle(self) -> None:
        """Accept what is being typed and drop any drag, before a command or another file changes the graph."""
        with carrying_on():
            finish_typing()
            self.workspace.interrupt()

    def show_canvas(self) -> None:
        self.pages.setCurrentWidget(self.canvas)
        self.canvas.setFocus()
        self.menus.follow()

    def toggle_start_page(self) -> None:
        if self.shows_start_page:
            self.show_canvas()
        else:
            self.panels.code_pane.put_away()
            self.panels.start_page.list_files(self.filing.recent)
            self.pages.setCurrentWidget(self.panels.start_page)

    def find_command(self) -> None:
        choices = [
            Choice(action.text(), f"{name}   {keys(action)}", action.icon, [action.text(), name], action.trigger)
            for name, menu in self.menus.by_name.items()
            for action in menu.actions()
            if action.isEnabled() and action.text()
        ]
        Finder(self.canvas, QPoint(self.canvas.width() // 2 - 190, 24), "Run a command…", choices)

    def show_shortcuts(self) -> None:
        sheet = ShortcutSheet(self, {name: menu.actions() for name, menu in self.menus.by_name.items()})
        sheet.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        sheet.show()

    def save_group(self) -> None:
        if id := commands.selected_group(self.workspace):
            group = self.workspace.draft.sheet.nodes[id].type
            if not own_library_file(group).exists() or may_replace(self, f"'{group}' in your library"):
                save_to_own_library(self.workspace.graph, group)
                self.stock.follow_own_library()
                self.workspace.reported.emit(f"'{group}' is now in your library, under Yours in the palette.")

    def open_own_library(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(made_own_library()))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # Also if the question fails.
        self.settle()
        if not self.filing.may_discard():
            return
        event.accept()
        self.docks.remember()
        for worker in self.findChildren(Worker):
            worker.stop()
        self.preview.surface.release()

    def _follow(self) -> None:
        self.setWindowTitle(f"{self.filing.name.replace('[*]', '[*][*]')}[*] - shadergraph")
        count = len(self.workspace.problems)
        self._alarm.setText(f"{count} problem{'s' * (count != 1)}")
        self._alarm.setVisible(count > 0)
        self.setWindowModified(self.workspace.is_modified)
        self.menus.follow()
