"""Keeps a live shader for the graph as it is edited. When none can be made, the last good one stays."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from shadergraph.authoring.placements import Placements
from shadergraph.authoring.tracing import is_camera
from shadergraph.editor.worker import Worker
from shadergraph.editor.workspace import Workspace
from shadergraph.problems import ShadergraphError
from shadergraph.targets.live import LiveShader


class Shaders(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.worker = Worker(self)
        self.current: LiveShader | None = None
        self.trouble = ""
        """Why the current shader is not the graph's, if that will not pass by itself."""
        self._proven: LiveShader | None = None
        self._asked_for: object = None
        self._placements: Placements | None = None
        workspace.opened.connect(self._forget)
        workspace.changed.connect(self._follow)

    @property
    def is_current(self) -> bool:
        return self.current is not None and self._takes_graph(self.current)

    @property
    def placements(self) -> Placements | None:
        """None while the picture is not that of the graph."""
        if self.current is None or not self.is_current:
            return None
        if self._placements is None or self._placements.shader is not self.current:
            self._placements = Placements(self.current)
        return self._placements

    def drew(self, shader: LiveShader) -> None:
        self._proven = shader

    def failed(self, shader: LiveShader, error: ShadergraphError) -> None:
        if shader is self.current:
            self.current = self._proven if self._proven is not shader else None
            self._report(ShadergraphError(*(replace(problem, node=shader.node) for problem in error.problems)))

    def _forget(self) -> None:
        self.current = self._proven = None
        self._report(None)

    def _takes_graph(self, shader: LiveShader) -> bool:
        return shader.view == self._workspace.view and shader.adopt(self._workspace.graph)

    def _follow(self) -> None:
        workspace, shader = self._workspace, self.current
        draft, focus = workspace.draft, {(workspace.draft.scope, id) for id in workspace.selection.nodes}
        drawn = shader.graph if shader else None
        if shader and self._takes_graph(shader):
            self._asked_for = None
            if drawn is not shader.graph or self.trouble:
                self._report(None)
            # A huge graph has most of its values folded in. Those of the selection are made live before a drag.
            if len(focus) != 1 or not any(setting[:2] in focus for setting in shader.folded):
                return
        wanted = draft.analysis, workspace.view
        if wanted != self._asked_for:
            self._asked_for = wanted
            cameras = (step for step in draft.analysis.steps.values() if is_camera(step.definition))
            focus |= {setting[:2] for step in cameras for setting in step.settings.values()}
            job = partial(LiveShader, draft.graph, *wanted, focus, shader.memory if shader else None)
            # The canvas repaints first: once the job runs, the two take turns at Python's lock.
            QTimer.singleShot(0, self, partial(self.worker.run, job, partial(self._arrived, wanted)))

    def _arrived(self, wanted: object, result: LiveShader | ShadergraphError) -> None:
        if wanted != self._asked_for:
            return
        if isinstance(result, ShadergraphError):
            self._report(result)
        elif self._takes_graph(result):
            self.current = result
            self._report(None)
        else:
            self._asked_for = None
            self._follow()

    def _report(self, error: ShadergraphError | None) -> None:
        problems = error.problems if error else ()
        self.trouble = ": ".join([*problems[0].node[-1:], problems[0].cause]) if problems else ""
        self.changed.emit()
        self._workspace.set_drawing_problems(problems)
