"""Asks how to bake the 3D shape to a mesh, and where."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from shadergraph.baking.formats import FORMATS
from shadergraph.baking.job import USUAL_RESOLUTION, Job, carry_out, plan
from shadergraph.baking.mesh import Mesh
from shadergraph.compiler.analysis import Analysis
from shadergraph.editor.asking import may_replace
from shadergraph.editor.controls.numbers import typed_count, typed_number
from shadergraph.editor.controls.plain import label, row
from shadergraph.editor.export_dialog import ExportDialog
from shadergraph.editor.workspace import Workspace
from shadergraph.library.definition import Kind
from shadergraph.notation.literals import read_numbers, write_number
from shadergraph.problems import ShadergraphError
from shadergraph.targets.live import Frame
from shadergraph.targets.solids import nearest_solid

_NOTE = "One watertight mesh with a colour on each vertex, for a game engine, a modeller or a 3D printer."


class MeshDialog(ExportDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, settings: QSettings, file: Path, moment: Frame) -> None:
        super().__init__(parent, workspace, settings, file, moment)
        self.setWindowTitle("Export a Mesh")
        self._analysis = Analysis(workspace.graph)
        self._job: Job | None = None
        self._shape, self._format = QComboBox(), QComboBox()
        self._resolution = QLineEdit(
            str(settings.value("meshes/resolution", "")), placeholderText=str(USUAL_RESOLUTION)
        )
        self._time = QLineEdit(write_number(round(moment.time, 3)), placeholderText="0")
        self._box = QLineEdit(placeholderText="Automatic")
        self._fill()
        self._lay_out(label(_NOTE, "dim", wraps=True), self._form())
        for choice in (self._shape, self._format):
            choice.currentIndexChanged.connect(self._follow)
        for box in (self._resolution, self._time, self._box):
            box.textChanged.connect(self._follow)
        self._buttons.accepted.connect(self._start)
        self._follow()

    def _fill(self) -> None:
        self._shape.addItem("What the output shows")
        for address in sorted({source.node for source, kind in self._analysis.kinds.items() if kind is Kind.SOLID}):
            if len(address) == 1:
                self._shape.addItem(address[0], address[0])
        for suffix, format in FORMATS.items():
            self._format.addItem(f"{format.title} ({suffix})", suffix)
        self._format.setCurrentIndex(max(self._format.findData(self._settings.value("meshes/format")), 0))

    def _form(self) -> QFormLayout:
        form = QFormLayout(horizontalSpacing=12, verticalSpacing=8)
        for title, field, unit in (
            ("Shape", self._shape, ""),
            ("Format", self._format, ""),
            ("Resolution", self._resolution, "cells along the longest side"),
            ("Time", self._time, "seconds"),
            ("Box", self._box, "lowest x, y, z, then highest"),
        ):
            field.setAccessibleName(title)
            field.setFixedWidth(200)
            form.addRow(title, row(field, label(unit, "dim"), None, spacing=8))
            self._fields.append(field)
        return form

    def _follow(self) -> None:
        try:
            solid = nearest_solid(self._analysis, self._shape.currentData())
            self._job = self._planned(Path(self._file.stem + self._format.currentData()))
        except ShadergraphError as error:
            self._job = None
            self._refuse(error)
            return
        self._export.setEnabled(True)
        self._say(f"It bakes '{'.'.join(solid.node)}'.")

    def _planned(self, path: Path) -> Job:
        time, box = self._time.text().strip() or "0", self._box.text().replace(",", " ").split()
        if (seconds := typed_number(time)) is None:
            raise ShadergraphError(f"Time: '{time}' is not a number such as 1.5.")
        cells = self._resolution.text().strip()
        return plan(
            self._workspace.graph,
            path,
            resolution=(typed_count(cells) or 0) if cells else None,
            time=seconds,
            mouse=self._moment.mouse,
            click=self._moment.click,
            node=self._shape.currentData(),
            box=(read_numbers([*box], 6) or ()) if box else None,
        )

    def _start(self) -> None:
        job, suffix = self._job, self._format.currentData()
        if not (job and job.path and (chosen := self._ask_where("meshes", FORMATS[suffix].title, job.path))):
            return
        path = chosen if chosen.suffix.lower() in FORMATS else chosen.with_name(chosen.name + suffix)
        job = self._planned(path)
        # The file dialog has asked only about the name as it was typed.
        others = [file.name for file in job.files() if file != chosen and os.path.lexists(file)]
        if not others or may_replace(self, *others):
            self._settings.setValue("meshes/format", suffix)
            self._settings.setValue("meshes/resolution", job.resolution or "")
            stopped = "The finished frames are kept." if job.is_numbered else "No file changed."
            self._run(partial(carry_out, job), partial(_report, job), stopped)


def _report(job: Job, mesh: Mesh) -> str:
    what = f"{len(job.timing.frames):,} frames" if job.is_numbered else f"{len(mesh.triangles):,} triangles"
    return f"Exported {what} to {job.path}. {mesh.remark}".strip()
