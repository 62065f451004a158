"""Gives the preview a native window of its own under X11.

Qt otherwise sends the whole editor through OpenGL for each frame of the picture, which doubles the work where
OpenGL runs in software.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget


class OwnWindow(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        if QGuiApplication.platformName() == "xcb":
            widget.setAttribute(Qt.WidgetAttribute.WA_DontCreateNativeAncestors)
            widget.setAttribute(Qt.WidgetAttribute.WA_NativeWindow)
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and watched.isWidgetType():
            self._widget.window().windowHandle().installEventFilter(self)
        elif event.type() == QEvent.Type.Expose:
            for window in QApplication.topLevelWidgets():
                if window.windowHandle() is watched:
                    window.update()  # While the picture moves, Qt forgets to restore what a menu or a dock uncovers.
        return False
