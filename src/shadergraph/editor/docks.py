"""The panels' docks: where they start, and remembering where they were left."""

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QMenu, QWidget

from shadergraph.editor.controls.plain import column

_IN_FRONT = ("Palette", "Preview", "Inspector")
_BEHIND_TABS = ("Parameters", "Code", "Problems")
_USUAL_SIZE = QSize(1560, 920)
_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea


class Docks:
    def __init__(self, window: QMainWindow, menu: QMenu, settings: QSettings) -> None:
        self._window, self._settings = window, settings
        self.by_name = {name: QDockWidget(name, window) for name in (*_IN_FRONT, *_BEHIND_TABS)}
        for number, (name, dock) in enumerate(self.by_name.items(), start=1):
            dock.setObjectName(name)
            dock.setWidget(QWidget())
            action = menu.addAction(f"{name} Panel", f"Ctrl+{number}")
            action.triggered.connect(lambda _=False, name=name: self.bring_up(name))
        window.setDockNestingEnabled(True)
        window.resize(_USUAL_SIZE.boundedTo(window.screen().availableSize() - QSize(0, 32)))
        self._usual = self._dock_as_usual()
        self.reset()
        geometry, state = settings.value("geometry"), settings.value("panels")
        if isinstance(geometry, QByteArray) and isinstance(state, QByteArray):
            window.restoreGeometry(geometry)
            window.restoreState(state)

    def fill(self, name: str, panel: QWidget) -> None:
        if holder := self.by_name[name].widget():
            holder.setLayout(column(panel))

    def bring_up(self, name: str) -> None:
        self.by_name[name].show()
        self.by_name[name].raise_()

    def lift_floating(self) -> None:
        """A dock that showed before the window did would stay behind it."""
        for dock in self.by_name.values():
            if dock.isFloating() and dock.isVisible():
                dock.hide()
                dock.show()

    def reset(self) -> None:
        window, (palette, preview, inspector) = self._window, (self.by_name[name] for name in _IN_FRONT)
        window.restoreState(self._usual)
        width, height = window.width(), window.height()
        window.resizeDocks([palette, preview], [156, round(width * 0.31)], Qt.Orientation.Horizontal)
        window.resizeDocks([preview, inspector], [round(height * 0.54), round(height * 0.3)], Qt.Orientation.Vertical)

    def _dock_as_usual(self) -> QByteArray:
        window, (palette, preview, inspector) = self._window, (self.by_name[name] for name in _IN_FRONT)
        for area, dock in ((_LEFT, palette), (_RIGHT, preview), (_RIGHT, inspector)):
            window.addDockWidget(area, dock)
        for name in _BEHIND_TABS:
            window.tabifyDockWidget(inspector, self.by_name[name])
        inspector.raise_()
        return window.saveState()

    def remember(self) -> None:
        self._settings.setValue("geometry", self._window.saveGeometry())
        self._settings.setValue("panels", self._window.saveState())
        self._settings.sync()
