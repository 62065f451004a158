"""The preview's time."""

from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from shadergraph.editor.workspace import Workspace

_FRAMES_A_SECOND = 30


class Clock(QObject):
    ticked = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.time, self.speed = 0.0, 1.0
        self._last_tick = 0.0
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        workspace.opened.connect(self.rewind)
        workspace.changed.connect(self._follow_loop)
        self.set_playing(True)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def set_playing(self, plays: bool) -> None:
        self._last_tick = perf_counter()
        if plays:
            self._timer.start()
        else:
            self._timer.stop()
        self.ticked.emit()

    def seek(self, time: float) -> None:
        loop = self._workspace.graph.picture.loop
        self.time = time % loop if loop else max(time, 0)
        self.ticked.emit()

    def rewind(self) -> None:
        self.seek(0.0)

    def step(self, frames: int) -> None:
        self.set_playing(False)
        self._advance(frames / _FRAMES_A_SECOND)

    def _tick(self) -> None:
        last, self._last_tick = self._last_tick, perf_counter()
        self._advance(self._last_tick - last)

    def _advance(self, seconds: float) -> None:
        self.seek(self.time + seconds * self.speed)

    def _follow_loop(self) -> None:
        if (loop := self._workspace.graph.picture.loop) and self.time >= loop:
            self.seek(self.time)
