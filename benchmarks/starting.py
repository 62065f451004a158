"""Exits at a first frame: the editor's, its first with the picture, or that of a bare window with five libraries.

Usage: starting.py window|picture|bare
"""

import gc
import os
import sys


def ours(waits_for_picture):
    from shadergraph.__main__ import run

    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The command does both before this import.
    gc.disable()
    from shadergraph.editor.window import Window

    def show(window):
        surface = window.preview.surface
        surface.frameSwapped.connect(lambda: (surface.painting or not waits_for_picture) and os._exit(0))
        window.setVisible(True)

    Window.show = show
    del sys.argv[1:]
    run()


def bare():
    import moderngl
    import networkx  # noqa: F401
    import numpy  # noqa: F401
    import yaml  # noqa: F401
    from PySide6.QtOpenGLWidgets import QOpenGLWidget
    from PySide6.QtWidgets import QApplication

    class Bare(QOpenGLWidget):
        def paintGL(self):
            moderngl.create_context().clear()

    application = QApplication([])
    window = Bare()
    window.frameSwapped.connect(lambda: os._exit(0))
    window.show()
    application.exec()


if __name__ == "__main__":
    {"window": lambda: ours(False), "picture": lambda: ours(True), "bare": bare}[sys.argv[1]]()
