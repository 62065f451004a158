"""The shader export dialog: a target, its code or why there is none, and where it goes."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings, QSignalBlocker, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QListWidgetItem, QPushButton, QWidget

from shadergraph.document.exports import Destination
from shadergraph.editor.asking import Button, ask_for_file, tell
from shadergraph.editor.controls.plain import column, label, relabel, row
from shadergraph.editor.shaders.consent import Consent
from shadergraph.editor.shaders.listings import Listings
from shadergraph.editor.shaders.remembered import RememberedExports
from shadergraph.editor.worker import Worker
from shadergraph.editor.workspace import Workspace
from shadergraph.problems import Address, Problem, ShadergraphError
from shadergraph.targets.engines import target_named
from shadergraph.targets.names import target_names
from shadergraph.targets.shipping import Shipment, is_exported, pack

_SIZE, _TARGETS_WIDTH = (980, 700), 240
_MOST_PROBLEMS = 6


class ShaderDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, settings: QSettings, file: Path, is_saved: bool) -> None:
        """`file` is the graph's, or what it would be."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Export Shader")
        self._workspace, self._settings, self._file = workspace, settings, file
        self._worker, self._names = Worker(self), target_names()
        self._culprit: Address = ()

        self.targets = QListWidget()
        self.targets.setAccessibleName("Target")
        self.targets.ensurePolished()  # Or its rows are measured without the theme's padding.
        self.targets.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.targets.setFixedWidth(_TARGETS_WIDTH)
        for name in self._names:
            QListWidgetItem(target_named(name).title, self.targets).setToolTip(name)
        self.listings, self.files, self.status = Listings(), label(style="dim", wraps=True), label(wraps=True)
        self.listings.tabs.setAutoHide(False)
        self.refusal, self._reveal = label(style="alert", wraps=True), QPushButton("Show the Node", autoDefault=False)
        self._refused = QWidget(visible=False)
        self._refused.setLayout(column(self.refusal, row(self._reveal, None), None, spacing=8))
        self.remembered = RememberedExports(workspace, Consent(settings, file) if is_saved else None)
        buttons = QDialogButtonBox()
        buttons.addButton("Close", QDialogButtonBox.ButtonRole.RejectRole)
        self._copy = buttons.addButton("Copy", QDialogButtonBox.ButtonRole.ActionRole)
        self._save = buttons.addButton("Save…", QDialogButtonBox.ButtonRole.AcceptRole)
        self._save.setDefault(True)

        choice = column(label("Target", "heading"), self.targets)
        body = row(choice, column(self.listings, self._refused, self.files, spacing=6), spacing=12)
        foot = row(self.status, buttons, spacing=16)
        whole = column(body, self.remembered, foot, margin=16, spacing=12)
        for layout, place in ((body, 1), (foot, 0), (whole, 0)):
            layout.setStretch(place, 1)
        self.setLayout(whole)
        self.resize(*_SIZE)

        self.targets.currentRowChanged.connect(self._follow_target)
        self.remembered.picked.connect(self._follow_remembered)
        self.remembered.wanted_again.connect(lambda: self._export(self._destination, is_confirmed=False))
        self._reveal.clicked.connect(self._show_culprit)
        self._copy.clicked.connect(self._copy_file)
        self._save.clicked.connect(self._ask_where)
        buttons.rejected.connect(self.reject)
        self.targets.setCurrentRow(self._names.index(workspace.target))

    def done(self, result: int) -> None:
        self.hide()
        self._worker.stop()
        super().done(result)

    @property
    def _destination(self) -> Destination:
        """The chosen export, or else what to suggest."""
        target, chosen = target_named(self._workspace.target), self.remembered.chosen
        if chosen and chosen.target == target.name:
            return chosen
        folder = Path(str(self._settings.value(f"shader/folder/{target.name}", self._file.parent)))
        return Destination(folder / f"{self._file.stem}{target.suffix}", target.name)

    def _follow_target(self, row: int) -> None:
        self._workspace.choose_target(self._names[row])
        self.remembered.choose_for(self._names[row])
        self._preview()

    def _follow_remembered(self) -> None:
        if (chosen := self.remembered.chosen) and chosen.target in self._names:
            self._workspace.choose_target(chosen.target)
            with QSignalBlocker(self.targets):
                self.targets.setCurrentRow(self._names.index(chosen.target))
        self._preview()

    def _preview(self) -> None:
        relabel(self.status, "")
        self._copy.setEnabled(False)
        self._worker.run(partial(pack, self._workspace.graph, *self._destination), self._show)

    def _show(self, result: Shipment | ShadergraphError) -> None:
        is_ready = isinstance(result, Shipment)
        for part in (self.listings, self.files):
            part.setVisible(is_ready)
        self._refused.setVisible(not is_ready)
        self._copy.setEnabled(is_ready)
        if isinstance(result, Shipment):
            self.listings.list({place.name: listing for place, listing in result.listings.items()})
            self.files.setText(" ".join([f"It writes {_in_words(result.files)}.", *result.warnings]))
            self._culprit = ()
        else:
            problems = result.problems[:_MOST_PROBLEMS]
            self.refusal.setText("\n\n".join(map(_worded, problems)))
            self._culprit = problems[0].node
            self._reveal.setVisible(bool(self._culprit))
        self._save.setEnabled(not self._culprit)  # Another name mends a problem with a file, but none with a node.

    def _show_culprit(self) -> None:
        self._workspace.reveal(self._culprit)
        self.reject()

    def _copy_file(self) -> None:
        self.listings.copy()
        relabel(self.status, "Copied.")

    def _ask_where(self) -> None:
        (path, name), target = self._destination, target_named(self._workspace.target)
        if chosen := ask_for_file(
            self, "Save the Shader", f"{target.title} (*{target.suffix})", path.parent, path.name
        ):
            self._export(Destination(chosen, name), is_confirmed=True)

    def _export(self, destination: Destination, is_confirmed: bool) -> None:
        """`is_confirmed` means that a file dialog has asked about replacing the shader itself."""

        def finish(result: Shipment | ShadergraphError) -> None:
            self.setEnabled(True)
            self._save.setFocus()
            try:
                if isinstance(result, ShadergraphError):
                    raise result
                if shipment := self._agreed(result, [destination.path] * is_confirmed):
                    self._write(shipment, destination)
            except ShadergraphError as error:
                relabel(self.status, f"Nothing was written. {error.problems[0]}", "problem")

        self.setEnabled(False)
        self._worker.run(partial(pack, self._workspace.graph, *destination), finish)

    def _agreed(self, shipment: Shipment, confirmed: list[Path]) -> Shipment | None:
        """What the artist lets it write."""
        files, theirs = [each for each in shipment.replaced() if each not in confirmed], shipment.taken_companions()
        if not files:
            return shipment
        lines = [
            f"{os.path.realpath(file)}{'' if is_exported(file) else '  (edited, or not written by shadergraph)'}"
            for file in files
        ]
        buttons = Button.Yes | Button.Cancel
        if theirs:
            lines.append(f"\nNo keeps {_in_words(theirs)}, and writes the rest.")
            buttons |= Button.No
        question = "Replace these files?" if len(files) > 1 else "Replace this file?"
        answer = tell(self, question, "\n".join(lines), buttons, default=Button.No if theirs else Button.Cancel)
        return shipment if answer == Button.Yes else shipment.without(theirs) if answer == Button.No else None

    def _write(self, shipment: Shipment, destination: Destination) -> None:
        written = shipment.write()
        self._settings.setValue("shader/target", destination.target)
        self._settings.setValue(f"shader/folder/{destination.target}", str(destination.path.parent))
        self.remembered.add(destination)
        self._preview()
        relabel(self.status, f"Wrote {_in_words(written)}." if written else f"{destination.path.name} is up to date.")


def _worded(problem: Problem) -> str:
    return f"Node '{'.'.join(problem.node)}': {problem.cause}" if problem.node else str(problem)


def _in_words(files: list[Path]) -> str:
    *others, last = (file.name for file in files)
    return f"{', '.join(others)} and {last}" if others else last
