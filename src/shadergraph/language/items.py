"""What a name in a body can stand for."""

from dataclasses import dataclass

from shadergraph.language.ir import CodeError, Type, Value
from shadergraph.language.meshes import EXTENT, VERTEX
from shadergraph.language.shapes import Field, Shape
from shadergraph.problems import a_or_an

SURROUNDINGS = {
    "time": Type.FLOAT,
    "loop": Type.FLOAT,
    "mouse": Type.VEC2,
    "pressed": Type.FLOAT,
    "click": Type.VEC2,
    "click_time": Type.FLOAT,
    "uv": Type.VEC2,
    "resolution": Type.VEC2,
    "screen_uv": Type.VEC2,
    "surface_uv": Type.VEC2,
    **VERTEX,
    **EXTENT,
}
"""What every body can read besides the builder's `context`. No node changes these for those upstream of it."""
_TYPE_NAMES = {type: str(type) for type in Type}
_NUMBERS = ("float", "vec2", "vec3", "vec4")
_FIELDS = (*_NUMBERS, "Shape", "Stop")
_STANDS_FOR = {"int": ("float",), "number": _NUMBERS, "any": _FIELDS, "Field": _FIELDS}


@dataclass(frozen=True)
class Choice:
    chosen: str
    options: tuple[str, ...]


@dataclass(frozen=True)
class Image:
    clamped: Value
    repeated: Value
    """The same texture, through samplers that wrap in each way."""
    size: Value
    has_mipmaps: bool
    would_fringe: bool = False
    """Whether its colours have to be weighted by their alphas as they are blended, which a sampler does not do."""
    is_games: bool = False
    """Whether it is a texture of the game's, whose sampler the engine sets up."""
    fine: Value | None = None
    """A second texture, with the next 8 bits of each colour channel. The two are read only at a texel's middle."""
    range: tuple[float, float] = (0.0, 1.0)
    """What the least and the most that those can hold stand for."""


Item = Field | tuple[Field, ...] | Choice | Image
"""A tuple is a list: the wires of a port that takes many, or the rows of a table."""


def type_name(item: Item) -> str:
    if isinstance(item, Value):
        return _TYPE_NAMES[item.type]
    return "List" if isinstance(item, tuple) else type(item).__name__


def _phrase(item: Item) -> str:
    return a_or_an(type_name(item))


def _subject(item: Item) -> str:
    return "A" + _phrase(item)[1:]


def checked(declared: str, name: str, item: Item) -> Item:
    if type_name(item) not in _STANDS_FOR.get(declared, (declared,)):
        raise CodeError(f"'{name}' is declared {a_or_an(declared)} but is given {_phrase(item)}.")
    return item


def single(item: Item) -> Field:
    if not isinstance(item, Field):
        raise CodeError(f"{_subject(item)} is not a number or a Shape.")
    return item


def several(item: Item) -> tuple[Field, ...]:
    if not isinstance(item, tuple):
        raise CodeError(f"{_subject(item)} is not a List.")
    return item


def number(item: Item) -> Value:
    if not isinstance(item, Value):
        hint = " Use its .distance or its .color." if isinstance(item, Shape) else ""
        raise CodeError(f"{_subject(item)} is not a number.{hint}")
    return item
