"""Reads node files."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from shadergraph.files import NODES, read_text
from shadergraph.library.definition import HANDLES, Definition, Example, Kind, Port, Sources, Space
from shadergraph.library.fitting import Unfit, advice, fitted
from shadergraph.notation import fields
from shadergraph.notation.data import Data, Table, folded, is_null
from shadergraph.notation.literals import Literal, Text, read_literal, read_number
from shadergraph.notation.reading import read_yaml
from shadergraph.notation.writing import flow
from shadergraph.problems import Problem, ShadergraphError, a_or_an, suggestion

CATEGORIES = (
    "shapes",
    "solids",
    "mesh",
    "combine",
    "transform",
    "copies",
    "pattern",
    "motion",
    "color",
    "finish",
    "lighting",
    "input",
    "math",
    "vector",
    "flow",
)

_KEYS = (
    *("title", "summary", "also", "inputs", "outputs", "body", "example", "start", "space", "warps", "keeps_alpha"),
    "end",
)
_PORT_KEYS = (
    *("type", "default", "range", "help", "unwired", "handle", "grip", "many", "wire", "in_place", "space", "depth"),
    *("minor", "needs", "needs_alpha", "carves", "options"),
)


class _Library(Mapping[str, Definition]):
    """A node's file is read when the node is first asked for, so a job pays only for the nodes that it uses."""

    def __init__(self) -> None:
        paths = sorted(NODES.glob("*/*.yaml"), key=lambda path: (CATEGORIES.index(path.parent.name), path.stem))
        self._paths = {path.stem: path for path in paths}
        self._read: dict[str, Definition] = {}

    def __getitem__(self, type: str) -> Definition:
        return self._read.get(type) or self._read.setdefault(type, _read_file(self._paths[type]))

    def __contains__(self, type: object) -> bool:
        return type in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


@cache
def built_in() -> Mapping[str, Definition]:
    """The nodes that ship with shadergraph, in palette order."""
    return _Library()


def _read_file(path: Path) -> Definition:
    try:
        table = read_yaml(read_text(path))
        assert isinstance(table, Table)
        return read_definition(path.stem, table, path.parent.name)
    except ShadergraphError as error:
        raise error.in_file(path) from error


def read_definition(type: str, table: Table, category: str) -> Definition:
    if category not in CATEGORIES:
        _refuse_mistakes(table)
    inputs, outputs, example = (fields.subtable(table, key) for key in ("inputs", "outputs", "example"))
    if not outputs:
        raise fields.refusal(table, "outputs", f"The node type '{type}' needs at least one output.")
    if "body" not in table and not inputs:
        raise fields.refusal(table, "body", f"The node type '{type}' needs a body.")
    ports = {name: _port(fields.subtable(inputs, name)) for name in inputs}
    kinds = {name: _output(outputs, name) for name in outputs}
    return Definition(
        type=type,
        title=fields.text(table, "title", type),
        inputs=ports,
        outputs=kinds,
        body=fields.text(table, "body", ""),
        summary=fields.text(table, "summary", ""),
        category=category,
        also=fields.texts(table, "also"),
        keeps_alpha=fields.flag(table, "keeps_alpha"),
        is_end=fields.flag(table, "end"),
        space=_space(table, kinds.values()),
        warps=fields.flag(table, "warps", default=category not in CATEGORIES),
        form=fields.text(table, "form", "") if category in CATEGORIES else "",
        is_users=category not in CATEGORIES,
        example=_example(example),
        start=_start(table, ports, kinds),
    )


def _start(table: Table, inputs: Collection[str], outputs: Collection[str]) -> dict[str, dict[str, str]]:
    """A `start` of any other form is skipped, as it may be the author's own note."""
    start = table.get("start")
    tables = {name: each for name, each in start.items() if name in outputs} if isinstance(start, Table) else {}
    return {
        output: {name: fields.text(ports, name) for name in ports if name in inputs}
        for output, ports in tables.items()
        if isinstance(ports, Table)
    }


def _refuse_mistakes(table: Table) -> None:
    """Those of every port at once, and the keys that were meant for known ones."""
    problems = _stray_keys(table, _KEYS)
    for key, read in (("inputs", _checked_port), ("outputs", _output)):
        for name in (ports := fields.subtable(table, key)):
            try:
                read(ports, name)
            except ShadergraphError as error:
                line = ports.line(name)
                problems += [Problem(f"Port '{name}': {each.cause}", line=each.line or line) for each in error.problems]
    if problems:
        raise ShadergraphError(*problems)


def _checked_port(inputs: Table, name: str) -> Port:
    if strays := _stray_keys(table := fields.subtable(inputs, name), _PORT_KEYS):
        raise ShadergraphError(*strays)
    return _port(table)


def _stray_keys(table: Table, known: Collection[str]) -> list[Problem]:
    return [Problem(cause, line=table.line(key)) for key in table if (cause := fields.stray_key(key, known))]


def _port(table: Table) -> Port:
    kind = _kind(table, "type")
    port = Port(
        kind,
        range=fields.interval(table, "range"),
        help=fields.text(table, "help", ""),
        handle=folded(fields.text(table, "handle", "")),
        many=fields.flag(table, "many") and not kind.is_held,
        takes_wire=fields.flag(table, "wire", default=True) and not kind.is_held,
        carves=fields.text(table, "carves", ""),
        in_place=fields.flag(table, "in_place"),
        space=_space(table, [kind]),
        depth=read_number(table.get("depth")) or 0.0,
        is_minor=fields.flag(table, "minor"),
        needs=fields.text(table, "needs", ""),
        needs_alpha=fields.flag(table, "needs_alpha"),
        options=tuple(map(folded, fields.texts(table, "options"))),
        unwired=fields.text(table, "unwired", ""),
        grip=fields.text(table, "grip", ""),
    )
    if "depth" in table and read_number(table["depth"]) is None:
        raise fields.refusal(table, "depth", "'depth' should be a number.")
    if port.handle and port.handle not in HANDLES:
        raise fields.refusal(table, "handle", f"A handle is one of {', '.join(HANDLES)}.")
    if port.handle in ("point", "size") and kind in (Kind.FLOAT, Kind.COLOR):
        raise fields.refusal(table, "handle", f"A {port.handle} handle is for a vector, not {kind.phrase}.")
    if port.grip and (kind is not Kind.FLOAT or not port.range or port.handle):
        raise fields.refusal(table, "grip", "A grip is for a float port with a 'range' and no 'handle'.")
    if (needed := {Kind.CHOICE: "options", Kind.COUNT: "range"}.get(kind)) and not table.get(needed):
        raise fields.refusal(table, "type", f"A {kind} port needs '{needed}'.")
    default = read_literal(table["default"]) if "default" in table else None
    if "default" not in table and (kind is Kind.CHOICE or kind.is_file):
        default = Text(next(iter(port.options), ""))
    if default is None and (
        port.many or kind.is_shape or kind in (Kind.ANY, Kind.MESH) or (port.unwired and not kind.is_held)
    ):
        return port
    with suppress(Unfit):
        if default is not None:
            return replace(port, default=fitted(port, default))
    needs = (
        "It needs a 'default'."
        if is_null(table.get("default"))
        else f"'default' cannot be {flow(table['default'])[:60]}."
    )
    quotes = " A colour needs its quotes." if table.get("default") == "" else ""
    raise fields.refusal(table, "default", f"{needs} {advice(port, default)}{quotes}")


def _example(ports: Mapping[str, Data]) -> dict[str, Literal | Sources]:
    """Text stays text here: only the port that it is for tells whether it is a choice or names node types."""
    return {
        port: Sources(_sources(data)) if (value := read_literal(data)) is None else value
        for port, data in ports.items()
    }


def _sources(data: Data) -> tuple[Example, ...]:
    if isinstance(data, list):
        return tuple(each for item in data for each in _sources(item))
    if isinstance(data, str):
        return (Example(data),)
    return tuple(Example(type, _example(ports) if isinstance(ports, dict) else None) for type, ports in data.items())


def _space(table: Table, kinds: Collection[Kind]) -> Space | None:
    """Unless it is given, that of the shapes."""
    if "space" not in table:
        return Space.SOLID if Kind.SOLID in kinds else Space.FLAT if Kind.SHAPE in kinds else None
    if (word := fields.text(table, "space").lower()) not in list(Space):
        raise fields.refusal(table, "space", f"A space is one of {', '.join(Space)}.")
    return Space(word)


def _output(table: Table, key: str) -> Kind:
    if (kind := _kind(table, key)).is_held or kind is Kind.SWITCH:
        raise fields.refusal(table, key, f"No wire can carry {a_or_an(kind)}, so an output cannot be one.")
    return kind


def _kind(table: Table, key: str) -> Kind:
    word = folded(fields.text(table, key))
    if word not in list(Kind):
        raise fields.refusal(table, key, f"There is no port type '{word}'.{suggestion(word, Kind)}")
    return Kind(word)
