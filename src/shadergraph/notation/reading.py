"""Reads YAML into plain data, keeping lines and comments, and refusing what would be lost."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import takewhile
from typing import Any

import yaml

from shadergraph.notation.data import Data, Plain, Remark, Table, repeat_of, repeated
from shadergraph.notation.limits import check_limits, check_size, events
from shadergraph.notation.slips import Slip, set_aside
from shadergraph.notation.text import lines_of, tidied
from shadergraph.problems import Problem, ShadergraphError

_MARKER = re.compile(r"^\s*+[^#]++(?=#)")
"""What stands before a comment on a line between entries, such as --- or an anchor."""
_COMMENT = re.compile(r"(?:^|\s)(#.*)")


def read_yaml(text: str) -> Data | None:
    """The text's one document, or None if it holds none."""
    data, slips = read_all_it_can(text)
    if slips:
        raise ShadergraphError(*slips)
    return data


def read_all_it_can(text: str) -> tuple[Data | None, list[Problem]]:
    """The document with its repeated keys and the entries that are not YAML, and a problem for each of those."""
    check_size(text)
    text = readable = tidied(text)
    slips: list[Slip] = []
    try:
        try:
            check_limits(text)
        except yaml.MarkedYAMLError as error:
            readable, slips = set_aside(lines_of(text), error)
    except (yaml.YAMLError, UnicodeError) as error:
        raise ShadergraphError("This is not YAML: it holds characters that are not text.") from error
    reader = _Reader(text, slips)
    for event in events(readable):
        reader.take(event)
    return reader.finish(), reader.problems


@dataclass(slots=True)
class _Span:
    """The lines of one entry, counted from 0."""

    key: str
    column: int
    first: int
    last: int = 0
    repeats: int = 1


@dataclass(slots=True)
class _Open:
    """A list or table that is still being read."""

    data: list[Data] | Table
    event: Any
    indent: int
    """The least that a line inside it has."""
    merges: bool = False
    key: _Span | None = None
    spans: dict[str, _Span] = field(default_factory=dict)


class _Reader:
    def __init__(self, text: str, slips: list[Slip]) -> None:
        self.lines = lines_of(text)
        self.problems: list[Problem] = []
        self._slips = {slip.first: slip for slip in slips}
        self._text_ends = [0] * (len(self.lines) + 1)
        self._last_line = 0
        self._stack: list[_Open] = []
        self._anchors: dict[str, Data] = {}
        self._fragile_lines: set[int] = set()
        self._tables: list[tuple[_Open, int]] = []
        self._root: Data | None = None

    def take(self, event: Any) -> None:
        if getattr(event, "tag", None):
            raise _refusal(event, f"Tags such as '{event.tag}' are not supported.")
        if isinstance(event, yaml.ScalarEvent):
            self._cover(event)
            self._add(event.value if event.style else Plain(event.value), event)
        elif isinstance(event, yaml.CollectionStartEvent):
            data: list[Data] | Table = Table() if isinstance(event, yaml.MappingStartEvent) else []
            key = self._stack[-1].key if self._stack else None
            self._stack.append(_Open(data, event, key.column + 1 if key else 0))
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self._stack.pop()
            if closed.event.flow_style:
                self._cover(event)
            if isinstance(closed.data, Table):
                if closed.merges:
                    _merge(closed.data, closed.event)
                self._tables.append((closed, self._first_line_for(closed)))
            self._add(closed.data, closed.event)
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event)
        elif isinstance(event, yaml.DocumentStartEvent) and self._root is not None:
            raise _refusal(event, "A second YAML document starts here. A file holds one.")

    def finish(self) -> Data | None:
        if self._slips:  # They lie where no entry starts, such as inside a longer text.
            raise ShadergraphError(*self.problems, *(slip.problem for slip in self._slips.values()))
        for table, start in self._tables:
            self._remark(table, start)
        return self._root

    def _first_line_for(self, closed: _Open) -> int:
        """Where the comments above the table's first entry can start."""
        if not self._stack:
            return 0
        entry = self._stack[-1].key
        return entry.first + 1 if entry else int(closed.event.start_mark.line)

    def _alias(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            raise _refusal(event, f"'*{event.anchor}' comes before any finished '&{event.anchor}'.")
        self._cover(event)
        self._add(self._anchors[event.anchor], event)

    def _cover(self, event: Any) -> None:
        """Note where the text is, so that a '#' inside it is not taken for a comment."""
        start, end = event.start_mark, event.end_mark
        if end.index == start.index:
            if self._stack and isinstance(self._stack[-1].data, list):  # A dash alone still takes up its line.
                self._last_line = start.line
            return
        if end.line > start.line and re.search("[\u2028\u2029]", getattr(event, "value", "")):
            self._fragile_lines.add(start.line)  # YAML ends a line at these, but a text keeps them.
        for line in range(start.line, end.line):
            self._text_ends[line] = len(self.lines[line])
        if getattr(event, "style", "") in ("|", ">"):  # The text starts on the next line.
            self._text_ends[start.line] = start.column
        self._text_ends[end.line] = end.column
        self._last_line = end.line if end.column else end.line - 1

    def _add(self, data: Data, event: Any) -> None:
        if event.anchor:
            self._anchors[event.anchor] = data
            self._fragile_lines.add(event.start_mark.line)
        if not self._stack:
            self._root = data
            return
        parent = self._stack[-1]
        if isinstance(parent.data, list):
            parent.data.append(data)
        elif span := parent.key:
            parent.data[span.key] = self._set_aside(span) if span.first in self._slips else data
            span.last = max(self._last_line, span.first)
            parent.spans[span.key], parent.key = span, None
        elif isinstance(data, str):
            self._start_entry(parent, data, event.start_mark)
        else:
            raise _refusal(event, "A key must be text, not a list or a table. Is a bracket doubled?")

    def _start_entry(self, table: _Open, key: str, mark: Any) -> None:
        first = table.spans.get(key) or table.spans.get(repeated(key) or key)
        while first and key in table.spans:
            first.repeats += 1
            key = repeat_of(first.key, first.repeats)
        table.merges |= isinstance(key, Plain) and key == "<<"
        table.key = _Span(str(key), mark.column, mark.line)
        if first:
            self._note(
                Problem(f"'{first.key}' appears twice; the first is on line {first.first + 1}.", (), mark.line + 1)
            )
            self._fragile_lines.add(mark.line)

    def _set_aside(self, span: _Span) -> str:
        """The text of an entry that is not YAML."""
        first, self._last_line, problem = self._slips.pop(span.first)
        self._note(problem)
        self._fragile_lines.add(first)
        for line in range(first, self._last_line + 1):
            self._text_ends[line] = len(self.lines[line])
        return "\n".join(_dedented(self.lines[first : self._last_line + 1], span.column))

    def _note(self, problem: Problem) -> None:
        self.problems.append(problem)
        for table in self._stack:
            if isinstance(table.data, Table) and table.key:
                table.data.slips.setdefault(table.key.key, []).append(problem)

    def _remark(self, table: _Open, start: int) -> None:
        assert isinstance(table.data, Table)
        table.data.is_block = not table.event.flow_style
        for span in table.spans.values():
            if table.data.is_block:
                table.data.remarks[span.key] = self._block_remark(span, start)
                start = span.last + 1
            else:
                table.data.remarks[span.key] = _bare_remark(span.first + 1)
        table.data.footer = self._footer(table, start)
        if table.merges:  # The entry is gone, but its comments stay.
            merge = table.data.remarks["<<"]
            table.data.footer += (*filter(None, merge.above), *merge.inside)
            table.data.remarks = dict.fromkeys(table.data, Remark(merge.line)) | table.data.remarks

    def _block_remark(self, span: _Span, start: int) -> Remark:
        """Also stretches the span over the comments after it that are indented into it."""
        while span.last + 1 < len(self.lines) and _is_comment(self.lines[span.last + 1], span.column + 1):
            span.last += 1
        above = _dedented(self._between(start, span.first), span.column)
        is_fragile = not self._fragile_lines.isdisjoint(range(span.first, span.last + 1))
        lines = _dedented(self.lines[span.first : span.last + 1], span.column)
        inside = self._comments(span.first, span.last + 1)
        heading = inside and self._comments(span.first, span.first + 1)
        return Remark(span.first + 1, above, inside, heading, lines, is_fragile=is_fragile)

    def _footer(self, table: _Open, start: int) -> tuple[str, ...]:
        """The comments after the last entry that are still indented into the table."""
        is_root = table.data is self._root
        if table.event.flow_style or not table.spans:
            return self._comments(0, len(self.lines)) if is_root else ()
        if is_root:
            footer = self._between(start, len(self.lines))
            # An end marker is not saved, so an indented comment after one would join the last entry.
            return (
                tuple(map(str.strip, footer)) if any(line.startswith("...") for line in self.lines[start:]) else footer
            )
        following = (self.lines[line] for line in range(start, len(self.lines)))
        return tuple(line.strip() for line in takewhile(partial(_is_comment, indent=table.indent), following))

    def _comments(self, start: int, end: int) -> tuple[str, ...]:
        tails = [self.lines[line][self._text_ends[line] :] for line in range(start, end)]
        return tuple([comment[1].rstrip() for tail in tails if "#" in tail and (comment := _COMMENT.search(tail))])

    def _between(self, start: int, end: int) -> tuple[str, ...]:
        lines = (_MARKER.sub("", line) for line in self.lines[start:end])
        return tuple(line.rstrip() for line in lines if line.lstrip()[:1] in ("", "#"))


def _is_comment(line: str, indent: int) -> bool:
    return line.startswith(" " * indent) and line.lstrip(" ").startswith("#")


def _dedented(lines: Sequence[str], indent: int) -> tuple[str, ...]:
    return tuple([line[:indent].lstrip(" ") + line[indent:] for line in lines])


_bare_remark = lru_cache(maxsize=1)(Remark)
"""The entries of a one-line table all share one."""


def _merge(table: Table, event: Any) -> None:
    merged = table.pop("<<")
    for other in merged if isinstance(merged, list) else [merged]:
        if not isinstance(other, Table):
            raise ShadergraphError(*table.slips.get("<<") or _refusal(event, "'<<' can only merge mappings.").problems)
        table.slips |= {key: slips for key, slips in other.slips.items() if key not in table}
        table.update({key: data for key, data in other.items() if key not in table})


def _refusal(event: Any, cause: str) -> ShadergraphError:
    return ShadergraphError(Problem(cause, line=event.start_mark.line + 1))
