"""Keeps what was read from image and mesh files until they change, and lets a thread put off the reading."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from threading import Lock, local
from typing import Any
from weakref import WeakValueDictionary

from shadergraph.document.assets import MOST_IMAGE_FILES, MOST_MESH_FILES, stamp
from shadergraph.problems import OutOfMemory, ShadergraphError, memory_guard

type Reader[T] = Callable[[Path, Callable[[Path], object]], T]
"""It reads a file, and first tells the callback of each other file that it needs."""

NOT_YET = "not read yet"
"""In place of a stamp. It equals no file's, so whatever holds it counts as stale."""


@dataclass(frozen=True, eq=False)
class Reading[T]:
    found: T | str
    """Or why it cannot be read, which takes as long to find out."""
    stamps: dict[Path, object]
    ran_out_of_memory: bool = False
    """Then a thread that can wait tries again, though the file is the same."""


class _Thread(local):
    put_off: Callable[[Path, Reader[Any]], None] | None = None
    """A thread that must not wait sets this, and is handed each reading that is still to do."""


this_thread = _Thread()
_known: WeakValueDictionary[tuple[Path, Reader[Any]], Reading[Any]] = WeakValueDictionary()
_one_at_a_time = Lock()


def reading[T](path: Path, read: Reader[T]) -> Reading[T] | None:
    """None if it was put off."""
    if known := _current(path, read):
        _recent(path)[read] = known
        return known
    if this_thread.put_off:
        this_thread.put_off(path, read)
        return None
    with _one_at_a_time:  # Another thread may be reading this very file.
        return _current(path, read) or _read(path, read)


def _current[T](path: Path, read: Reader[T]) -> Reading[T] | None:
    known = _known.get((path, read))
    if known and known.ran_out_of_memory and not this_thread.put_off:
        return None
    return known if known and all(stamp(file) == old for file, old in known.stamps.items()) else None


def _read[T](path: Path, read: Reader[T]) -> Reading[T]:
    stamps: dict[Path, object] = {path: stamp(path)}
    try:
        with memory_guard():
            fresh = Reading(read(path, lambda file: stamps.setdefault(file, stamp(file))), stamps)
    except ShadergraphError as error:
        fresh = Reading(str(error), stamps, isinstance(error, OutOfMemory))
    _known[path, read] = fresh
    _recent(path)[read] = fresh
    return fresh


@lru_cache(maxsize=MOST_IMAGE_FILES + MOST_MESH_FILES + 1)
def _recent(path: Path) -> dict[Reader[Any], Reading[Any]]:
    """There is room for all of a graph's files and the stand-in. Older ones stay known while anything holds them."""
    return {}
