"""Offers back the work that a crashed editor left, the newest first."""

from collections.abc import Callable

from PySide6.QtCore import QDateTime

from shadergraph.editor.asking import Button, tell
from shadergraph.editor.banners import Banner
from shadergraph.editor.keeping.stashes import Orphan, claim_orphans
from shadergraph.editor.worker import Worker
from shadergraph.problems import ShadergraphError


class Recovery(Worker):
    def __init__(self, banner: Banner, restore: Callable[[Orphan], bool]) -> None:
        """`restore` says whether it did."""
        super().__init__(banner)
        self.banner, self._restore = banner, restore
        self._orphans: list[Orphan] = []

    def search(self) -> None:
        self.run(claim_orphans, self._found)

    def _found(self, orphans: list[Orphan] | ShadergraphError) -> None:
        if isinstance(orphans, list):
            self._orphans = orphans
            self._offer()

    def _offer(self) -> None:
        self.banner.hide()
        if self._orphans:
            (time, _, work), others = self._orphans[-1], len(self._orphans) - 1
            when = QDateTime.fromSecsSinceEpoch(int(time)).toString("d MMM yyyy 'at' HH:mm")
            choices = {"Restore": self._accept, "Discard…": self._discard}
            self.banner.say(
                f"The editor stopped with unsaved work on {work.name}.",
                f"It was kept on {when}{f', for {work.file}' if work.file else ''}.",
                choices | ({f"Next ({others} more)": self._skip} if others else {}),
            )

    def _accept(self) -> None:
        if self._restore(self._orphans[-1]):
            self._orphans.pop()
            self._offer()

    def _discard(self) -> None:
        question, buttons = (
            f"Discard the unsaved work on {self._orphans[-1].work.name}?",
            Button.Discard | Button.Cancel,
        )
        if tell(self.banner.window(), question, "It cannot be brought back.", buttons, Button.Cancel) == Button.Discard:
            self._orphans.pop().stash.discard()
            self._offer()

    def _skip(self) -> None:
        self._orphans.insert(0, self._orphans.pop())
        self._offer()

    def _last_job(self) -> None:
        for orphan in self._orphans:
            orphan.stash.release()
