"""The list of problems. A click goes to the node."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from shadergraph.compiler.meshes import omissions
from shadergraph.editor import theme
from shadergraph.editor.controls.plain import finish_typing
from shadergraph.editor.workspace import Workspace
from shadergraph.problems import Problem


class Problems(QListWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setSpacing(2)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._workspace = workspace
        self._listed: list[Problem] | None = None
        self.itemClicked.connect(self._jump)
        workspace.changed.connect(self._follow)

    def _follow(self) -> None:
        problems, notes = self._workspace.problems, omissions(self._workspace.draft.analysis)
        if problems + notes == self._listed:
            return
        self._listed = problems + notes
        self.clear()
        for problem in self._listed:
            text = f"{' › '.join(problem.node)}: {problem.cause}" if problem.node else str(replace(problem, file=None))
            QListWidgetItem(theme.icon("warning"), text, self)
        if not self._listed:
            QListWidgetItem(theme.icon("check"), "No problems", self).setForeground(theme.DIM)

    def _jump(self, item: QListWidgetItem) -> None:
        if self._listed and (node := self._listed[self.row(item)].node):
            finish_typing()
            self._workspace.reveal(node)
