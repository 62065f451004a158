"""The controls under the picture: time, speed, loop and size, and what the pointer and the GPU report."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QSlider, QWidget

from shadergraph.document.graph import LARGEST_SIDE, Picture
from shadergraph.document.reading import picture_size
from shadergraph.editor.controls.numbers import typed_number
from shadergraph.editor.controls.plain import ChoiceText, action_button, column, label, row
from shadergraph.editor.preview.clock import Clock
from shadergraph.editor.preview.readout import Readout
from shadergraph.editor.preview.surface import Surface
from shadergraph.editor.workspace import Workspace
from shadergraph.problems import ShadergraphError

_NO_LOOP, _ANY_SIZE = "No loop", "Any size"
_STEPS, _UNLOOPED_SPAN = 2000, 20.0
_FASTEST = 1024.0
"""A key that is held down would double the speed until time is no number."""


class Transport(QWidget):
    def __init__(
        self, workspace: Workspace, clock: Clock, surface: Surface, readout: Readout, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__()
        self._workspace, self._clock, self._surface, self._readout = workspace, clock, surface, readout
        self.scrubber = _Scrubber(clock, workspace)
        self.speed = self._choice("Speed", ["0.1×", "0.25×", "0.5×", "1×", "2×", "4×"], self._set_speed)
        self.loop = self._choice("Loop length", [_NO_LOOP, "2 s", "4 s", "10 s", "20 s"], self._set_loop)
        sizes = [_ANY_SIZE, "256×256", "512×512", "1024×1024", "640×360", "1920×1080"]
        self.picture = self._choice("Picture size", sizes, self._set_size)
        self.seconds, self.readout, self.gpu = label(), label(style="dim"), label(style="dim")
        self.seconds.setFixedWidth(self.fontMetrics().horizontalAdvance("000.0 s"))
        self.seconds.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.readout.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.gpu.setFixedWidth(self.fontMetrics().horizontalAdvance("GPU 000.00 ms"))
        self.gpu.setAlignment(self.seconds.alignment())
        play, rewind, camera, distance, reset = (
            action_button(actions[each]) for each in ("Play", "Rewind", "Move Camera", "Distance View", "Reset Preview")
        )
        facts = row(self.readout, self.gpu)
        facts.setStretch(0, 1)
        self.setLayout(
            column(
                row(play, rewind, self.scrubber, self.seconds),
                row(self.speed, self.loop, self.picture, None, camera, distance, reset),
                facts,
                margin=6,
                spacing=2,
            )
        )
        self._picture: object = None
        workspace.changed.connect(self._follow)
        self._reports = QTimer(self, interval=100)
        self._reports.timeout.connect(self._report)
        self._reports.start()
        self._follow()

    def scale_speed(self, factor: float) -> None:
        self._clock.speed = min(max(self._clock.speed * factor, 1 / _FASTEST), _FASTEST)
        self._show_choices()

    def _choice(self, help: str, usual: list[str], chosen: Callable[[str], None]) -> QComboBox:
        box = QComboBox(insertPolicy=QComboBox.InsertPolicy.NoInsert)
        box.setLineEdit(line := ChoiceText(box))
        box.setToolTip(help)
        box.addItems(usual)
        box.setMinimumWidth(box.sizeHint().width() + box.fontMetrics().averageCharWidth())  # Room for the cursor.
        box.setCompleter(None)  # type: ignore[arg-type]
        box.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        def accept() -> None:
            with self._workspace.refusals():
                chosen(box.currentText().strip())
            self._show_choices()

        box.activated.connect(accept)
        box.activated.connect(lambda: self._surface.setFocus())
        line.editingFinished.connect(accept)
        line.returnPressed.connect(self._surface.setFocus)
        return box

    def _set_speed(self, text: str) -> None:
        self._clock.speed = _positive(text.rstrip("x× "), "a speed such as 0.5")

    def _set_loop(self, text: str) -> None:
        loop = None if text in (_NO_LOOP, "", "0") else _positive(text.rstrip("s "), "a number of seconds")
        self._set_picture("Set Loop", replace(self._workspace.graph.picture, loop=loop))

    def _set_size(self, text: str) -> None:
        size = picture_size(text)
        if size is None and text not in (_ANY_SIZE, ""):
            raise ShadergraphError(f"'{text}' is not a size such as 640x360, with sides up to {LARGEST_SIDE}.")
        self._set_picture("Set Size", replace(self._workspace.graph.picture, size=size))

    def _set_picture(self, step: str, picture: Picture) -> None:
        self._workspace.apply(step, self._workspace.draft.with_graph(replace(self._workspace.graph, picture=picture)))

    def _follow(self) -> None:
        if self._picture != self._workspace.graph.picture:
            self._show_choices()

    def _show_choices(self) -> None:
        self._picture = picture = self._workspace.graph.picture
        self.speed.setEditText(f"{self._clock.speed:.15g}×")
        self.loop.setEditText(f"{picture.loop:.15g} s" if picture.loop else _NO_LOOP)
        self.picture.setEditText("{}×{}".format(*picture.size) if picture.size else _ANY_SIZE)

    def _report(self) -> None:
        if self.isVisible():
            painting = self._surface.painting
            self.scrubber.follow()
            self.seconds.setText(f"{self._clock.time:.1f} s")
            self.gpu.setText(f"GPU {painting.gpu_seconds * 1000:.2f} ms" if painting else "")
            self.readout.setText(self._readout.text())


def _positive(text: str, example: str) -> float:
    number = typed_number(text)
    if number is None or number <= 0:
        raise ShadergraphError(f"'{text}' is not {example}.")
    return number


class _Scrubber(QSlider):
    """It covers the loop. Without one, it covers twenty seconds at a time. Time holds still while it is dragged."""

    def __init__(self, clock: Clock, workspace: Workspace) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setMaximum(_STEPS)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._clock, self._workspace = clock, workspace
        self._start, self._was_playing = 0.0, False

    @property
    def _span(self) -> float:
        return self._workspace.graph.picture.loop or _UNLOOPED_SPAN

    def follow(self) -> None:
        self.setValue(round(self._clock.time % self._span / self._span * _STEPS))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._start = self._clock.time - self._clock.time % self._span
        self._was_playing |= self._clock.is_playing
        self._clock.set_playing(False)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._clock.seek(self._start + self._span * min(max(event.position().x() / self.width(), 0), 1 - 1 / _STEPS))
        self.follow()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._clock.set_playing(self._was_playing or self._clock.is_playing)
        self._was_playing = False
