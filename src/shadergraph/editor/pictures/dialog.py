"""Asks what picture or animation to export, and where."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from shadergraph.editor.asking import may_replace
from shadergraph.editor.controls.plain import column, label, row
from shadergraph.editor.export_dialog import ExportDialog
from shadergraph.editor.exporter import Exporter
from shadergraph.editor.pictures.choices import Choices
from shadergraph.editor.pictures.proof import Proof, draw_proof
from shadergraph.editor.pictures.wording import NOTES, summary
from shadergraph.editor.workspace import Workspace
from shadergraph.problems import ShadergraphError
from shadergraph.recording.formats import FORMATS, name_for
from shadergraph.recording.job import Job, plan
from shadergraph.recording.writing import write
from shadergraph.targets.live import Frame


class PictureDialog(ExportDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, settings: QSettings, file: Path, moment: Frame) -> None:
        super().__init__(parent, workspace, settings, file, moment)
        self.setWindowTitle("Export a Picture or an Animation")
        self._job: Job | None = None
        self._prover = Exporter(self)
        self.choices, self.proof = Choices(workspace.graph, file.name, moment.time, settings), Proof()
        self._fields += [self.choices, self.choices.tabs]
        self._note = label(style="dim", wraps=True)
        self._note.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.choices.setMinimumWidth(330)
        self._lay_out(self.choices.tabs, self._note, row(column(self.proof, None), self.choices, spacing=20))
        self._buttons.accepted.connect(self._start)
        self.choices.changed.connect(self._follow)
        self._follow()

    def done(self, result: int) -> None:
        self.choices.remember()
        self.hide()
        self._prover.stop()
        super().done(result)

    def _follow(self) -> None:
        self._note.setText(NOTES[self.choices.format])
        try:
            name = name_for(Path(self._file.stem), self.choices.format)
            options = self.choices.options()
            options.update(mouse=self._moment.mouse, click=self._moment.click)
            self._job = job = plan(self._workspace.graph, name, **options)
        except ShadergraphError as error:
            self._refuse(error)
            return
        self._export.setEnabled(True)
        self._say(summary(job))
        self._prover.run(partial(draw_proof, job, self.proof.size_for(job), self._prover.report), self._show_proof)

    def _show_proof(self, result: QImage | ShadergraphError) -> None:
        if isinstance(result, ShadergraphError):
            self._refuse(result)
        elif self._job:
            self.proof.show_image(result)

    def _start(self) -> None:
        if job := self._job and self._placed(self._job):
            self.choices.remember()
            kept = "The finished frames are kept." if job.format == "frames" else "No file changed."
            self._run(partial(write, job), lambda _: f"Exported {job.path}", kept)

    def _placed(self, job: Job) -> Job | None:
        chosen = self._ask_where("pictures", FORMATS[job.format].title, job.path)
        if chosen is None:
            return None
        job = replace(job, path=name_for(chosen, job.format))
        # The file dialog has asked only about the name as it was typed.
        others = [file.name for file in job.files() if file != chosen and os.path.lexists(file)]
        return job if not others or may_replace(self, *others) else None

    def _refuse(self, error: ShadergraphError) -> None:
        self._job = None
        self.proof.show_image(QImage())
        super()._refuse(error)
