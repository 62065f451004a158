"""A graph and its parts. Nothing here ever changes: an edit makes a new graph that shares the rest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from shadergraph.library.code import CODE, code_definition
from shadergraph.library.definition import Definition, Kind, Port
from shadergraph.library.fitting import Unfit, fitted
from shadergraph.library.reading import built_in
from shadergraph.notation.data import Data, Remark
from shadergraph.notation.literals import Literal, Text, is_numeric
from shadergraph.problems import Problem

OUTPUT, PARAMETER, REROUTE, GROUP_INPUT, GROUP_OUTPUT = "output", "parameter", "reroute", "group_input", "group_output"
SPRITE, TOGGLE = "sprite", "toggle"
PARAMETERS = (PARAMETER, TOGGLE, "list")
"""The node types whose `value` the game can set."""
LARGEST_SIDE = 16384
USUAL_SIZE = (640, 360)

Point = tuple[float, float]
Scope = str | None
"""A group's name, or None for the graph's own sheet."""


class Link(NamedTuple):
    """Where a wire comes from. With no output named, it is the node's first."""

    node: str
    output: str = ""

    def __str__(self) -> str:
        return f"{self.node}.{self.output}" if self.output else self.node


class Wire(NamedTuple):
    source: Link
    node: str
    port: str
    place: int = 0
    """Its place among the wires into that port."""


class Setting(NamedTuple):
    """Where a value is kept."""

    scope: Scope
    node: str
    port: str


@dataclass(frozen=True)
class Unread:
    """A part of the file that makes no sense. It is kept so that saving loses nothing."""

    data: Data
    problems: tuple[Problem, ...] = field(default=(), compare=False)
    """A value has none here if only its port can tell what it should be."""


@dataclass(frozen=True)
class Node:
    type: str
    values: Mapping[str, Literal | Unread] = field(default_factory=dict)
    wires: Mapping[str, tuple[Link, ...]] = field(default_factory=dict)
    muted: bool = False
    range: tuple[float, float] | None = None
    """What the slider of a parameter or a group's input covers."""
    extra: Mapping[str, Data | Unread] = field(default_factory=dict)
    remark: Remark | None = field(default=None, compare=False, repr=False)


def held(node: Node, definition: Definition | None, name: str) -> Literal | None:
    """The value that the node holds for the port, else the port's default. None if the port cannot hold it."""
    value, port = node.values.get(name), definition.inputs.get(name) if definition else None
    if value is None or port is None or isinstance(value, Unread):
        return port.default if port and value is None else None
    try:
        return fitted(port, value)
    except Unfit:
        return None


@dataclass(frozen=True)
class Note:
    """Text on the canvas. As a frame, it is a titled box that carries the nodes inside it."""

    text: str
    box: tuple[float, ...]
    is_frame: bool = False
    extra: Mapping[str, Data] = field(default_factory=dict)
    remark: Remark | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Sheet:
    """One canvas of nodes: the graph's own, or the inside of a group."""

    nodes: Mapping[str, Node] = field(default_factory=dict)
    layout: Mapping[str, Point] = field(default_factory=dict)
    notes: Mapping[str, Note] = field(default_factory=dict)
    extra: Mapping[str, Data] = field(default_factory=dict)
    remarks: Mapping[tuple[str, ...], Remark] = field(default_factory=dict, compare=False, repr=False)
    """How the rest was written, by path of keys and in the file's order. The empty path is the sheet itself."""
    unread: Mapping[tuple[str, ...], Unread] = field(default_factory=dict)
    """Sections and their entries, by path of keys. A node is never among them: it shows whatever is wrong with it."""

    def wires(self) -> Iterator[Wire]:
        for id, node in self.nodes.items():
            for port, links in node.wires.items():
                for place, link in enumerate(links):
                    yield Wire(link, id, port, place)

    def ids_of(self, type: str) -> list[str]:
        return [id for id, node in self.nodes.items() if node.type == type]

    @cached_property
    def as_group(self) -> Definition:
        """The ports that this sheet shows when it is used as a node."""
        inputs = {}
        for id in self.ids_of(GROUP_INPUT):
            value = self.nodes[id].values.get("value")
            inputs[id] = Port(Kind.ANY, value if is_numeric(value) else None, self.nodes[id].range)
        outputs = dict.fromkeys(self.ids_of(GROUP_OUTPUT), Kind.ANY)
        summary = "A group of nodes. Double-click one on the canvas to edit all its uses."
        return Definition("group", "Group", inputs, outputs, summary=summary, category="groups")


@dataclass(frozen=True)
class OwnNode:
    """A user-made node type that the file carries."""

    data: Data
    definition: Definition = field(compare=False)


@dataclass(frozen=True)
class Picture:
    size: tuple[int, int] | None = None
    """Without one, the picture takes the shape of whatever shows it."""
    loop: float | None = None
    """The seconds after which the preview starts over. Motion is timed to close on it."""
    extra: Mapping[str, Data | Unread] = field(default_factory=dict)


@dataclass(frozen=True)
class Remembered:
    """An export that was made, and can be made again."""

    target: str
    extra: Mapping[str, Data] = field(default_factory=dict)
    remark: Remark | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Graph:
    main: Sheet = field(default_factory=Sheet)
    groups: Mapping[str, Sheet] = field(default_factory=dict)
    own_nodes: Mapping[str, OwnNode] = field(default_factory=dict)
    picture: Picture = field(default_factory=Picture)
    exports: Mapping[str, Remembered] = field(default_factory=dict)
    """By the shader's path. They say where it went, and are no permission to write there."""
    file: Path | None = field(default=None, compare=False)
    """Where it was read from, for messages."""
    folder: Path | None = field(default=None, compare=False)
    """What the paths of its images, meshes and exports start from."""
    newline: str = field(default="\n", compare=False)

    def sheet(self, scope: Scope) -> Sheet:
        return self.main if scope is None else self.groups[scope]

    def sheets(self) -> dict[Scope, Sheet]:
        return {None: self.main} | dict(self.groups)

    @cached_property
    def meaning(self) -> object:
        """Equal for graphs that differ only in places, notes and the picture's size. Quick when much is shared."""
        return {scope: sheet.nodes for scope, sheet in self.sheets().items()}, self.backdrop

    @property
    def backdrop(self) -> object:
        """All but its sheets that its shader depends on."""
        return self.own_nodes, self.picture.loop, self.folder, self.unread

    @cached_property
    def unread(self) -> list[tuple[tuple[str, ...], Unread]]:
        """What makes no sense outside the nodes, by its path in its sheet. What an edit has replaced is left out."""
        replaced = [key for key, new in (("size", self.picture.size), ("loop", self.picture.loop)) if new]
        in_picture = {("picture", key): each for key, each in self.picture.extra.items() if key not in replaced}
        return [(path, each) for path, each in in_picture.items() if isinstance(each, Unread)] + [
            (path, each)
            for sheet in self.sheets().values()
            for path, each in sheet.unread.items()
            if path[0] != "layout" or not (path[1] in sheet.layout if path[1:] else sheet.layout)
        ]

    def with_sheet(self, scope: Scope, sheet: Sheet) -> "Graph":
        return replace(self, main=sheet) if scope is None else replace(self, groups={**self.groups, scope: sheet})

    def definition(self, node: Node) -> Definition | None:
        """The file's own types come first, so a node added to the library later cannot change a saved graph."""
        if node.type in self.groups:
            return self.groups[node.type].as_group
        if node.type in self.own_nodes:
            return self.own_nodes[node.type].definition
        definition = built_in().get(node.type)
        if definition and node.type == CODE and isinstance(code := held(node, definition, CODE), Text):
            return code_definition(code.text)
        return definition

    def types(self) -> list[str]:
        return [*built_in(), *self.groups, *self.own_nodes]

    def value(self, setting: Setting) -> Literal | None:
        node = self.sheet(setting.scope).nodes[setting.node]
        return held(node, self.definition(node), setting.port)

    def range(self, setting: Setting) -> tuple[float, float] | None:
        """What the value's slider covers."""
        node = self.sheet(setting.scope).nodes[setting.node]
        definition = self.definition(node)
        return node.range or (definition.inputs[setting.port].range if definition else None)

    def parameters(self) -> dict[str, Setting]:
        """Each parameter by its name: its id, or `group.id` inside a group."""
        return {
            id if scope is None else f"{scope}.{id}": Setting(scope, id, "value")
            for scope, sheet in self.sheets().items()
            for id, node in sheet.nodes.items()
            if node.type in PARAMETERS and node.type not in self.groups and node.type not in self.own_nodes
        }
