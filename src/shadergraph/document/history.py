"""Undo and redo, as stacks of whole graphs that share their unchanged parts."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class _Entry[T]:
    label: str
    state: T


class History[T]:
    def __init__(self, state: T) -> None:
        self.present = state
        self._past: list[_Entry[T]] = []
        self._future: list[_Entry[T]] = []

    def record(self, label: str, state: T) -> None:
        self._past.append(_Entry(label, self.present))
        self._future.clear()
        self.present = state

    def rewrite(self, change: Callable[[T], T]) -> None:
        """Change every state alike, with no step to undo."""
        self.present = change(self.present)
        for entries in (self._past, self._future):
            entries[:] = [_Entry(entry.label, change(entry.state)) for entry in entries]

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    @property
    def undo_label(self) -> str:
        return self._past[-1].label if self._past else ""

    @property
    def redo_label(self) -> str:
        return self._future[-1].label if self._future else ""

    def _step(self, source: list[_Entry[T]], destination: list[_Entry[T]]) -> None:
        if source:
            entry = source.pop()
            destination.append(_Entry(entry.label, self.present))
            self.present = entry.state
