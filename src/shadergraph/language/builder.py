"""Makes IR values: checks their types, folds constants, and shares the ones that are equal."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import copy
from functools import cache
from itertools import count
from math import inf
from operator import attrgetter
from typing import Any

import numpy as np

from shadergraph.language import algebra
from shadergraph.language.bounds import Bounder, Unbounded
from shadergraph.language.builtins import BUILTINS, EXACT_TYPES, PIXEL_DERIVATIVES, Array
from shadergraph.language.ir import OF_WIDTH, CodeError, Counting, Function, Label, Loop, Rate, Role, Type, Value
from shadergraph.problems import Address

SURFACE = {
    "facing": Type.VEC3,
    "view": Type.VEC3,
    "albedo": Type.VEC4,
    "eye_distance": Type.FLOAT,
    "scene_size": Type.FLOAT,
}
"""What a material knows of the point that it shades: the normal, the way from the eye, the colour, how far off it is,
and about how large the things around it are."""

_NO_VARIABLES: frozenset[Value] = frozenset()
_rate = attrgetter("rate")
_GIVEN_TYPES = {"float": Type.FLOAT, "bool": Type.BOOL, "vec4": Type.VEC4, "int": Type.INT}


class Builder:
    def __init__(self, hoists: bool = False) -> None:
        self.hoists = hoists
        """Whether work that is the same for all pixels will leave the shader, which makes it free."""
        self._values: dict[Hashable, Value] = {}
        self._functions: dict[Hashable, Function] = {}
        self._applied: dict[tuple[str, tuple[Value, ...]], Value] = {}
        self.lowered: dict[Hashable, Any] = {}
        """What `body` has made of each function in the code, for each set of argument types."""
        self.steps, self.most_steps = 0, inf
        """How many statements and expressions have been run, and the count at which the present code is refused."""
        self._serials = count()
        self.origin: Address | None = None
        """The node that new values are credited to."""
        self.warped_by: set[Hashable] = set()
        """What may stretch the positions at which that node reads its inputs: its definition, or fields that vary."""
        self.position = self.variable(Type.VEC2, "p")
        self.pixel = self.variable(Type.FLOAT, "pixel")
        self.copy = self.variable(Type.VEC3, "copy")
        """Which copy is being drawn: its index, how many there are, and a seed of its own."""
        self.point = self.variable(Type.VEC3, "p")
        """The position in 3D. Its x and y are always `position`."""
        self.surface = {name: self.variable(type, name) for name, type in SURFACE.items()}
        self.screen_map = self.variable(Type.VEC2, "screen_map")
        """How the position maps to the screen: the product of all zooms, and 1 through a warp, 0 if not, -1 in 3D."""
        self.context = (self.position, self.point, self.pixel, self.copy, self.screen_map, *self.surface.values())
        """All that a wire is a function of."""
        self.has_loops = self.has_pixel_derivatives = False
        self.bounder: Bounder = Unbounded()

    def forked(self) -> "Builder":
        """One that knows the same values, and goes on alone."""
        twin = copy(self)
        twin._values, twin._functions = self._values.copy(), self._functions.copy()
        twin._applied, twin.lowered = self._applied.copy(), self.lowered.copy()
        return twin

    def constant(self, *numbers: float) -> Value:
        return self._make("constant", OF_WIDTH[len(numbers)], (), numbers)

    def truth(self, holds: bool) -> Value:
        return self._make("constant", Type.BOOL, (), (float(holds),))

    def input(self, type: Type, meaning: Hashable, rate: Rate = Rate.FRAME) -> Value:
        return self._make("input", type, (), meaning, rate)

    def variable(self, type: Type, name: str | Counting) -> Value:
        rate = Rate.ROUND if isinstance(name, Counting) else Rate.PIXEL
        value = Value("variable", type, (), name, next(self._serials), rate, _NO_VARIABLES, None)
        value.free = frozenset([value])
        return value

    def apply(self, op: str, *args: Value) -> Value:
        value = self._applied.get((op, args))
        if value is None:
            value = self._applied[op, args] = self._apply(op, args)
        return value

    def _apply(self, op: str, args: tuple[Value, ...]) -> Value:
        type, taken = _signature(op, *[arg.type for arg in args])
        if taken:
            args = tuple(map(self.spread, args, taken))
        if not any(map(_rate, args)) and all(arg.op == "constant" for arg in args):
            with np.errstate(all="ignore"):
                numbers = BUILTINS[op].compute(*[np.array(arg.data) for arg in args])
            return self._make("constant", type, (), tuple(map(float, numbers.tolist())))
        simpler = algebra.simplify(self, op, args)
        self.has_pixel_derivatives |= op in PIXEL_DERIVATIVES or op == "fwidth"
        return self.spread(simpler, type) if simpler else self._make(op, type, args)

    def spread(self, value: Value, type: Type) -> Value:
        return value if value.type is type else self.construct(type, value)

    def swizzle(self, value: Value, components: tuple[int, ...]) -> Value:
        if max(components) >= value.type or len(components) > Type.VEC4:
            raise CodeError(f"A {value.type} has no such components.")
        if components == tuple(range(value.type)):
            return value
        if value.op == "constant":
            part = self.constant(*(value.data[component] for component in components))
            if value.label and not part.label and part.type is Type.VEC3:
                part.origin, part.label = value.origin, value.label  # A colour's rgb goes by the colour's name.
            return part
        if value.type is Type.FLOAT:
            return self.construct(OF_WIDTH[len(components)], value)
        simpler = algebra.simplify_swizzle(self, value, components)
        return simpler or self._make("swizzle", OF_WIDTH[len(components)], (value,), components)

    def construct(self, type: Type, *parts: Value) -> Value:
        width = sum(part.type for part in parts)
        if not parts or any(part.type < Type.FLOAT for part in parts) or width not in (1, type):
            raise CodeError(f"Cannot make a {type} from ({_listed(part.type for part in parts)}).")
        if all(part.op == "constant" for part in parts):
            return self.constant(*[number for part in parts for number in part.data] * (type // width))
        if parts[0].type is type:
            return parts[0]
        return algebra.simplify_construct(self, parts) or self._make("construct", type, parts)

    def select(self, condition: Value, yes: Value, no: Value) -> Value:
        if condition.type is not Type.BOOL or yes.type is not no.type:
            given = _listed([condition.type, yes.type, no.type])
            raise CodeError(f"A choice takes a bool and two values of one type, not ({given}).")
        if condition.op == "constant":
            return yes if condition.data[0] else no
        if yes.op == no.op == "mesh" and yes.data == no.data:
            return self.mesh(
                yes.data, tuple(self.select(condition, *pair) for pair in zip(yes.args, no.args, strict=True))
            )
        if yes.type is Type.BOOL and (yes, no) == (self.truth(True), self.truth(False)):
            return condition
        return yes if yes is no else self._make("select", yes.type, (condition, yes, no))

    def listed(self, items: Sequence[Value]) -> Value:
        return self._make("list", items[0].type, tuple(items))

    def pick(self, items: Value, index: Value) -> Value:
        if index.op == "constant":
            return items.args[int(np.nan_to_num(index.data[0]))]
        return self._make("pick", items.type, (items, index))

    def series(self, value: Value) -> Value:
        series = self._make("series", value.type, (value,), rate=Rate.PIXEL)
        series.free = _NO_VARIABLES
        return series

    def across(self, type: Type, compute: Callable[..., Array], *args: Value, counter: Value | None = None) -> Value:
        """With a counter, the result has rounds of its own."""
        value = self._make("across", type, args, compute)
        value.rate, value.free = (Rate.ROUND, counter.free) if counter else (Rate.FRAME, _NO_VARIABLES)
        return value

    def mesh(self, plan: Hashable, parts: tuple[Value, ...]) -> Value:
        return self._make("mesh", Type.MESH, parts, plan)

    def function(
        self, name: str, parameters: Sequence[Value], results: Sequence[Value], role: Role | None = None
    ) -> Function:
        key = (tuple(parameters), tuple(results))
        if key not in self._functions:
            self._functions[key] = Function(name, *key, self.origin, next(self._serials), role)
        return self._functions[key]

    def call(self, function: Function, args: Sequence[Value]) -> list[Value]:
        """The function's results. Those that need no parameter are given as they are, so they go on folding."""
        call = self._make("call", Type.RESULTS, tuple(args), function, Rate.PIXEL)
        return [self.result(call, index) if value.free else value for index, value in enumerate(function.results)]

    def loop(self, loop: Loop, first: Sequence[Value], leave: Value, following: Sequence[Value]) -> Value:
        value = self._make("loop", Type.RESULTS, (*first, leave, *following), loop, Rate.PIXEL)
        self.has_loops = True
        value.free -= {loop.counter, *loop.state}
        return value

    def result(self, source: Value, index: int) -> Value:
        results = source.data.results if source.op == "call" else source.data.state
        return self._make("result", results[index].type, (source,), index)

    def rebuild(self, value: Value, args: Sequence[Value]) -> Value:
        """The same operation on other arguments."""
        match value.op:
            case "swizzle":
                return self.swizzle(args[0], value.data)
            case "construct":
                return self.construct(value.type, *args)
            case "select":
                return self.select(*args)
            case "list":
                return self.listed(args)
            case "pick":
                return self.pick(*args)
            case "result":
                return self.result(args[0], value.data)
            case "call":
                return self._make("call", Type.RESULTS, tuple(args), value.data, Rate.PIXEL)
            case "loop":
                size = len(value.data.state)
                return self.loop(value.data, args[:size], args[size], args[size + 1 :])
        return self.apply(value.op, *args)

    def label(self, value: Value, label: Label) -> None:
        """Name a value, if it is the current node's own and has no better name."""
        if value.op == "construct" and value.args[0].type is Type.VEC3 and value.args[1].op == "constant":
            value = value.args[0]  # An opaque colour: its rgb is what later nodes read.
        if value.origin == self.origin and (value.label is None or label.is_output > value.label.is_output):
            value.label = label

    def _make(
        self, op: str, type: Type, args: tuple[Value, ...], data: Hashable = None, rate: Rate = Rate.CONSTANT
    ) -> Value:
        key = (op, type, args, data)
        value = self._values.get(key)
        if value is None:
            free = _NO_VARIABLES
            for arg in args:
                if arg.rate > rate:
                    rate = arg.rate
                if not arg.free <= free:
                    free = arg.free if free <= arg.free else free | arg.free
            value = self._values[key] = Value(op, type, args, data, next(self._serials), rate, free, self.origin)
        return value


@cache
def _signature(op: str, *types: Type) -> tuple[Type, tuple[Type, ...]]:
    """What the built-in gives, and the types that its arguments are spread to, if any is."""
    builtin, widest = BUILTINS[op], max(types, default=Type.FLOAT)

    def fits(letter: str, type: Type) -> bool:
        return type is EXACT_TYPES[letter] if letter in EXACT_TYPES else type >= Type.FLOAT and type in (1, widest)

    if len(types) != len(builtin.takes) or not all(map(fits, builtin.takes, types)):
        raise CodeError(f"'{builtin.symbol or op}' cannot take ({_listed(types)}).")
    # GLSL wants both of clamp's bounds alike, so floats stay floats only when all that may be are.
    pairs = [*zip(builtin.takes, types, strict=True)]
    spread = "ns" if not builtin.symbol and ("s", widest) in pairs else "n"
    taken = tuple(widest if letter in spread else type for letter, type in pairs)
    return _GIVEN_TYPES.get(builtin.gives, widest), () if taken == types else taken


def _listed(types: Iterable[Type]) -> str:
    return ", ".join(map(str, types))
