"""What a node type is: its ports, its help and its body."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from shadergraph.language.meshes import EXTENT, VERTEX
from shadergraph.language.syntax import tokens
from shadergraph.notation.literals import Color, Literal, Points, Ramp, Switch, Text


class Kind(StrEnum):
    """What a wire carries or a port takes. A wire's kind is inferred, and is one of the first eight."""

    FLOAT = "float"
    VEC2 = "vec2"
    VEC3 = "vec3"
    VEC4 = "vec4"
    COLOR = "color"
    SHAPE = "shape2"
    SOLID = "shape3"
    MESH = "mesh"
    EITHER = "shape"
    """A shape of either dimension. A node's are all of the same."""
    POINT = "point"
    """A vec2 in 2D and a vec3 in 3D."""
    NUMBER = "number"
    """Any of the numeric kinds. A node's number ports all take on the widest."""
    WEIGHT = "weight"
    """A number that scales a colour, so a float is spread over its alpha too and never made a grey."""
    ANY = "any"
    SWITCH = "bool"
    CHOICE = "choice"
    COUNT = "count"
    """A whole number that the shader's code depends on, such as a loop's bound."""
    RAMP = "ramp"
    CURVE = "curve"
    LIST = "list"
    IMAGE = "image"
    MODEL = "model"
    """A mesh file."""
    TEXT = "text"

    @property
    def is_shape(self) -> bool:
        return self in _SHAPES

    @property
    def is_file(self) -> bool:
        return self in (Kind.IMAGE, Kind.MODEL)

    @property
    def is_held(self) -> bool:
        """Whether no wire could carry it, so that only the node can hold it."""
        return self in _HELD

    @property
    def phrase(self) -> str:
        """The kind in an artist's words."""
        return _PHRASES[self]


_PHRASES = {
    Kind.FLOAT: "a single number",
    Kind.VEC2: "a 2D vector",
    Kind.VEC3: "a 3D vector",
    Kind.VEC4: "a 4D vector",
    Kind.COLOR: "a colour",
    Kind.SHAPE: "a 2D shape",
    Kind.SOLID: "a 3D shape",
    Kind.MESH: "a mesh",
    Kind.EITHER: "a shape",
    Kind.POINT: "a 2D or 3D point",
    Kind.NUMBER: "a number, vector or colour",
    Kind.WEIGHT: "a number, vector or colour",
    Kind.ANY: "anything",
    Kind.SWITCH: "true or false",
    Kind.CHOICE: "a choice",
    Kind.COUNT: "a whole number",
    Kind.RAMP: 'a ramp such as [[0, "#000000"], [1, "#ffffff"]]',
    Kind.CURVE: "a curve such as [[0, 0], [1, 1]]",
    Kind.LIST: "a list such as [[0, 0], [0.5, 0.2]]",
    Kind.IMAGE: "the path of an image",
    Kind.MODEL: "the path of a glTF, GLB or OBJ file",
    Kind.TEXT: "text",
}
_SHAPES = frozenset([Kind.SHAPE, Kind.SOLID, Kind.EITHER])
_HELD = frozenset([Kind.CHOICE, Kind.COUNT, Kind.RAMP, Kind.CURVE, Kind.LIST, Kind.IMAGE, Kind.MODEL, Kind.TEXT])
_KINDS = {Color: Kind.COLOR, Switch: Kind.SWITCH, Text: Kind.TEXT, Ramp: Kind.RAMP, Points: Kind.LIST}
VECTORS = {1: Kind.FLOAT, 2: Kind.VEC2, 3: Kind.VEC3, 4: Kind.VEC4}
HANDLES = ("point", "radius", "size", "angle")
BACKGROUND = "background"
"""The port for what a node paints over."""


class Space(StrEnum):
    """What `p` is in a node's body. For a port, what it is in all that is upstream."""

    FLAT = "2d"
    SOLID = "3d"
    ANY = "any"
    """That of whatever reads the node."""


def kind_of(literal: Literal) -> Kind:
    return _KINDS.get(type(literal)) or VECTORS[len(literal) if isinstance(literal, tuple) else 1]


def carried(literal: Literal) -> Kind:
    """The kind that the value has on a wire, where a switch is 0 or 1."""
    return Kind.FLOAT if isinstance(literal, Switch) else kind_of(literal)


@dataclass(frozen=True)
class Port:
    kind: Kind
    default: Literal | None = None
    range: tuple[float, float] | None = None
    """What a slider covers. A typed value may lie outside it."""
    help: str = ""
    handle: str = ""
    many: bool = False
    takes_wire: bool = True
    carves: str = ""
    """The port whose shape this one's shapes are taken out of. They can be clicked only where that one is."""
    in_place: bool = False
    """Handles upstream of it ignore where the body reads it, as that is no smooth map of the picture."""
    space: Space | None = None
    """Without one, that of its node."""
    depth: float = 0.0
    """The z of a 2D vector that arrives at a point port in 3D."""
    is_minor: bool = False
    """It shows on the canvas only once it is set. The inspector always has it."""
    needs: str = ""
    """A port without whose wire this one does nothing. It shows only then, or once it is set."""
    needs_alpha: bool = False
    """The picture that is wired into it should have a clear background."""
    options: tuple[str, ...] = ()
    unwired: str = ""
    """An expression that it reads when it has neither a wire nor a value."""
    grip: str = ""
    """An expression for where its handle sits, for a number that no plain `handle` suits."""


@dataclass(frozen=True)
class Example:
    """A node that is wired into another, to show what that one does."""

    type: str
    """Or `type.output`."""
    ports: "Mapping[str, Literal | Sources] | None" = None
    """Without these, it is as in its own file's example."""


@dataclass(frozen=True)
class Sources:
    nodes: tuple[Example, ...]


@dataclass(frozen=True, eq=False)
class Definition:
    type: str
    title: str
    inputs: Mapping[str, Port]
    outputs: Mapping[str, Kind]
    body: str = ""
    """Without one, the node hands on its first input."""
    summary: str = ""
    category: str = ""
    also: tuple[str, ...] = ()
    keeps_alpha: bool = False
    """A colour result takes its alpha from the first colour that comes in."""
    is_end: bool = False
    """No wire can leave it."""
    space: Space | None = None
    """Without one, `p` is x and y in any space, and z passes through."""
    warps: bool = False
    """Its shape's distance can be more than the real one, so a ray must not trust it."""
    form: str = ""
    """Where the vertices of its body's `mesh` come from: a function in `geometry.forms`, or a port with a file."""
    is_users: bool = False
    """Its code is the user's, so a problem in it names the line."""
    example: Mapping[str, Literal | Sources] = field(default_factory=dict)
    """For the palette's picture: a value for a port, or the nodes to wire into it."""
    start: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By output and then by input: an expression for that input, when the output first feeds a port with a value."""

    def start_for(self, output: str) -> Mapping[str, str]:
        """Unless its file says otherwise, a path is centred on the value."""
        first = next(iter(self.outputs), "")
        centred = {self.path_center: "value"} if self.path_center and output in ("", first) else {}
        return self.start.get(output or first, centred)

    @cached_property
    def held_ports(self) -> Mapping[str, Port]:
        return {name: port for name, port in self.inputs.items() if port.kind.is_held}

    @cached_property
    def reads_vertices(self) -> bool:
        code = " ".join([self.body, *(port.unwired for port in self.inputs.values())])
        named = {name for name in (*VERTEX, *EXTENT) if name in code}.difference(self.inputs, self.outputs)
        return bool(named) and any(token[0] in named for token in tokens(code))

    @property
    def takes_shapes(self) -> bool:
        """Whether it needs something wired in to make a shape from."""
        return any(
            (port.kind.is_shape or port.kind is Kind.ANY) and port.default is None for port in self.inputs.values()
        )

    @property
    def path_center(self) -> str | None:
        """For a node that gives a point on a path, the port that moves the whole path."""
        middles = (name for name, port in self.inputs.items() if port.handle == "point")
        return next(middles, None) if next(iter(self.outputs.values()), None) in (Kind.VEC2, Kind.POINT) else None

    @property
    def sockets(self) -> Mapping[str, Kind]:
        """The outputs that a wire can leave from."""
        return {} if self.is_end else self.outputs
