"""Small pictures of nodes and graphs. They are drawn with numpy as they come into sight, and kept on disk."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QObject, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap

from shadergraph.compiler.analysis import Analysis
from shadergraph.compiler.views import View, viewed_node
from shadergraph.document.graph import Graph
from shadergraph.document.writing import to_text
from shadergraph.editor import theme
from shadergraph.editor.controls.images import rounded_image
from shadergraph.editor.controls.painting import paint_rounded
from shadergraph.editor.worker import Worker
from shadergraph.files import NODES, user_folder
from shadergraph.problems import Address, ShadergraphError
from shadergraph.targets.live import Frame
from shadergraph.targets.sketches import Sketcher

_BATCH_SECONDS, _QUIET = 0.04, 150


class Subject(NamedTuple):
    graph: Callable[[], Graph]
    node: Address | None
    """None for the whole picture, which keeps its own shape."""
    frame: Frame


class Likenesses(QObject):
    arrived = Signal()
    """Whoever shows them should paint again, and so ask again for those that it still lacks."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self._icons: dict[str, QIcon] = {}
        self._current: set[str] = set()
        self._wanted: dict[str, Subject] = {}
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._draw_some)

    def icon(self, name: str, subject: Subject) -> QIcon | None:
        """None until it arrives. A null icon if there is nothing to show."""
        if name not in self._current:
            self._wanted[name] = subject
            if not self._soon.isActive():
                self._soon.start(0)
        return self._icons.get(name)

    def review(self, names: Iterable[str]) -> None:
        """Their graphs may have changed. The old pictures stay up meanwhile."""
        self._current = self._current.difference(names)
        self.arrived.emit()

    def hold_back(self) -> None:
        """Drawing shares Python's lock with the window, so it waits for a lull in the editing."""
        self._soon.start(_QUIET)

    def _draw_some(self) -> None:
        if not self.worker.is_busy:
            wanted, self._wanted = [each for each in self._wanted.items() if each[0] not in self._current], {}
            if wanted:
                self.worker.run(partial(_some_of, wanted), partial(self._keep, self._current))

    def _keep(self, current: set[str], images: dict[str, QImage] | ShadergraphError) -> None:
        if isinstance(images, ShadergraphError):
            return
        self._icons |= {name: QIcon(QPixmap.fromImage(image)) for name, image in images.items()}
        current.update(images)
        self.arrived.emit()


def _some_of(wanted: list[tuple[str, Subject]]) -> dict[str, QImage]:
    images, deadline = {}, perf_counter() + _BATCH_SECONDS
    for name, subject in wanted:
        images[name] = QImage()
        with suppress(ShadergraphError):
            images[name] = _picture(name, subject)
        if perf_counter() > deadline:
            break
    return images


def _picture(name: str, subject: Subject) -> QImage:
    """Each name has one file, which says what it was drawn from, so old pictures do not pile up."""
    graph, file = subject.graph(), user_folder() / "pictures" / f"{_digest(name)}.png"
    analysis, frame = Analysis(graph), subject.frame
    if subject.node is None and graph.picture.size:
        fitted = QSize(*graph.picture.size).scaled(QSize(*map(int, frame.size)), Qt.AspectRatioMode.KeepAspectRatio)
        frame = replace(frame, size=(max(fitted.width(), 1), max(fitted.height(), 1)))
    source = _digest((_library(), to_text(graph), analysis.stamps, frame))
    if (kept := QImage(str(file))).text("source") == source:
        return kept
    pixels = Sketcher(analysis).sketch(graph, viewed_node(analysis, View(subject.node)), frame)
    if not pixels[..., 3].any():
        return QImage()
    image = rounded_image(pixels)
    image.setText("source", source)
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        image.save(str(file))
    return image


@cache
def _library() -> str:
    return _digest([path.read_bytes() for path in sorted(NODES.rglob("*.*"))])


def _digest(anything: object) -> str:
    return hashlib.sha256(repr(anything).encode()).hexdigest()[:32]


@cache
def tile(symbol: str, width: int, height: int) -> QIcon:
    """What stands in for a picture."""
    pixmap, side = QPixmap(width, height), min(height * 5 // 8, 44)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_rounded(painter, QRectF(pixmap.rect()), 9, theme.FIELD)
        if symbol:
            theme.icon(symbol).paint(painter, QRect((width - side) // 2, (height - side) // 2, side, side))
    return QIcon(pixmap)
