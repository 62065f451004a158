"""Writes a graph file: one line a node, and whatever was not edited exactly as it was typed."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from shadergraph.document.assets import rehomed
from shadergraph.document.edits import fresh_name
from shadergraph.document.graph import Graph, Node, Note, Picture, Remembered, Sheet, Unread
from shadergraph.document.reading import FORMAT, from_text
from shadergraph.files import write_atomically
from shadergraph.notation.data import Data, Plain, Remark
from shadergraph.notation.literals import read_literal, write_literal, write_number
from shadergraph.notation.writing import commented, entry, section
from shadergraph.problems import ShadergraphError

_Parts = dict[str, list[str]]
"""The lines of each entry of a table."""


def save(graph: Graph, path: str | os.PathLike[str]) -> None:
    """Write the graph to a YAML file. If that fails, or it would not open again, the file stays as it was."""
    text = to_text(rehomed(graph, Path(path).absolute().parent))
    try:
        from_text(text)
    except ShadergraphError as error:
        problem = error.problems[0]
        line = "".join(text.split("\n")[problem.line - 1 : problem.line]).strip() if problem.line else ""
        raise ShadergraphError(f"It would not open again. {problem.cause}", line[:200]) from error
    write_atomically(Path(path), text.encode())


def to_text(graph: Graph) -> str:
    """Lines that lean on others, as an alias does, stay as typed only if the file then reads the same."""
    writer = _Writer(graph, trusts=True)
    text = writer.text()
    if not writer.has_trusted:
        return text
    written_out = _Writer(graph).text()
    with suppress(ShadergraphError):
        if _Writer(from_text(text)).text() == written_out:
            return text
    return written_out


class _Writer:
    def __init__(self, graph: Graph, trusts: bool = False) -> None:
        self._graph, self._trusts = graph, trusts
        self.has_trusted = False

    def text(self) -> str:
        graph, main = self._graph, self._graph.main
        head = {"shadergraph": self._entry("shadergraph", FORMAT, main.remarks.get(("shadergraph",)), Plain)}
        if graph.picture != Picture() or (("picture",) in main.remarks and ("picture",) not in main.unread):
            remark = None if ("picture",) in main.unread else main.remarks.get(("picture",))
            head["picture"] = self._entry("picture", graph.picture, remark, _picture)
        exports = {path: self._entry(path, each, each.remark, _export) for path, each in graph.exports.items()}
        groups = {name: section(name, each.remarks.get(()), self._sheet(each)) for name, each in graph.groups.items()}
        own = {
            name: self._entry(name, each.data, main.remarks.get(("definitions", name)), _as_it_is)
            for name, each in graph.own_nodes.items()
        }
        head |= self._section(main, "exports", exports)
        tail = self._section(main, "groups", groups) | self._section(main, "definitions", own)
        footer = main.remarks[()].footer if () in main.remarks else ()
        return "".join(line + graph.newline for line in (*self._sheet(main, head, tail), *footer))

    def _sheet(self, sheet: Sheet, head: _Parts | None = None, tail: _Parts | None = None) -> list[str]:
        remarks, write_node = sheet.remarks, partial(_node, self._graph)
        nodes = [line for id, node in sheet.nodes.items() for line in self._entry(id, node, node.remark, write_node)]
        parts = {
            **(head or {}),
            **{key: self._entry(key, data, remarks.get((key,)), _as_it_is) for key, data in sheet.extra.items()},
            "nodes": section("nodes", remarks.get(("nodes",)), nodes),
            **self._section(sheet, "layout", self._layout(sheet)),
            **self._section(sheet, "notes", {id: self._entry(id, n, n.remark, _note) for id, n in sheet.notes.items()}),
            **(tail or {}),
        }
        return _in_order(sheet, parts | self._unread(sheet, (), parts))

    def _layout(self, sheet: Sheet) -> _Parts:
        """The comments on a place stay when its node is renamed or deleted."""
        parts = {}
        for id, place in sheet.layout.items():
            remark = None if ("layout", id) in sheet.unread else sheet.remarks.get(("layout", id))
            parts[id] = self._entry(id, place, remark, write_literal)
        for path, remark in sheet.remarks.items():
            if len(path) == 2 and path[0] == "layout" and path[1] not in parts and path not in sheet.unread:
                parts[path[1]] = [*filter(None, remark.above), *remark.inside]
        return parts

    def _section(self, sheet: Sheet, key: str, entries: _Parts) -> _Parts:
        if unread := self._unread(sheet, (key,), entries):
            entries |= unread
            typed = [path[1] for path in sheet.remarks if path[:-1] == (key,) and path[1] in entries]
            entries = {name: entries[name] for name in (*typed, *entries)}
        lines = [line for each in entries.values() for line in each]
        remark = None if (key,) in sheet.unread else sheet.remarks.get((key,))
        return {key: section(key, remark, lines)} if lines or remark else {}

    def _unread(self, sheet: Sheet, inside: tuple[str, ...], taken: _Parts) -> _Parts:
        """What could not be read is written as it was, or as a comment if an edit has taken its key."""
        parts = {}
        for path, unread in sheet.unread.items():
            if path[:-1] == inside:
                key, remark = path[-1], sheet.remarks.get(path)
                if key in taken:
                    parts[key] = [*commented(key, unread.data, remark), *taken[key]]
                else:
                    parts[key] = self._entry(key, unread.data, remark, _as_it_is)
        return parts

    def _entry[T](self, key: str, meaning: T, remark: Remark | None, write: Callable[[T], Data]) -> list[str]:
        if remark and remark.is_fragile:
            self.has_trusted = self._trusts
            remark = remark if self._trusts else remark._replace(lines=())
        return entry(key, meaning, remark, partial(write, meaning))


def _in_order(sheet: Sheet, parts: _Parts) -> list[str]:
    """The parts in the order that the file had them. A new one follows the one that usually precedes it."""
    runs: dict[str | None, list[str]] = {None: []}
    runs |= {path[0]: [path[0]] for path in sheet.remarks if len(path) == 1 and path[0] in parts}
    run = runs[None]
    for key in parts:
        if key in runs:
            run = runs[key]
        else:
            run.append(key)
    return [line for run in runs.values() for key in run for line in parts[key]]


def _as_it_is(part: Data | Unread) -> Data:
    return part.data if isinstance(part, Unread) else part


def _node(graph: Graph, node: Node) -> Data:
    definition = graph.definition(node)
    lists = [name for name, port in definition.inputs.items() if port.many] if definition else []
    wires: dict[str, Data] = {
        port: [str(link) for link in links] if port in lists or len(links) != 1 else str(links[0])
        for port, links in node.wires.items()
    }
    known: dict[str, Data] = {
        "type": node.type,
        "values": {port: _value(node, port) for port in node.values},
        "wires": wires,
        "range": write_literal(node.range) if node.range else "",
        "muted": Plain("true") if node.muted else "",
    }
    written = {key: data for key, data in known.items() if data}
    for key, part in node.extra.items():
        new, old = written.get(key), _as_it_is(part)
        if not isinstance(new, dict):
            written.setdefault(key, old)
        elif isinstance(old, dict):
            written[key] = old | new
        else:
            written[fresh_name(key, {*written, *node.extra})] = old
    return written


def _value(node: Node, port: str) -> Data:
    """One that was not edited keeps its spelling. To a node of a later version, "007" may not be 7."""
    value, table = node.values[port], node.remark and node.remark.data
    if isinstance(value, Unread):
        return value.data
    values = table.get("values") if isinstance(table, dict) else None
    typed = values.get(port) if isinstance(values, dict) else None
    return typed if typed is not None and read_literal(typed) == value else write_literal(value)


def _note(note: Note) -> Data:
    frame = {"frame": Plain("true")} if note.is_frame else {}
    return {"text": note.text, "box": write_literal(note.box), **frame, **note.extra}


def _export(export: Remembered) -> Data:
    return {"target": export.target, **export.extra}


def _picture(picture: Picture) -> Data:
    loop = {"loop": write_number(picture.loop)} if picture.loop else {}
    size = {"size": write_literal(picture.size)} if picture.size else {}
    return {**size, **loop, **{key: _as_it_is(each) for key, each in picture.extra.items() if key not in size | loop}}
