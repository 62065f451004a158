"""Where the shipped data lives, and file access that never leaves half a file behind."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from shadergraph.problems import Problem, ShadergraphError

# A wheel carries the data inside the package; a checkout keeps it at the top level.
_PACKAGED = Path(__file__).parent / "data"
_DATA = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2]

NODES = _DATA / "nodes"
EXAMPLES = _DATA / "graphs"
RESOURCES = _DATA / "resources"
FIRST_EXAMPLE = EXAMPLES / "metaballs.yaml"


def user_folder() -> Path:
    """The folder for the user's own nodes and the editor's settings."""
    from platformdirs import user_data_path

    return Path(os.environ.get("SHADERGRAPH_HOME") or user_data_path("shadergraph", appauthor=False))


def read_text(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig")
    except OSError as error:
        raise ShadergraphError(Problem(f"Cannot read it: {error.strerror}.", file=path)) from error
    except UnicodeDecodeError as error:
        raise ShadergraphError(Problem("It is not UTF-8 text. Save it as UTF-8.", file=path)) from error


@cache
def preview_source(name: str) -> str:
    return read_text(RESOURCES / "preview" / name)


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write to. If all goes well it replaces the file in one step, which keeps its permissions and links."""
    real = Path(os.path.realpath(path))
    draft = real.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        if real.exists() and not os.access(real, os.W_OK):
            raise PermissionError(0, "the file is read-only")
        if real.is_dir():
            raise IsADirectoryError(0, "it is a folder")
        if path.is_char_device() or path.is_fifo():
            yield path
            return
        try:
            draft.touch(exist_ok=False)
            if real.exists():
                shutil.copystat(real, draft)  # First, so that a private file's new content is never open to others.
            yield draft
            with draft.open("r+b") as stream:
                os.fsync(stream.fileno())
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ShadergraphError(Problem(f"Cannot write it: {error.strerror or error}.", file=path)) from error
