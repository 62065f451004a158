"""Reads images and meshes off the window's thread, and again when they change. The graph has stand-ins meanwhile."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer, Signal

from shadergraph.document.images import STAND_IN
from shadergraph.document.readings import Reader, Reading, reading, this_thread
from shadergraph.editor.worker import Worker
from shadergraph.editor.workspace import Workspace
from shadergraph.problems import ShadergraphError

_Task = tuple[Path, Reader[Any]]


class Loader(Worker):
    reported = Signal(str)
    """What it is reading, or nothing."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._wanted: dict[_Task, None] = {}
        self._held: dict[_Task, Reading[Any] | None] = {}
        """However many files the graph names, none is forgotten before the others have been read."""

    def take_over(self) -> None:
        """From now on, this thread waits for no image or mesh."""
        this_thread.put_off = self._add

    def look(self) -> None:
        if not self._wanted:
            self._workspace.follow_files()
            named = self._workspace.draft.analysis.stamps
            self._held = {task: found for task, found in self._held.items() if task[0] in named}

    def _add(self, path: Path, read: Reader[Any]) -> None:
        self._wanted[path, read] = None
        QTimer.singleShot(0, self, self._read_wanted)

    def _read_wanted(self) -> None:
        if not self.is_busy:
            tasks = [*self._wanted]
            names = [path.name for path, _ in tasks if path != STAND_IN]
            more = f" and {len(names) - 1} more" * (len(names) > 1)
            self.reported.emit(f"Reading {names[0]}{more}…" if names else "")
            if tasks:
                self.run(lambda: {task: reading(*task) for task in tasks}, partial(self._arrived, tasks))

    def _arrived(self, tasks: list[_Task], found: dict[_Task, Reading[Any] | None] | ShadergraphError) -> None:
        self._wanted = {task: None for task in self._wanted if task not in tasks}
        if isinstance(found, dict):
            self._held |= found
            self.look()
        self._read_wanted()
