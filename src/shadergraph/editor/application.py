"""Starts Qt and the editor's window."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QOpenGLContext, QPixmapCache, QSurfaceFormat
from PySide6.QtWidgets import QApplication

from shadergraph.document.reading import load
from shadergraph.drawing.program import NEEDS_OPENGL
from shadergraph.editor import theme
from shadergraph.editor.window import Window
from shadergraph.problems import ShadergraphError

NEEDS_DISPLAY = (
    "The editor needs a display, and could not open one. The render, bake, export and check commands need none."
)
_CACHED_NODE_KILOBYTES = 200_000
_STARTED = 1000
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""At Python's usual rate, a third of a large edit's time goes on looking for garbage among what it has just made."""


def run(file: Path | None) -> int:
    graph = load(file) if file else None
    application = start()
    window = Window(graph)
    window.faults.take_over()
    window.loader.take_over()
    window.show()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    QTimer.singleShot(_STARTED, window, _collect_garbage_again)
    return application.exec()


def _collect_garbage_again() -> None:
    gc.freeze()  # The collector need not pause the window to look through all the libraries.
    gc.enable()


def start() -> QApplication:
    """The application, set up for OpenGL 3.3 and themed."""
    surface = QSurfaceFormat()
    surface.setVersion(3, 3)
    surface.setProfile(QSurfaceFormat.OpenGLContextProfile.CoreProfile)
    QSurfaceFormat.setDefaultFormat(surface)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_ShareOpenGLContexts)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontCreateNativeWidgetSiblings)

    if sys.platform == "win32":  # Its task bar would take the editor for Python, and show Python's icon.
        import ctypes

        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("shadergraph.editor")

    said: list[str] = []

    def hold_back(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        said.append(" ".join(message.split()))
        if kind == QtMsgType.QtFatalMsg:  # Qt would abort as soon as this returns.
            print(f"{NEEDS_DISPLAY} (Qt says: {said[0]})", file=sys.stderr, flush=True)
            os._exit(1)

    previous = qInstallMessageHandler(hold_back)
    application = QApplication(["shadergraph"])
    qInstallMessageHandler(previous)
    context = QOpenGLContext.globalShareContext()
    if context is None or not context.isValid() or context.format().version() < (3, 3):
        raise ShadergraphError(NEEDS_OPENGL)

    # Painting calls into Python many times a frame, and each call waits this long for a busy worker thread.
    sys.setswitchinterval(0.0002)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    QPixmapCache.setCacheLimit(_CACHED_NODE_KILOBYTES)
    theme.apply(application)
    return application
