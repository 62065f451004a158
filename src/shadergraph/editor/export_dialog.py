"""What the dialogs for pictures and meshes share: a job off the window's thread, its progress, and Cancel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QSettings, Qt, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QProgressBar, QWidget

from shadergraph.editor.asking import ask_for_file
from shadergraph.editor.controls.plain import column, label, relabel, row
from shadergraph.editor.exporter import Cancelled, Exporter
from shadergraph.editor.workspace import Workspace
from shadergraph.problems import ShadergraphError
from shadergraph.recording.camera import Progress
from shadergraph.targets.live import Frame

_STEPS = 1000
_UNTIL_ESTIMATE = 1.0


class ExportDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, settings: QSettings, file: Path, moment: Frame) -> None:
        """`file` is the graph's, or what it would be. `moment` is the preview's."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._workspace, self._settings, self._file, self._moment = workspace, settings, file, moment
        self._started = 0.0
        self._exporter, self._ticker = Exporter(self), QTimer(self, interval=50)
        self._fields: list[QWidget] = []
        """They cannot be changed while a job runs."""
        self.bar, self.status = QProgressBar(maximum=_STEPS, textVisible=False), label(wraps=True)
        self._buttons = QDialogButtonBox()
        self._cancel = self._buttons.addButton("Cancel", QDialogButtonBox.ButtonRole.RejectRole)
        self._export = self._buttons.addButton("Export…", QDialogButtonBox.ButtonRole.AcceptRole)
        self._buttons.rejected.connect(self.reject)
        self._ticker.timeout.connect(self._show_progress)

    def reject(self) -> None:
        """Cancel, Escape and the close button first stop a running export, and only then close the dialog."""
        if self._exporter.is_busy:
            self._exporter.cancelled.set()
        else:
            super().reject()

    def done(self, result: int) -> None:
        self.hide()
        self._exporter.stop()
        super().done(result)

    def _lay_out(self, *parts: QWidget | QLayout) -> None:
        self._export.setDefault(True)
        self.bar.hide()
        self.status.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        foot = row(column(self.bar, self.status), self._buttons, spacing=16)
        foot.setStretch(0, 1)
        whole = column(*parts, foot, margin=16, spacing=12)
        whole.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(whole)

    def _ask_where(self, section: str, title: str, name: Path) -> Path | None:
        """The folder is remembered in that section of the settings."""
        folder = Path(str(self._settings.value(f"{section}/folder", self._file.parent)))
        if chosen := ask_for_file(self, "Export", f"{title} (*{name.suffix})", folder, name.name):
            self._settings.setValue(f"{section}/folder", str(chosen.parent))
        return chosen

    def _run[T](self, job: Callable[[Progress], T], report: Callable[[T], str], kept: str) -> None:
        """`report` words the job's result, and `kept` says what is left if it is stopped."""
        self._set_working(True)
        self._exporter.share, self._started = 0.0, perf_counter()
        self._exporter.cancelled.clear()

        def finish(result: T | ShadergraphError) -> None:
            self._set_working(False)
            if isinstance(result, Cancelled):
                self._say(f"Stopped. {kept}")
            elif isinstance(result, ShadergraphError):
                self._say(str(result.problems[0]), "problem")
            else:
                self._workspace.reported.emit(report(result))
                self.accept()

        self._exporter.run(partial(job, self._exporter.report), finish)
        self._show_progress()

    def _show_progress(self) -> None:
        share = self._exporter.share
        self.bar.setValue(int(share * _STEPS))
        is_stopping = self._exporter.cancelled.is_set()
        self._say("Stopping…" if is_stopping else _time_left(share, perf_counter() - self._started))

    def _set_working(self, is_working: bool) -> None:
        for part in (*self._fields, self._export):
            part.setEnabled(not is_working)
        self.bar.setVisible(is_working)
        (self._cancel if is_working else self._export).setFocus()
        self._ticker.start() if is_working else self._ticker.stop()

    def _refuse(self, error: ShadergraphError) -> None:
        self._export.setEnabled(False)
        self._say(str(replace(error.problems[0], file=None, line=None)), "problem")

    def _say(self, text: str, style: str = "") -> None:
        relabel(self.status, text, style)


def _time_left(share: float, seconds_so_far: float) -> str:
    done = f"{int(share * 100)}%"
    if seconds_so_far < _UNTIL_ESTIMATE or not share:
        return done
    seconds = seconds_so_far * (1 - share) / share
    return f"{done}, about {f'{seconds / 60:.0f} min' if seconds > 90 else f'{max(seconds, 1):.0f} s'} left"
