"""Runs slow jobs off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from shadergraph.editor.keeping.faults import carrying_on, explained
from shadergraph.problems import ShadergraphError


class Worker(QObject):
    """One job runs at a time, and only the newest waits. Its result or error arrives on the window's thread."""

    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1, "shadergraph-worker")
        self._waiting: tuple[Callable[[], Any], Callable[[Any], None]] | None = None
        self._done: Callable[[Any], None] | None = None
        self._is_stopped = False
        self._finished.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._done is not None

    def run[T](self, job: Callable[[], T], done: Callable[[T | ShadergraphError], None]) -> None:
        self._waiting = job, done
        self._start_next()

    def stop(self) -> None:
        if not self._is_stopped:
            self._is_stopped = True
            with carrying_on():
                self._thread.submit(self._last_job).result()
            self._thread.shutdown()

    def _last_job(self) -> None:
        """Tidy up on the worker's thread."""

    def _start_next(self) -> None:
        if self._waiting and not self.is_busy and not self._is_stopped:
            (job, self._done), self._waiting = self._waiting, None
            self._thread.submit(job).add_done_callback(self._finished.emit)

    def _finish(self, future: Future[Any]) -> None:
        done, self._done = self._done, None
        try:
            if done and not self._is_stopped:
                error = future.exception()
                done(future.result() if error is None else explained(error))
        finally:
            self._start_next()
