"""Temporary files beside the ones that they will replace, and the removal of those that a killed process left.

Each draft has a lock file, which its process holds open. The draft itself cannot be the lock: Windows renames no open
file, and a lock on an SMB share stops even its owner's writes.
"""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl

_NAME = re.compile(r"\.shadergraph-[0-9a-f]{12}\.(tmp|lock)")
_SECONDS_TO_LOCK = 60
"""A younger lock file that has no draft yet may be about to be locked."""
_REST = 50
"""A folder rests this many times as long as its sweep took, so that writing many frames into it takes linear time."""
_next_sweep: dict[Path, float] = {}


@contextmanager
def new_draft(folder: Path) -> Iterator[Path]:
    """An empty file in the folder. It is removed afterwards, unless it has been renamed."""
    if (start := time.perf_counter()) >= _next_sweep.get(folder, start):
        _sweep(folder)
        _next_sweep[folder] = start + _REST * (time.perf_counter() - start)
    lock = folder / f".shadergraph-{os.urandom(6).hex()}.lock"
    draft = lock.with_suffix(".tmp")
    try:
        with lock.open("xb") as held:
            if sys.platform != "win32":
                with suppress(OSError):  # A disk without locks refuses a sweep's too.
                    fcntl.flock(held, fcntl.LOCK_EX)
            draft.touch(exist_ok=False)
            yield draft
    finally:
        for file in (draft, lock):
            with suppress(OSError):
                file.unlink()


def _sweep(folder: Path) -> None:
    with suppress(OSError):
        for name in filter(_NAME.fullmatch, os.listdir(folder)):  # noqa: PTH208 - A Path for each name is slow.
            draft, lock = ((folder / name).with_suffix(suffix) for suffix in (".tmp", ".lock"))
            with suppress(OSError):
                if draft.exists() or time.time() - lock.stat().st_mtime > _SECONDS_TO_LOCK:
                    _remove_lock(lock)
                    draft.unlink()


def _remove_lock(lock: Path) -> None:
    """Raises OSError while a live process holds it. Windows sees to that, as it deletes no open file."""
    with suppress(FileNotFoundError):
        if sys.platform != "win32":
            with lock.open("rb") as stream:
                fcntl.flock(stream, fcntl.LOCK_SH | fcntl.LOCK_NB)
        lock.unlink()
