"""The IR: a graph of pure, typed values. `Builder` makes them, and equal values are one object.

Besides the built-ins, a value's `op` is one of:

constant   `data` is its numbers.
input      Comes from outside the shader. `data` says what it is.
variable   A parameter of a function, or the counter or state of a loop.
swizzle    `data` is the components to take from the one argument.
construct  The arguments side by side, or one float spread.
select     The second argument where the first holds, else the third.
list       The arguments in a row, for `pick`. Its type is theirs.
pick       The item of a list at an index that is inside it.
series     What its argument is in each round of a loop, for `pick`.
across     Made on the CPU from all the rounds of its arguments at once. `data` is the numpy function.
mesh       The parts of a mesh, which never reaches a shader whole. `data` is its `Plan`.
call       `data` is a `Function`.
loop       `data` is a `Loop`. The arguments are the first state, the test for leaving early, and the next state.
result     Result number `data` of a call or a loop.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from operator import attrgetter
from typing import Any, NamedTuple, cast

from shadergraph.problems import Address


class CodeError(Exception):
    """A body that does not parse, or whose types do not fit."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line


class Type(IntEnum):
    """The numeric types equal their widths."""

    INT = -4
    """Only ever the index of a `pick`."""
    MESH = -3
    IMAGE = -2
    RESULTS = -1
    BOOL = 0
    FLOAT = 1
    VEC2 = 2
    VEC3 = 3
    VEC4 = 4

    def __str__(self) -> str:
        return self.name.lower()


OF_WIDTH = {type.value: type for type in Type}
"""Quicker than calling `Type`."""


class Rate(IntEnum):
    """How often a value can change."""

    CONSTANT = 0
    FRAME = 1
    ROUND = 2
    """From one round of a loop to the next, alike for all pixels."""
    PIXEL = 3


class Role(Enum):
    """What the optimiser knows of a function. All but the last are the shared functions of those names."""

    SMOOTH_MIN = auto()
    ALONG_RAY = auto()
    ANCHORED = auto()
    REMOTENESS = auto()
    NUDGED = auto()
    WITH_TAP = auto()
    NO_LESS_THAN = auto()
    STEP = auto()
    """It makes one shape of two. Its last parameter is the place where they are measured."""


class Label(NamedTuple):
    """What a value was called in its body. An output's value gets a variable of its own in an export."""

    word: str
    is_output: bool


@dataclass(eq=False, slots=True, repr=False)
class Value:
    op: str
    type: Type
    args: tuple["Value", ...]
    data: Any
    serial: int
    """Grows with each new value, so sorting by it puts arguments first."""
    rate: Rate
    free: frozenset["Value"]
    """The variables that it depends on."""
    origin: Address | None
    label: Label | None = None


@dataclass(frozen=True, eq=False)
class Function:
    """Results that depend on no variable but the parameters."""

    name: str
    parameters: tuple[Value, ...]
    results: tuple[Value, ...]
    origin: Address | None
    serial: int
    role: Role | None = None


@dataclass(frozen=True)
class Loop:
    counter: Value
    state: tuple[Value, ...]

    @property
    def rounds(self) -> range:
        return cast(Counting, self.counter.data).rounds


class Counting(NamedTuple):
    """The `data` of a loop's counter."""

    name: str
    rounds: range
    fewest: int | None = None
    """Set for a loop with a variable bound, which usually leaves after this many rounds."""
    most: int | None = None
    """Set for a loop that always leaves within this many rounds, although its range is longer."""


def walk(
    roots: Iterable[Value], skip: Callable[[Value], bool] | None = None, slowest: Rate = Rate.CONSTANT
) -> list[Value]:
    """Every value that the roots need, arguments first. It enters no function, and no skipped or slower value."""
    found: set[Value] = set()
    stack = list(roots)
    while stack:
        value = stack.pop()
        if value not in found and value.rate >= slowest and not (skip and skip(value)):
            found.add(value)
            stack += value.args
    return sorted(found, key=attrgetter("serial"))


def reached(roots: Sequence[Value], slowest: Rate = Rate.CONSTANT) -> list[Value]:
    """The values of the roots and of the functions that they call."""
    found: dict[Value, None] = {}
    while roots:
        values = walk(roots, found.__contains__, slowest)
        found |= dict.fromkeys(values)
        roots = [result for value in values if value.op == "call" for result in value.data.results]
    return list(found)


def role_of(value: Value) -> Role | None:
    """The role of the function that it is a call of, or a result of."""
    source = value.args[0] if value.op == "result" else value
    return cast(Function, source.data).role if source.op == "call" else None
