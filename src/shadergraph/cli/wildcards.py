"""Expands `*`, `?` and `~` in the names of files, which cmd and PowerShell leave to each program."""

import glob
import os
import sys
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any


def matches(word: str) -> list[Path]:
    """The files that a word stands for, in order. One that names a file, or matches none, stands for itself."""
    name = as_path(word)
    if os.path.lexists(name):
        return [Path(name)]
    # Brackets are common in Windows' file names, and no wildcard there.
    return [*map(Path, sorted(glob.glob(name.replace("[", "[[]"))) or [name])]  # noqa: PTH207 - It takes whole paths.


def as_path(word: str) -> str:
    """The path that a word means, with a leading `~` folder spelt out."""
    if sys.platform == "win32" and word.endswith('"'):  # Windows reads the end of "my folder\" as an escaped quote.
        word = word[:-1] + os.sep
    return os.path.expanduser(word) if word[:2] in ("~/", f"~{os.sep}") else word  # noqa: PTH111 - It keeps a last /.


def one_file(word: str) -> Path:
    first, *others = matches(word)
    if others:
        raise ArgumentTypeError(f"'{word}' matches {len(others) + 1} files, and this command takes one")
    return first


class ManyFiles(Action):
    def __call__(self, parser: ArgumentParser, namespace: Namespace, values: Any, *_: object, **__: object) -> None:
        setattr(namespace, self.dest, [file for word in values for file in matches(word)])
