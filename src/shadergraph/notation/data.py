"""YAML as plain data. Scalars stay text until their reader knows what they should be."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from shadergraph.problems import Problem

_REPEAT = re.compile(r"(.*) \(repeated \d+\)", re.DOTALL)


class Plain(str):
    """A scalar written without quotes, such as a number."""

    __slots__ = ()


class Remark(NamedTuple):
    """How one entry of a table was written."""

    line: int | None = None
    above: tuple[str, ...] = ()
    """The comments and blank lines before it."""
    inside: tuple[str, ...] = ()
    """The comments on its own lines."""
    heading: tuple[str, ...] = ()
    """The comment on its first line, if there is one."""
    lines: tuple[str, ...] = ()
    """Its own lines without their indent, where those can stand alone."""
    meaning: object = None
    """What the lines were read as. They are written again for as long as that holds."""
    footer: tuple[str, ...] = ()
    """The comments that close a section."""
    is_fragile: bool = False
    """What the lines mean depends on the rest of the file, as an alias does on its anchor."""
    data: "Data | None" = None
    """A node's parts as they were typed."""


class Table(dict[str, "Data"]):
    """A mapping, with a remark for each entry."""

    def __init__(self) -> None:
        super().__init__()
        self.remarks: dict[str, Remark] = {}
        self.footer: tuple[str, ...] = ()
        self.is_block = True
        self.slips: dict[str, list[Problem]] = {}
        """For each entry, what is not YAML in it at any depth. Such a part is read as its bare text."""

    def line(self, key: str) -> int | None:
        """That of the entry, else of the table."""
        remark = self.remarks.get(key) or next(iter(self.remarks.values()), None)
        return remark.line if remark else None

    def remark(self, key: str, meaning: object) -> Remark:
        """The remark for an entry that is written as a whole."""
        return self.remarks.get(key, Remark())._replace(meaning=(key, meaning))

    def section_remark(self, key: str) -> Remark:
        """The remark for an entry whose own entries are written one by one, and so carry their own comments."""
        remark, inner = self.remarks.get(key, Remark()), self[key]
        if isinstance(inner, Table) and inner.is_block:
            return Remark(remark.line, remark.above, remark.heading, footer=inner.footer)
        return Remark(remark.line, remark.above, remark.inside)


type Data = str | list[Data] | dict[str, Data]


def repeat_of(key: str, count: int) -> str:
    """What a key is read as when it was typed before. Saved under that name, it is still known for a repeat."""
    return f"{key} (repeated {count})"


def repeated(key: str) -> str | None:
    """The key that this one repeats, if there is such a key."""
    found = key.endswith(")") and _REPEAT.fullmatch(key)
    return found[1] if found else None


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """One form for `Group Input`, `GROUP-INPUT` and the same in full-width letters."""
    return re.sub("[ -]", "_", unicodedata.normalize("NFKC", name).strip().casefold())


def is_null(data: Data | None) -> bool:
    return data is None or (isinstance(data, Plain) and data in ("", "~", "null"))
