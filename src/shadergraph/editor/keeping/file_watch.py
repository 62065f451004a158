"""Follows the open graph's file as other programs change it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from shadergraph.document.assets import stamp
from shadergraph.document.graph import Graph
from shadergraph.editor.asking import Button, tell
from shadergraph.editor.banners import Banner
from shadergraph.editor.controls.plain import finish_typing
from shadergraph.editor.keeping.versions import Version, changed_from, version_of
from shadergraph.editor.worker import Worker
from shadergraph.editor.workspace import Workspace
from shadergraph.problems import ShadergraphError

_UNSEEN = "unseen"


class FileWatch(Worker):
    def __init__(self, banner: Banner, workspace: Workspace) -> None:
        super().__init__(banner)
        self.banner, self._workspace = banner, workspace
        self.follow(None, lambda: "")

    def follow(self, file: Path | None, known: Version) -> None:
        """`known` is what the file should hold."""
        self._file, self.known = file, known
        self._dealt_with: object = _UNSEEN
        self._last_seen: object = _UNSEEN
        self.banner.hide()

    def look(self) -> None:
        if self._file and not self.is_busy:
            before, self._last_seen = self._last_seen, stamp(self._file)
            # A file that is still being written can wait.
            if self._dealt_with != self._last_seen == before and self._is_good_moment:
                self.run(partial(changed_from, self.known, self._file), partial(self._arrived, self.known, before))

    def may_overwrite(self) -> bool:
        """Asks first if that would lose what another program wrote. It may have done so since the last look."""
        if self._file is None or stamp(self._file) is None:
            return True
        with suppress(ShadergraphError):
            if changed_from(self.known, self._file) is None:
                return True
        detail = "Another program has changed it, and those changes would be lost. Save As keeps both."
        buttons = Button.Yes | Button.Cancel
        return tell(self.banner.window(), f"Replace {self._file.name}?", detail, buttons, Button.Cancel) == Button.Yes

    @property
    def _is_good_moment(self) -> bool:
        is_asking = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        return not (is_asking or QApplication.mouseButtons() or self._workspace.is_trying_out)

    def _arrived(self, known: Version, seen: object, found: Graph | ShadergraphError | None) -> None:
        if not (self._file and known is self.known and stamp(self._file) == seen and self._is_good_moment):
            return
        self._dealt_with, name, workspace = seen, self._file.name, self._workspace
        if found is None:
            self.banner.hide()
        elif seen is None:
            self.banner.say(f"{name} was deleted or moved. Your graph is still here, and Save writes it again.")
        elif isinstance(found, ShadergraphError):
            cause = str(replace(found.problems[0], file=None))
            self.banner.say(f"{name} changed on disk and cannot be read, so your graph stays as it was.", cause)
        else:
            finish_typing()
            if not workspace.has_edits:
                self._reload(found)
                return
            choices = {"Reload": partial(self._reload, found), "Keep Mine": partial(self._keep_mine, found)}
            self.banner.say(
                f"{name} changed on disk, but you have unsaved edits. Undo takes a reload back.", "", choices
            )
        workspace.set_file_differs(found is not None)

    def _reload(self, graph: Graph) -> None:
        finish_typing()
        self._workspace.reload(graph)
        self.follow(self._file, version_of(graph))
        self._workspace.reported.emit("Reloaded, as the file changed on disk. Undo takes that back.")

    def _keep_mine(self, theirs: Graph) -> None:
        self._workspace.mark_unsaved()
        self.follow(self._file, version_of(theirs))
