"""Draws the picture on each node that is in sight, with numpy on a worker thread, once edits have paused."""

from contextlib import suppress
from functools import partial
from itertools import takewhile
from threading import Event
from time import perf_counter

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QImage

from shadergraph.authoring.draft import Draft
from shadergraph.authoring.portraits import framed
from shadergraph.editor.canvas.node_item import NAMED_ZOOM
from shadergraph.editor.canvas.view import Canvas
from shadergraph.editor.controls.images import rounded_image
from shadergraph.editor.preview.clock import Clock
from shadergraph.editor.preview.surface import Surface
from shadergraph.editor.stock import has_symbol
from shadergraph.editor.worker import Worker
from shadergraph.language.evaluate import between_rounds
from shadergraph.problems import ShadergraphError
from shadergraph.targets.live import Frame
from shadergraph.targets.sketches import Sketcher

_SIDE, _BATCH_SECONDS = 72, 0.1


class _Interrupted(Exception):
    pass


class _Sketching(Worker):
    """Its work stops within one round of a loop, since a 3D picture can take seconds."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.unwanted = Event()

    def check(self) -> None:
        if self.unwanted.is_set():
            raise _Interrupted

    def stop(self) -> None:
        self.unwanted.set()
        super().stop()


class Thumbnails(QObject):
    def __init__(self, canvas: Canvas, clock: Clock, surface: Surface) -> None:
        super().__init__(canvas)
        self._canvas, self._clock, self._surface = canvas, clock, surface
        self.worker = _Sketching(self)
        self._sketcher: Sketcher | None = None
        self._subject: object = None
        self._fresh: set[str] = set()
        self._frame = Frame((_SIDE, _SIDE))
        self._soon = QTimer(self, singleShot=True, interval=200)
        self._soon.timeout.connect(self._draw_some)
        canvas.workspace.changed.connect(self._hold_back)
        canvas.workspace.moved.connect(self._hold_back)
        surface.painted.connect(self._follow_clock)
        canvas.looked.connect(self._hold_back)
        surface.clicked.connect(self._hold_back)
        clock.ticked.connect(self._follow_clock)

    def _follow_clock(self) -> None:
        if not self._clock.is_playing:
            self._hold_back()

    def _hold_back(self) -> None:
        self.worker.unwanted.set()
        self._soon.start()

    def _draw_some(self) -> None:
        draft = self._canvas.workspace.draft
        if self.worker.is_busy or self._surface.is_behind or draft.analysis.is_stale:
            self._soon.start()
            return
        self.worker.unwanted.clear()
        clock, surface = self._clock, self._surface
        moment = None if clock.is_playing else clock.time
        subject = draft.path, draft.graph.meaning, draft.analysis.stamps, moment, surface.click
        if subject != self._subject:
            self._subject, self._fresh = subject, set()
            self._frame = Frame((_SIDE, _SIDE), clock.time, surface.mouse, click=surface.click)
        faces = [item.face for item in self._canvas.readable_nodes(NAMED_ZOOM)]
        ids = [face.id for face in faces if face.id not in self._fresh and not has_symbol(face.type)]
        if ids:
            ids.sort(key=lambda id: bool(draft.sheet.nodes[id].wires))  # Those that read nothing are the quickest.
            self.worker.run(partial(self._sketch, draft, ids, self._frame), partial(self._show, self._fresh))

    def _sketch(self, draft: Draft, ids: list[str], frame: Frame) -> dict[str, QImage | None]:
        if self._sketcher is None or self._sketcher.analysis is not draft.analysis:
            self._sketcher = Sketcher(draft.analysis)
        images: dict[str, QImage | None] = {}
        deadline, sketcher = perf_counter() + _BATCH_SECONDS, self._sketcher
        between_rounds.set(self.worker.check)
        with suppress(_Interrupted):
            for id in takewhile(lambda _: not images or perf_counter() < deadline, ids):
                self.worker.check()
                address, image = draft.address(id), None
                if address in draft.analysis.steps:
                    with suppress(ShadergraphError):
                        seen = framed(sketcher, draft.graph, address, frame)
                        image = rounded_image(sketcher.sketch(draft.graph, address, seen))
                images[id] = image
        return images

    def _show(self, fresh: set[str], images: dict[str, QImage | None] | ShadergraphError) -> None:
        if isinstance(images, ShadergraphError):
            return
        if fresh is self._fresh:
            fresh.update(images)
            for id, item in self._canvas.sheet.nodes.items():
                if id in images and (item.thumbnail is None or images[id] is None or item.thumbnail != images[id]):
                    item.thumbnail = images[id]
                    item.update()
        if not self._soon.isActive():
            self._draw_some()
