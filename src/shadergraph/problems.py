"""What can be wrong, said so that an artist can act on it."""

import errno
import mmap
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

Address = tuple[str, ...]
"""A node's id, after the ids of the group nodes that lead to it."""
OUT_OF_MEMORY = "Out of memory. Close other programs, or use smaller images, meshes or sizes."
_OUT_OF_MEMORY_WORDS = "out of memory|bad_alloc|allocate memory"
_WORKING_BYTES = 2**26
"""More than loading a library or starting a thread takes."""
_MOST_CHOICES = 1000
"""So that a huge graph whose every wire is loose is still checked in a time in line with its size."""


@dataclass(frozen=True)
class Problem:
    cause: str
    node: Address = ()
    line: int | None = None
    file: Path | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        if self.line and not self.file:
            place = f"line {self.line}"
        node = f"node '{'.'.join(self.node)}'" if self.node else ""
        return printable(": ".join(part for part in (place, node, self.cause) if part))


class ShadergraphError(Exception):
    """One or more problems that stop a job. Its text is ready to show."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem(each) if isinstance(each, str) else each for each in problems)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def in_file(self, file: Path | None) -> "ShadergraphError":
        return ShadergraphError(*(replace(problem, file=problem.file or file) for problem in self.problems))


class OutOfMemory(ShadergraphError):
    """An allocation failed. Unlike other problems, this one may be gone on the next try."""


def is_out_of_memory(error: BaseException, needed: int = _WORKING_BYTES) -> bool:
    """Many libraries report a failed allocation as another fault, so any counts if `needed` bytes are not free."""
    if isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM:
        return True
    if not isinstance(error, OSError) and re.search(_OUT_OF_MEMORY_WORDS, str(error), re.IGNORECASE):
        return True
    try:
        mmap.mmap(-1, max(needed, _WORKING_BYTES)).close()
    except (OSError, MemoryError):
        return True
    return False


@contextmanager
def memory_guard() -> Iterator[None]:
    """Raises any failed allocation as a problem that says so. It is a decorator too."""
    try:
        yield
    except ShadergraphError:
        raise
    except Exception as error:
        if is_out_of_memory(error):
            raise OutOfMemory(OUT_OF_MEMORY) from error
        raise


def printable(text: str) -> str:
    """One line, with whatever would steer a terminal or turn the writing round spelt out."""
    return re.sub(r"[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", lambda found: ascii(found[0])[1:-1], text)


def a_or_an(word: object) -> str:
    """The word after its article."""
    return f"{'an' if str(word)[:1].lower() in 'aeiou' else 'a'} {word}"


def suggestion(word: str, choices: Iterable[str], least_alike: int = 70) -> str:
    """A sentence to append that offers the closest choice, or nothing when none is close."""
    from rapidfuzz import fuzz, process

    searched = list(islice(choices, _MOST_CHOICES))
    close = process.extractOne(word, searched, scorer=fuzz.ratio, processor=str.lower, score_cutoff=least_alike)
    return f" Did you mean '{close[0]}'?" if close else ""
