"""What happens when graphs, images and meshes are dropped on the window."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from shadergraph.authoring import picturing
from shadergraph.authoring.faces import HEADER, WIDTH
from shadergraph.document.assets import file_kind
from shadergraph.document.clips import Selection
from shadergraph.editor.canvas import hits
from shadergraph.editor.canvas.view import Canvas
from shadergraph.editor.preview.surface import Surface
from shadergraph.library.definition import Kind

if TYPE_CHECKING:
    from shadergraph.editor.window import Window


class FileDrops(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        for taker in (window, window.preview):  # The preview may float outside the window.
            taker.setAcceptDrops(True)
            taker.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QDropEvent) and isinstance(watched, QWidget)):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(bool(paths))
        if paths and event.type() == QEvent.Type.Drop:
            self._take(paths, watched.mapToGlobal(event.position()))
        return bool(paths)

    def _take(self, paths: list[Path], on_screen: QPointF) -> None:
        window = self._window
        window.settle()
        if files := [path for path in paths if file_kind(path)]:
            window.show_canvas()
            _add_files(window.canvas, window.preview.surface, files, on_screen)
        else:  # A question asked during the drop would leave the file manager hanging.
            QTimer.singleShot(0, self, lambda: window.filing.open(paths[0]))


def _add_files(canvas: Canvas, surface: Surface, paths: list[Path], on_screen: QPointF) -> None:
    workspace, draft, ids = canvas.workspace, canvas.workspace.draft, list[str]()
    in_picture, on_canvas = surface.mapFromGlobal(on_screen), canvas.viewport().mapFromGlobal(on_screen)
    is_on_canvas = canvas.viewport().rect().contains(on_canvas.toPoint())
    at = canvas.to_scene(on_canvas) if is_on_canvas else canvas.in_sight.center()
    on = hits.hit(canvas.sheet, at, canvas.zoom) if is_on_canvas else None
    for path in paths:
        if surface.isVisible() and surface.rect().contains(in_picture.toPoint()):
            draft, id = picturing.show_file(draft, path, surface.to_position(in_picture))
        elif not ids and isinstance(on, hits.OnNode) and picturing.file_port(draft, on.id, path):
            draft, id = picturing.with_file(draft, on.id, path), on.id
        else:
            draft, id = picturing.add_file(draft, path, (at.x() - WIDTH / 2, at.y() - HEADER / 2))
        ids.append(id)
    workspace.apply("Add Image" if file_kind(paths[0]) is Kind.IMAGE else "Add Mesh", draft, Selection.of(*ids))
    if not is_on_canvas:
        workspace.revealed.emit()
