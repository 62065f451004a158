"""A port as the editor shows it, and the fields that its value is edited in."""

import re
from enum import Enum, auto
from typing import NamedTuple

from shadergraph.authoring.plots import Plot, plot_of
from shadergraph.document.graph import Graph, Link, Node, Setting, held
from shadergraph.library.definition import Definition, Kind, Port, Space
from shadergraph.notation.literals import Color, Literal, Switch, numbers

Box = tuple[float, ...]
"""Left, top, width and height."""

_READS = {
    r"test_card": "test card",
    r"test_disc": "test disc",
    r"studio_around": "the studio",
    r"studio_\w*": "studio light",
    r"facing|albedo": "the surface",
    r"view|eye_distance": "the camera",
    r"\w*noise": "noise",
    r"\w*click\w*": "last click",
    r"time": "the clock",
    r"mouse": "the mouse",
    r"copy": "each copy",
    r"p|uv": "position",
}
_BLANKS: dict[Kind, Literal] = {
    Kind.VEC2: (0.0, 0.0),
    Kind.VEC3: (0.0, 0.0, 0.0),
    Kind.VEC4: (0.0, 0.0, 0.0, 0.0),
    Kind.COLOR: Color(255, 255, 255),
    Kind.SWITCH: Switch.ON,
}


class Role(Enum):
    NUMBER = auto()
    COLOR = auto()
    UNSET = auto()
    """A port that reads something else until it is given a value."""
    SWITCH = auto()
    CHOICE = auto()
    FILE = auto()
    CODE = auto()
    RAMP = auto()
    CURVE = auto()
    MENU = auto()
    """What can be done to a whole ramp, curve or list."""
    REMOVE = auto()


_ROLES = {
    Kind.CHOICE: Role.CHOICE,
    Kind.IMAGE: Role.FILE,
    Kind.MODEL: Role.FILE,
    Kind.TEXT: Role.CODE,
    Kind.RAMP: Role.RAMP,
    Kind.CURVE: Role.CURVE,
    Kind.LIST: Role.MENU,
}


class Field(NamedTuple):
    role: Role
    box: Box
    component: int = 0
    item: int | None = None
    """Which of a table's items it is part of."""


class Row(NamedTuple):
    """An input. A port that takes many wires has a row for each, and one more for the next."""

    port: str
    place: int
    label: str
    kind: Kind
    source: Link | None
    value: Literal | None
    range: tuple[float, float] | None
    takes_wire: bool
    many: bool
    options: tuple[str, ...] = ()
    reads: str = ""
    """What it reads when it has neither a wire nor a value, in an artist's words."""
    plot: Plot | None = None

    @property
    def roles(self) -> tuple[Role, ...]:
        """That of each field of its value, apart from a table's items."""
        if self.value is None:
            return (Role.UNSET,) if self.reads and not self.source and not self.kind.is_shape else ()
        if isinstance(self.value, Color | Switch):
            return (Role.COLOR if isinstance(self.value, Color) else Role.SWITCH,)
        return (_ROLES[self.kind],) if self.kind in _ROLES else (Role.NUMBER,) * len(numbers(self.value))

    @property
    def first_value(self) -> Literal:
        """What it starts from when it is given a value."""
        return _BLANKS.get(self.kind, sum(self.range or (0.0, 1.0)) / 2)


def rows_of(node: Node, definition: Definition | None, with_minor: bool = False) -> list[Row]:
    """Wires that the node has no port for get rows too, so that they can be seen and pulled."""
    rows = []
    known = definition.inputs if definition else {}
    for name, port in {**known, **{name: Port(Kind.ANY) for name in node.wires if name not in known}}.items():
        links = node.wires.get(name, ())
        for place, link in enumerate(links):
            label = link.node if port.many else name
            rows.append(Row(name, place, label, port.kind, link, None, None, port.takes_wire, port.many))
        if port.many:
            rows.append(Row(name, len(links), f"+ {name}", port.kind, None, None, None, port.takes_wire, True))
        elif not links and (name in node.values or _shows(port, node, with_minor)):
            rows.append(_unwired(node, definition, name, port))
    return rows


def _shows(port: Port, node: Node, with_minor: bool) -> bool:
    return bool(node.wires.get(port.needs)) if port.needs else with_minor or not port.is_minor


def row_at(graph: Graph, setting: Setting) -> Row:
    """The port's row as if it had no wire."""
    node = graph.sheet(setting.scope).nodes[setting.node]
    definition = graph.definition(node)
    assert definition is not None
    return _unwired(node, definition, setting.port, definition.inputs[setting.port])


def in_space(row: Row, definition: Definition | None, is_3d: bool) -> Row:
    """A point has as many numbers as its node has dimensions, whatever it holds."""
    if row.kind is not Kind.POINT or definition is None:
        return row
    port, value = definition.inputs[row.port], row.value
    is_3d = port.space is Space.SOLID or (is_3d and definition.space in (Space.SOLID, Space.ANY))
    if isinstance(value, tuple):
        value = (*value, port.depth)[: 3 if is_3d else 2]
    return row._replace(kind=Kind.VEC3 if is_3d else Kind.VEC2, value=value)


def _unwired(node: Node, definition: Definition | None, name: str, port: Port) -> Row:
    value, range = held(node, definition, name), node.range or port.range
    plot = plot_of(node, definition, name) if port.kind in (Kind.RAMP, Kind.CURVE) and value else None
    reads = _reads(port.unwired) if port.unwired and port.default is None else ""
    return Row(name, 0, name, port.kind, None, value, range, port.takes_wire, False, port.options, reads, plot)


def _reads(expression: str) -> str:
    known = (phrase for name, phrase in _READS.items() if re.search(rf"(?<![.\w])({name})\b", expression))
    return next(known, expression if expression.isidentifier() else "automatic")


def port_help(port: Port) -> str:
    takes = f"Takes {port.kind.phrase}." if port.takes_wire else ""
    reads = f"With no wire and no value, it reads {port.unwired}." if port.unwired and port.default is None else ""
    return " ".join(filter(None, (port.help, takes, reads)))


def side_by_side(roles: tuple[Role, ...], box: Box, item: int | None = None, gap: float = 2) -> list[Field]:
    left, top, width, height = box
    step = (width + gap) / max(len(roles), 1)
    return [Field(role, (left + step * n, top, step - gap, height), n, item) for n, role in enumerate(roles)]
