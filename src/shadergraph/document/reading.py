"""Reads a graph file. A part that makes no sense is kept as it is, for the compiler to report."""

import os
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from pathlib import Path

from shadergraph.collector import collector_paused
from shadergraph.document.entries import attempt, read_node
from shadergraph.document.graph import (
    LARGEST_SIDE,
    Graph,
    Note,
    OwnNode,
    Picture,
    Point,
    Remembered,
    Sheet,
    Unread,
)
from shadergraph.document.respelling import respelt
from shadergraph.library.reading import read_definition
from shadergraph.notation import fields
from shadergraph.notation.data import Data, Remark, Table, is_null
from shadergraph.notation.literals import read_number, read_numbers
from shadergraph.notation.reading import read_all_it_can
from shadergraph.notation.text import read_typed
from shadergraph.problems import Problem, ShadergraphError

FORMAT = "1"
SHEET_KEYS = ("nodes", "layout", "notes")
FILE_KEYS = ("shadergraph", "picture", "exports", *SHEET_KEYS, "groups", "definitions")

_VERSION = re.compile(r"""^\ufeff?shadergraph: *["']?([0-9.]+)""", re.MULTILINE)


def load(path: str | os.PathLike[str]) -> Graph:
    """Read a graph from a YAML file. It may have problems, which `check` lists."""
    file = Path(path)
    try:
        return replace(from_text(read_typed(file)), file=file, folder=file.absolute().parent)
    except ShadergraphError as error:
        raise error.in_file(file) from error


@collector_paused()
def from_text(text: str) -> Graph:
    parts = _Parts(_graph_table(text), FILE_KEYS)
    table = parts.table
    picture = _picture(parts.section("picture"))
    exports = parts.entries("exports", _remembered)
    groups = parts.entries("groups", _group, goes_deeper=True)
    own_nodes = parts.entries("definitions", _own_node)
    definitions = parts.section("definitions")
    parts.remarks |= {("definitions", name): definitions.remark(name, own.data) for name, own in own_nodes.items()}
    for key, meaning in (("shadergraph", FORMAT), ("picture", picture)):
        if key in table and (key,) not in parts.unread:
            parts.remarks[key,] = table.remark(key, meaning)
    main = parts.sheet(Remark(footer=table.footer))
    return respelt(Graph(main, groups, own_nodes, picture, exports, newline="\r\n" if "\r\n" in text else "\n"))


def own_node(type: str, table: Table) -> OwnNode:
    return OwnNode(table, read_definition(type, table, "yours"))


def _graph_table(text: str) -> Table:
    try:
        data, slips = read_all_it_can(text)
    except ShadergraphError:
        if version := _VERSION.search(text):  # A newer format may be written in ways that this one refuses.
            _refuse_newer(version[1], text.count("\n", 0, version.start()) + 1)
        raise
    if is_null(data):
        raise ShadergraphError("The file is empty.")
    if not isinstance(data, Table) or "shadergraph" not in data:
        raise ShadergraphError(f"This is not a graph: a graph file starts with 'shadergraph: {FORMAT}'.", *slips[:1])
    _refuse_newer(data["shadergraph"], data.line("shadergraph"))
    if "shadergraph" in data.slips:
        raise ShadergraphError(*slips)
    if read_number(data["shadergraph"]) != float(FORMAT):
        raise fields.refusal(data, "shadergraph", f"The format should be 'shadergraph: {FORMAT}'.")
    if "nodes" not in data:
        near = [Problem(cause, line=data.line(key)) for key in data if (cause := fields.stray_key(key, FILE_KEYS))]
        cause = "It has no 'nodes' section. The file may be cut off."
        raise ShadergraphError(*slips, *near or fields.refusal(data, "nodes", cause).problems)
    return data


def _refuse_newer(version: Data, line: int | None) -> None:
    if (read_number(version) or 0) > float(FORMAT):
        cause = f"It was saved by a newer shadergraph, in format {version}, and this one reads format {FORMAT}."
        raise ShadergraphError(Problem(f"{cause} Update to open it.", line=line))


def _unknown(known: Collection[str], table: Table, key: str) -> Data:
    if cause := fields.stray_key(key, known):
        raise fields.refusal(table, key, cause)
    return table[key]


class _Parts:
    """The sections of the file or of a group, as far as they can be read."""

    def __init__(self, table: Table, known: tuple[str, ...]) -> None:
        self.table = table
        self.remarks: dict[tuple[str, ...], Remark] = {}
        self.unread: dict[tuple[str, ...], Unread] = {}
        self._extra: dict[str, Data] = {}
        for key, data in table.items():
            read = fields.subtable if key in known else partial(_unknown, known)
            found = data if key == "shadergraph" else attempt(table, key, read, goes_deeper=key in known)
            is_section = key in known and not isinstance(found, Unread)
            self.remarks[key,] = table.section_remark(key) if is_section else table.remark(key, data)
            if isinstance(found, Unread):
                self.unread[key,] = found
            elif key not in known:
                self._extra[key] = data

    def section(self, key: str) -> Table:
        return Table() if (key,) in self.unread else fields.subtable(self.table, key)

    def entries[T](self, key: str, read: Callable[[Table, str], T], goes_deeper: bool = False) -> dict[str, T]:
        section, entries = self.section(key), {}
        for name in section:
            if isinstance(found := attempt(section, name, read, goes_deeper), Unread):
                self.unread[key, name] = found
            else:
                entries[name] = found
        if len(entries) < len(section):  # Those that were read have remarks here too, to keep the order.
            self.remarks |= {(key, name): section.remark(name, data) for name, data in section.items()}
        return entries

    def sheet(self, own_remark: Remark) -> Sheet:
        if ("nodes",) in self.unread:
            raise ShadergraphError(*self.unread["nodes",].problems)
        nodes, places = self.section("nodes"), self.section("layout")
        layout, notes = self.entries("layout", _place), self.entries("notes", _note)
        self.remarks |= {("layout", id): places.remark(id, place) for id, place in layout.items()} | {(): own_remark}
        # An empty id is shown as a dot, which is as wrong and can be clicked.
        found = {id or ".": read_node(nodes, id) for id in nodes}
        return Sheet(found, layout, notes, self._extra, self.remarks, self.unread)


def _group(groups: Table, name: str) -> Sheet:
    if not name:
        raise fields.refusal(groups, name, "A group needs a name.")
    return _Parts(fields.subtable(groups, name), SHEET_KEYS).sheet(groups.section_remark(name))


def _own_node(definitions: Table, type: str) -> OwnNode:
    if not type:
        raise fields.refusal(definitions, type, "A node type needs a name.")
    return own_node(type, fields.subtable(definitions, type))


def _place(layout: Table, id: str) -> Point:
    x, y = fields.vector(layout, id, 2)
    return x, y


def _note(notes: Table, id: str) -> Note:
    table = fields.subtable(notes, id)
    extra = _extra(table, ("text", "box", "frame"))
    note = Note(fields.text(table, "text", ""), fields.vector(table, "box", 4), fields.flag(table, "frame"), extra)
    return replace(note, remark=notes.remark(id, note))


def _remembered(exports: Table, path: str) -> Remembered:
    table = exports[path]
    if not path or "\0" in path or not isinstance(table, Table) or "target" not in table:
        raise fields.refusal(exports, path, "An export is a path and a target, as in blob.frag: {target: glsl330}.")
    found = Remembered(fields.text(table, "target"), _extra(table, ("target",)))
    return replace(found, remark=exports.remark(path, found))


def picture_size(data: Data) -> tuple[int, int] | None:
    """A size from a list of two numbers or from text such as 640x360."""
    sides = read_numbers([*re.split("[x×]", data.lower())] if isinstance(data, str) else data, 2)
    if sides and all(side % 1 == 0 and 1 <= side <= LARGEST_SIDE for side in sides):
        return int(sides[0]), int(sides[1])
    return None


def _picture(table: Table) -> Picture:
    size, loop = (
        attempt(table, key, read) if key in table else None for key, read in (("size", _size), ("loop", _loop))
    )
    extra = {key: attempt(table, key, partial(_unknown, ("size", "loop"))) for key in _extra(table, ("size", "loop"))}
    unread = {key: each for key, each in (("size", size), ("loop", loop)) if isinstance(each, Unread)}
    return Picture(size if isinstance(size, tuple) else None, loop if isinstance(loop, float) else None, unread | extra)


def _size(table: Table, key: str) -> tuple[int, int]:
    if (size := picture_size(table[key])) is None:
        raise fields.refusal(table, key, f"'{key}' should be two whole numbers from 1 to {LARGEST_SIDE}.")
    return size


def _loop(table: Table, key: str) -> float:
    if (loop := read_number(table[key])) is None or loop <= 0:
        raise fields.refusal(table, key, f"'{key}' should be a number of seconds above 0, such as 2.5.")
    return loop


def _extra(table: Table, known: tuple[str, ...]) -> dict[str, Data]:
    return {key: data for key, data in table.items() if key not in known}
