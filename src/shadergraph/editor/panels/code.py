"""The export as it would be written, highlighted, with the selected nodes' lines marked."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QPaintEvent
from PySide6.QtWidgets import QComboBox, QWidget

from shadergraph.editor import theme
from shadergraph.editor.controls.highlighting import marked_line
from shadergraph.editor.controls.plain import action_button, button, column, row
from shadergraph.editor.shaders.listings import Listings
from shadergraph.editor.worker import Worker
from shadergraph.editor.workspace import Workspace
from shadergraph.problems import ShadergraphError
from shadergraph.targets.engines import target_named
from shadergraph.targets.export import Export, Listing, generate
from shadergraph.targets.names import target_names


class Code(QWidget):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._workspace = workspace
        self.worker = Worker(self)
        self._targets = QComboBox()
        for name in target_names():
            self._targets.addItem(target_named(name).title, name)
        self._listings = Listings()
        self.text = self._listings.text
        copy = button("copy", "Copy the code", self._listings.copy)
        self.setLayout(
            column(row(self._targets, None, copy, action_button(actions["Export Shader…"])), self._listings, margin=6)
        )
        self._subject: object = None
        self._marked: object = None
        self._soon = QTimer(self, singleShot=True, interval=100)
        self._soon.timeout.connect(self._follow)
        self._targets.setAccessibleName("Target")
        self._targets.activated.connect(lambda: workspace.choose_target(self._targets.currentData()))
        self._listings.turned.connect(lambda: self._mark(scrolls=True))
        workspace.changed.connect(self._soon.start)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A panel behind another's tab counts as visible. Being painted is how it learns that it is seen."""
        if not self._soon.isActive():
            self._soon.start()

    def _follow(self) -> None:
        if self.visibleRegion().isEmpty() or self._workspace.draft.analysis.is_stale:
            return
        draft, target = self._workspace.draft, self._workspace.target
        self._targets.setCurrentIndex(self._targets.findData(target))
        subject = target, draft.graph.meaning, draft.analysis.stamps
        if subject != self._subject:
            self._subject = subject
            self.worker.run(partial(generate, draft.graph, target, draft.analysis), self._show)
        elif self._marked != (draft.path, self._workspace.selection):
            self._mark(scrolls=True)

    def _show(self, result: Export | ShadergraphError) -> None:
        is_first = not self._listings.shown.text
        if isinstance(result, ShadergraphError):
            self._listings.list({"": Listing("\n".join(f"// {problem.cause}" for problem in result.problems), {})})
        else:
            self._listings.list({f"shader{ending}": listing for ending, listing in result.files.items()})
        self._mark(scrolls=is_first)

    def _mark(self, scrolls: bool) -> None:
        draft, selection = self._workspace.draft, self._workspace.selection
        self._marked = draft.path, selection
        chosen, depth = set(map(draft.address, selection.nodes)), len(draft.path) + 1
        marks = [
            marked_line(self.text, index, theme.CHOSEN)
            for index, nodes in self._listings.shown.lines.items()
            if any(node[:depth] in chosen for node in nodes)
        ]
        self.text.setExtraSelections(marks)
        if marks and scrolls:
            self.text.setTextCursor(marks[0].cursor)
            self.text.centerCursor()
