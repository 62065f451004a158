"""The edits of one sheet. Each returns a new sheet."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from shadergraph.document.graph import Link, Node, Note, Point, Sheet, Wire
from shadergraph.notation.literals import Literal
from shadergraph.problems import ShadergraphError


def fresh_name(wanted: str, taken: Container[str]) -> str:
    """The wanted name if it is free, else that name with the lowest free number."""
    return Namer(taken).fresh(wanted)


class Namer:
    """Gives `fresh_name` for many names in turn, without counting through the same numbers again."""

    def __init__(self, taken: Container[str]) -> None:
        self._taken, self._given = taken, set[str]()
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))

    def fresh(self, wanted: str) -> str:
        name, stem = wanted, re.sub(r"\d+$", "", wanted)
        while name in self._taken or name in self._given:
            name = f"{stem}{next(self._numbers[stem])}"
        self._given.add(name)
        return name


def fresh_id(sheet: Sheet, wanted: str) -> str:
    return fresh_name(wanted.replace(".", "_"), sheet.nodes)


def add(sheet: Sheet, id: str, node: Node, at: Point) -> Sheet:
    return move(replace(sheet, nodes={**sheet.nodes, id: node}), {id: at})


def change(sheet: Sheet, id: str, **parts: Any) -> Sheet:
    return change_all(sheet, [id], **parts)


def change_all(sheet: Sheet, ids: Collection[str], **parts: Any) -> Sheet:
    return replace(sheet, nodes={**sheet.nodes, **{id: replace(sheet.nodes[id], **parts) for id in ids}})


def move(sheet: Sheet, places: Mapping[str, Point]) -> Sheet:
    return replace(sheet, layout={**sheet.layout, **{id: (round(x), round(y)) for id, (x, y) in places.items()}})


def set_value(sheet: Sheet, id: str, port: str, value: Literal | None) -> Sheet:
    """With no value, the port goes back to its default."""
    values = {**sheet.nodes[id].values, port: value}
    return change(sheet, id, values={name: each for name, each in values.items() if each is not None})


def set_wires(sheet: Sheet, id: str, port: str, links: Collection[Link]) -> Sheet:
    wires = {**sheet.nodes[id].wires, port: tuple(links)}
    return change(sheet, id, wires={name: each for name, each in wires.items() if each})


def connect(sheet: Sheet, wire: Wire, many: bool) -> Sheet:
    """A port that takes many wires gains one at the wire's place. Any other has its wire replaced."""
    links = list(sheet.nodes[wire.node].wires.get(wire.port, ())) if many else []
    links.insert(wire.place, wire.source)
    return set_wires(sheet, wire.node, wire.port, links)


def disconnect(sheet: Sheet, wire: Wire) -> Sheet:
    return reconnect(sheet, wire, None)


def reconnect(sheet: Sheet, wire: Wire, source: Link | None) -> Sheet:
    links = list(sheet.nodes[wire.node].wires[wire.port])
    links[wire.place : wire.place + 1] = [source] if source else []
    return set_wires(sheet, wire.node, wire.port, links)


def relink(sheet: Sheet, new_source: Callable[[Link], Link | None]) -> Sheet:
    """Give every wire the source that the function returns, or remove it."""
    nodes = dict(sheet.nodes)
    for id, node in sheet.nodes.items():
        if any(new_source(link) != link for links in node.wires.values() for link in links):
            wires = {port: tuple(filter(None, map(new_source, links))) for port, links in node.wires.items()}
            nodes[id] = replace(node, wires={port: links for port, links in wires.items() if links})
    return replace(sheet, nodes=nodes)


def remove(sheet: Sheet, ids: Collection[str], notes: Collection[str] = ()) -> Sheet:
    kept = replace(
        sheet,
        nodes={id: node for id, node in sheet.nodes.items() if id not in ids},
        layout={id: place for id, place in sheet.layout.items() if id not in ids},
        notes={id: note for id, note in sheet.notes.items() if id not in notes},
    )
    return relink(kept, lambda link: None if link.node in ids else link)


def rename(sheet: Sheet, names: Mapping[str, str]) -> Sheet:
    """Give nodes new ids, keeping their order, places and wires."""
    for old, new in names.items():
        if not new or "." in new:
            raise ShadergraphError("A name cannot be empty or hold a dot.")
        if new != old and new in sheet.nodes and new not in names:
            raise ShadergraphError(f"Another node is already called '{new}'.")
    renamed = replace(
        sheet,
        nodes={names.get(id, id): node for id, node in sheet.nodes.items()},
        layout={names.get(id, id): place for id, place in sheet.layout.items() if id in sheet.nodes},
    )
    return relink(renamed, lambda link: Link(names.get(link.node, link.node), link.output))


def set_note(sheet: Sheet, id: str, note: Note) -> Sheet:
    return set_notes(sheet, {id: note})


def set_notes(sheet: Sheet, notes: Mapping[str, Note]) -> Sheet:
    placed = {id: replace(note, box=tuple(map(round, note.box))) for id, note in notes.items()}
    return replace(sheet, notes={**sheet.notes, **placed}) if notes else sheet


def shift(sheet: Sheet, ids: Iterable[str], notes: Iterable[str], by: Point) -> Sheet:
    def shifted(box: tuple[float, ...]) -> Any:
        return box[0] + by[0], box[1] + by[1], *box[2:]

    sheet = set_notes(sheet, {id: replace(sheet.notes[id], box=shifted(sheet.notes[id].box)) for id in notes})
    return move(sheet, {id: shifted(sheet.layout[id]) for id in ids if id in sheet.layout})
