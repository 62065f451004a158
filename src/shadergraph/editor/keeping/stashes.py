"""Unsaved work in the user's folder. An editor locks its own, so any that can be locked was left by a crash."""

import json
import os
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile

from shadergraph.document.graph import Graph
from shadergraph.document.reading import from_text
from shadergraph.files import read_text, user_folder, write_atomically
from shadergraph.problems import Problem, ShadergraphError

_HEADING = "# Unsaved work: "


class Work(NamedTuple):
    text: str
    name: str = "untitled.yaml"
    file: str | None = None
    folder: str | None = None
    """What the paths in the text start from."""
    version: str = ""
    """What the file held when the work began."""

    def graph(self) -> Graph:
        folder = Path(self.folder) if self.folder else None
        return replace(from_text(self.text), file=Path(self.file or self.name), folder=folder)

    def is_saved(self) -> bool:
        with suppress(ShadergraphError):
            return self.file is not None and Path(self.file).is_file() and read_text(Path(self.file)) == self.text
        return False


class Stash:
    """It is an ordinary graph file after a comment, in a folder of its own, which also takes any half-written draft."""

    def __init__(self, name: str = "") -> None:
        self.file = _folder() / (name or os.urandom(8).hex()) / "graph.yaml"
        self._lock = QLockFile(f"{self.file.parent}.lock")
        self._lock.setStaleLockTime(0)  # It lasts for as long as its process does.

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def write(self, work: Work) -> None:
        try:
            _folder().mkdir(0o700, parents=True, exist_ok=True)
            if not self.claim():
                raise OSError(0, "the folder is full or read-only")
            self.file.parent.mkdir(exist_ok=True)
        except OSError as error:
            raise ShadergraphError(Problem(f"Cannot write there: {error.strerror}.", file=_folder())) from error
        facts = {key: value for key, value in work._asdict().items() if key != "text"}
        write_atomically(self.file, f"{_HEADING}{json.dumps(facts)}\n{work.text}".encode())

    def read(self) -> Work:
        whole = read_text(self.file)
        heading, _, text = whole.partition("\n")
        with suppress(ValueError, TypeError):
            return Work(text, **json.loads(heading.removeprefix(_HEADING)))
        return Work(whole)

    def discard(self) -> None:
        if self._lock.isLocked():
            shutil.rmtree(self.file.parent, ignore_errors=True)
            self._lock.unlock()

    def release(self) -> None:
        self._lock.unlock()


class Orphan(NamedTuple):
    time: float
    stash: Stash
    work: Work


def claim_orphans() -> list[Orphan]:
    """The newest is last."""
    orphans = []
    for stash in filter(Stash.claim, (Stash(folder.name) for folder in _folder().glob("*/"))):
        with suppress(OSError, ShadergraphError):
            if stash.file.exists() and not (work := stash.read()).is_saved():
                orphans.append(Orphan(stash.file.stat().st_mtime, stash, work))
            else:
                stash.discard()
    return sorted(orphans, key=lambda orphan: orphan.time)


def _folder() -> Path:
    return user_folder() / "unsaved"
