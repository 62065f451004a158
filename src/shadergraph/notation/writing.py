"""Writes plain data as YAML lines, with its comments, reusing the lines as typed where they still hold."""

import re
from collections.abc import Callable, Iterable

from shadergraph.notation.data import Data, Plain, Remark

# Words that other YAML readers take for something other than text.
_NOT_TEXT = re.compile(r"(?i)y|n|yes|no|on|off|true|false|null")
_WORDS = re.compile(r"[^\W\d][\w.-]*( [\w.-]+)*")
_SAFE_PLAIN = re.compile(r"[-+]?[\w.~][\w.+/-]*([ :][\w.+/-]+)*")
_ESCAPES = {"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": r"\\"}


def flow(data: Data) -> str:
    """The data on one line."""
    if isinstance(data, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(map(flow, data)) + "]"
    if isinstance(data, Plain) and (not data or _SAFE_PLAIN.fullmatch(data)):
        return data or "null"
    if _WORDS.fullmatch(data) and not _NOT_TEXT.fullmatch(data):
        return data
    return '"' + "".join(_ESCAPES.get(c) or (c if c.isprintable() else f"\\U{ord(c):08x}") for c in data) + '"'


def entry(key: str, meaning: object, remark: Remark | None, data: Callable[[], Data]) -> list[str]:
    """One entry of a table: as it was typed while it means the same, else on one line with its comments."""
    remark = remark or Remark()
    if remark.lines and remark.meaning == (key, meaning):
        return [*remark.above, *remark.lines]
    line = f"{flow(key)}: {flow(data())}"
    if len(remark.inside) == 1:
        return [*remark.above, f"{line}  {remark.inside[0]}"]
    return [*remark.above, *remark.inside, line]


def commented(key: str, data: Data, remark: Remark | None) -> list[str]:
    """An entry that is kept only to be read by people."""
    lines = entry(key, data, remark, lambda: data)
    return [line if line.startswith("#") else f"# {line}".rstrip() for line in lines if line]


def section(key: str, remark: Remark | None, lines: Iterable[str]) -> list[str]:
    """A table whose entries stand on lines of their own."""
    remark = remark or Remark()
    body = [*remark.inside[1:], *lines, *remark.footer]
    heading, beside = f"{flow(key)}:", remark.inside[:1]
    if all(line.lstrip()[:1] in ("", "#") for line in body):
        comments = [*beside, *filter(None, map(str.strip, body))]
        heading, beside, body = f"{heading} {{}}", tuple(comments[:1]), comments[1:]
    return [*remark.above, "  ".join([heading, *beside]), *(f"  {line}" if line else "" for line in body)]
