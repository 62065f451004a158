"""Where the shipped data lives, and file access that never leaves half a file behind."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import BinaryIO

from shadergraph.drafts import new_draft
from shadergraph.problems import Problem, ShadergraphError

# A wheel carries the data inside the package; a checkout keeps it at the top level.
_PACKAGED = Path(__file__).parent / "data"
_DATA = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2]

NODES = _DATA / "nodes"
EXAMPLES = _DATA / "graphs"
RESOURCES = _DATA / "resources"
FIRST_EXAMPLE = EXAMPLES / "metaballs.yaml"
_PAUSES = (0, 0.01, 0.04, 0.15, 0.3, 0.5, 0.5, 0.5)
"""The seconds before each try at a file that is in use."""


def user_folder() -> Path:
    """The folder for the user's own nodes and the editor's settings."""
    from platformdirs import user_data_path

    return Path(os.environ.get("SHADERGRAPH_HOME") or user_data_path("shadergraph", appauthor=False))


def read_text(path: Path) -> str:
    try:
        with reading(path) as stream:
            return stream.read().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ShadergraphError(Problem("It is not UTF-8 text. Save it as UTF-8.", file=path)) from error


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    """A file that is open to read. A failure is given its true cause, also where Windows' own misleads."""
    try:
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        with _when_free(lambda: path.open("rb")) if sys.platform == "win32" else path.open("rb") as stream:
            yield stream
    except OSError as error:
        reason = os.strerror(errno.ENOENT) if error.errno == errno.EINVAL else error.strerror  # A name with a *.
        raise ShadergraphError(Problem(f"Cannot read it: {reason}.", file=path)) from error


@cache
def preview_source(name: str) -> str:
    return read_text(RESOURCES / "preview" / name)


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write to. If all goes well it replaces the file in one step, which keeps its permissions and links."""
    try:
        if path.is_char_device() or path.is_fifo():
            yield path
            return
        real = Path(os.path.realpath(path))
        if real.exists() and not os.access(real, os.W_OK):
            raise PermissionError(0, "the file is read-only")
        if real.is_dir():
            raise IsADirectoryError(0, "it is a folder")
        with new_draft(real.parent) as draft:
            if real.exists():
                if sys.platform == "win32":  # Find out before a long render, or before an export's other files change.
                    _when_free(lambda: real.rename(real))
                shutil.copystat(real, draft)  # First, so that a private file's new content is never open to others.
            yield draft
            _when_free(lambda: _flush(draft))
            _when_free(lambda: draft.replace(real))
    except OSError as error:
        raise ShadergraphError(Problem(f"Cannot write it: {error.strerror or error}.", file=path)) from error


def _flush(file: Path) -> None:
    with file.open("r+b") as stream:
        os.fsync(stream.fileno())


def _when_free[T](operation: Callable[[], T]) -> T:
    """Windows and its shares refuse a file that is open elsewhere. Scanners and sync tools soon let go of it."""
    for pause in _PAUSES:
        time.sleep(pause)
        try:
            return operation()
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EBUSY):
                raise
    raise OSError(errno.EBUSY, "the file is in use by another program, or access to it is denied")
