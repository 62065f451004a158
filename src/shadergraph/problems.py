"""What can be wrong, said so that an artist can act on it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

Address = tuple[str, ...]
"""A node's id, after the ids of the group nodes that lead to it."""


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


def printable(text: str) -> str:
    """One line, with whatever would steer a terminal or turn the writing round spelt out."""
    return re.sub(r"[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", lambda found: ascii(found[0])[1:-1], text)


def a_or_an(word: object) -> str:
    """The word after its article."""
    return f"{'an' if str(word)[:1].lower() in 'aeiou' else 'a'} {word}"


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence to append that offers the closest choice, or nothing when none is close."""
    close = get_close_matches(word.lower(), list(choices), n=1, cutoff=0.7)
    return f" Did you mean '{close[0]}'?" if close else ""
