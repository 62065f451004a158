"""Keeps a copy of unsaved work in the user's folder, off the window's thread."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from shadergraph.document.graph import Graph
from shadergraph.document.writing import to_text
from shadergraph.editor.banners import Banner
from shadergraph.editor.keeping.stashes import Stash, Work
from shadergraph.editor.keeping.versions import Version
from shadergraph.editor.worker import Worker
from shadergraph.editor.workspace import Workspace
from shadergraph.problems import ShadergraphError

if TYPE_CHECKING:
    from shadergraph.editor.filing import Filing

_AFTER_AN_EDIT = 2000


class Autosave(Worker):
    def __init__(self, banner: Banner, workspace: Workspace, filing: "Filing") -> None:
        super().__init__(banner)
        self.banner, self._workspace, self._filing = banner, workspace, filing
        self.stash = Stash()
        self._restored: tuple[Stash, ...] = ()
        self._kept: Graph | None = None
        self._is_failing = False
        self.soon = QTimer(self, singleShot=True, interval=_AFTER_AN_EDIT)
        self.soon.timeout.connect(self.keep)
        workspace.changed.connect(self._follow)
        workspace.typed.connect(self._follow)

    def keep(self) -> None:
        graph = self._workspace.graph_as_typed
        if self._workspace.is_modified or graph != self._workspace.graph:
            self._kept, filing = graph, self._filing
            about = Work("", filing.name, str(filing.file) if filing.file else None)
            self.run(partial(self._write, self._kept, about, filing.watch.known, self._restored), self._report)

    def take_over(self, restored: Stash) -> None:
        """Its work is now the open graph. It goes once this editor has a copy of its own."""
        self._restored += (restored,)
        self.keep()

    def _follow(self) -> None:
        workspace = self._workspace
        if workspace.is_modified or workspace.is_typing:
            # Further edits do not put it off, or it would never come for an artist who never pauses.
            if (workspace.is_typing or workspace.graph is not self._kept) and not self.soon.isActive():
                self.soon.start()
        elif self._kept is not None:
            self._kept = None
            self.run(partial(_discard, self.stash, *self._restored), self._report)

    def _write(self, graph: Graph, about: Work, version: Version, restored: tuple[Stash, ...]) -> None:
        folder = str(graph.folder) if graph.folder else None
        self.stash.write(about._replace(text=to_text(graph), folder=folder, version=version()))
        _discard(*restored)

    def _report(self, error: ShadergraphError | None) -> None:
        if error is None:
            self.banner.hide()
        elif not self._is_failing:
            self.banner.say("Autosave failed, so a crash would lose your unsaved edits.", str(error))
        self._is_failing = error is not None

    def _last_job(self) -> None:
        """The window closes only once the artist has saved the work or let it go."""
        _discard(self.stash, *self._restored)


def _discard(*stashes: Stash) -> None:
    for stash in stashes:
        stash.discard()
