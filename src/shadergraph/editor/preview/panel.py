"""Puts the preview's parts together."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from shadergraph.editor.controls.plain import column
from shadergraph.editor.preview.clock import Clock
from shadergraph.editor.preview.navigating import Navigator
from shadergraph.editor.preview.overlay import Overlay
from shadergraph.editor.preview.own_window import OwnWindow
from shadergraph.editor.preview.readout import Readout
from shadergraph.editor.preview.sculpting import Sculptor
from shadergraph.editor.preview.shaders import Shaders
from shadergraph.editor.preview.surface import Surface
from shadergraph.editor.preview.transport import Transport
from shadergraph.editor.stock import Stock
from shadergraph.editor.workspace import Workspace


class Preview(QWidget):
    def __init__(self, workspace: Workspace, stock: Stock, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.clock, self.shaders = Clock(workspace), Shaders(workspace)
        self.surface = Surface(workspace, self.shaders, self.clock)
        self.navigator = Navigator(workspace, self.shaders, self.surface)
        self.sculptor = Sculptor(workspace, stock, self.shaders, self.surface, self.navigator)
        self.overlay = Overlay(workspace, self.shaders, self.surface, self.sculptor)
        self.transport = Transport(
            workspace, self.clock, self.surface, Readout(self.shaders, self.surface, self.sculptor), actions
        )
        self.surface.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.transport.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        OwnWindow(self.surface)
        self._parts = column(self.surface, self.transport, spacing=0)
        self.setLayout(self._parts)

    def sizeHint(self) -> QSize:
        return QSize(480, 500)

    def follow_dock(self) -> None:
        """Qt leaves the surface blank when its dock floats or docks, unless it gets a new parent and a resize."""
        surface = self.surface
        surface.setParent(None)
        self._parts.insertWidget(0, surface)
        surface.show()
        QApplication.sendEvent(surface, QResizeEvent(surface.size(), surface.size()))
