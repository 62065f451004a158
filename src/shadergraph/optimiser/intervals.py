"""Interval arithmetic over the IR: between which bounds each number stays."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from math import inf
from typing import NamedTuple

from shadergraph.language.builder import Builder
from shadergraph.language.ir import Counting, Rate, Role, Type, Value, role_of, walk
from shadergraph.optimiser.symbols import (
    Bound,
    Symbol,
    applied,
    bound_of,
    greatest,
    inverse,
    is_endless,
    is_positive,
    least,
    norm,
    root,
    times,
)

Slope = tuple[Bound, ...]


class Span(NamedTuple):
    """A number is the dot product of `slope` with some coordinates, plus something from `low` to `high`."""

    low: Bound = -inf
    high: Bound = inf
    slope: Slope = ()

    @property
    def flat(self) -> "Span":
        """Where it stays, wherever the coordinates are."""
        return ANYTHING if self.slope else self

    @property
    def is_exact(self) -> bool:
        return self.low == self.high and not self.slope and not is_endless(self.low)

    @property
    def is_bounded(self) -> bool:
        return not (is_endless(self.low) or is_endless(self.high))

    @property
    def middle(self) -> Bound:
        return self.low if self.low == self.high else (self.low + self.high) * 0.5

    @property
    def half(self) -> Bound:
        return 0.0 if self.low == self.high else (self.high - self.low) * 0.5


Box = Sequence[Span]
"""A span for each axis."""

ANYTHING, _SHARE, _WAVE = Span(), Span(0.0, 1.0), Span(-1.0, 1.0)
_ANY_INPUT = Span(-1e15, 1e15)
_RANGES = {"sin": _WAVE, "cos": _WAVE, "normalize": _WAVE, "fract": _SHARE}
_RANGES |= dict.fromkeys(("asin", "acos", "atan"), Span(-math.pi, math.pi))
_RISING = ("floor", "ceil", "sign", "exp", "exp2", "radians", "degrees")


def exactly(bound: Bound) -> Span:
    return Span(bound, bound)


def added(a: Span, b: Span) -> Span:
    slope = tuple(x + y for x, y in zip(a.slope, b.slope, strict=True)) if a.slope and b.slope else a.slope or b.slope
    return _sound(a.low + b.low, a.high + b.high, slope)


def negated(a: Span) -> Span:
    return Span(-a.high, -a.low, tuple(-each for each in a.slope))


def scaled(a: Span, factor: Bound) -> Span:
    if factor == 1:
        return a
    low, high, slope = times(a.low, factor), times(a.high, factor), tuple(times(each, factor) for each in a.slope)
    if is_positive(factor) or low == high:
        return _sound(low, high, slope)
    if not isinstance(factor, Symbol):
        return _sound(high, low, slope)
    return Span(least(low, high), greatest(low, high), slope) if a.is_bounded else ANYTHING


def multiplied(a: Span, b: Span) -> Span:
    if a.is_exact or b.is_exact:
        return scaled(b, a.low) if a.is_exact else scaled(a, b.low)
    return hull(scaled(a.flat, b.flat.low), scaled(a.flat, b.flat.high))


def hull(*spans: Span) -> Span:
    return Span(least(*(each.flat.low for each in spans)), greatest(*(each.flat.high for each in spans)))


def _sound(low: Bound, high: Bound, slope: Slope) -> Span:
    return Span(low if low == low else -inf, high if high == high else inf, slope)


def _size(a: Span) -> Span:
    low, high, _ = a.flat
    return Span(
        0.0 if isinstance(low, Symbol) or isinstance(high, Symbol) else max(low, -high, 0.0), greatest(high, -low, 0.0)
    )


def _below(a: Span, b: Span) -> Span:
    """A test, as 0 or 1."""
    low, high, _ = added(b.flat, negated(a.flat))
    return Span(float(not isinstance(low, Symbol) and low > 0), float(isinstance(high, Symbol) or high >= 0))


def _extreme(pick: Callable[..., Bound], a: Span, b: Span) -> Span:
    return Span(pick(a.flat.low, b.flat.low), pick(a.flat.high, b.flat.high))


def _is_within(a: Span, low: float, high: float) -> bool:
    return all(not isinstance(each, Symbol) and low <= each <= high for each in a.flat[:2])


def _operated(op: str, args: Sequence[Span]) -> Span:
    match op, args:
        case "add", (a, b):
            return added(a, b)
        case "subtract", (a, b):
            return added(a, negated(b))
        case "negate", (a,):
            return negated(a)
        case "multiply", (a, b):
            return multiplied(a, b)
        case "divide", (a, b) if b.is_exact:
            return scaled(a, inverse(b.low))
        case "divide", (a, b) if is_positive(b.flat.low):
            return multiplied(a, Span(inverse(b.high), inf if b.low == 0 else inverse(b.low)))
        case "abs", (a,):
            return _size(a)
        case (("min" | "and"), (a, b)):
            return _extreme(least, a, b)
        case (("max" | "or"), (a, b)):
            return _extreme(greatest, a, b)
        case "clamp", (a, low, high):
            return _extreme(least, _extreme(greatest, a, low), high)
        case "sqrt", (a,):
            return Span(root(a.flat.low), root(a.flat.high))
        case "pow", (a, b):
            return _SHARE if _is_within(a, 0, 1) and is_positive(b.flat.low) else ANYTHING
        case "mod", (_, b):
            return hull(exactly(0.0), b)
        case "mix", (a, b, t) if _is_within(t, 0, 1):
            return a if t.high == 0 else hull(a, b)
        case "mix", (a, b, t):
            return added(multiplied(a, added(exactly(1.0), negated(t))), multiplied(b, t))
        case "select", (test, a, b):
            return a if test.low == 1 else b if test.high == 0 else hull(a, b)
        case (("less" | "at_most" | "step"), (a, b)):
            return _below(a, b)
        case (("greater" | "at_least"), (a, b)):
            return _below(b, a)
        case "not", (a,):
            return Span(1.0 - a.high, 1.0 - a.low)
        case (("equal" | "unequal"), _):
            return _SHARE
        case "floor", (a,) if a.slope:
            return added(a, Span(-1.0, 0.0))
        case _, (a,) if op in _RISING:
            return Span(applied(op, a.flat.low), applied(op, a.flat.high))
    return ANYTHING


class Intervals:
    """The spans of values, component by component. Those of `seeds` are given."""

    def __init__(
        self,
        build: Builder,
        seeds: Mapping[Value, Sequence[Span]],
        is_known: Callable[[Value], bool] = lambda _: False,
        numeric: "Intervals | None" = None,
    ) -> None:
        """Bounds are written in terms of the values that are known. `numeric` knows none, and tells their signs."""
        self.build, self.is_known, self._numeric = build, is_known, numeric
        self._spans = dict(seeds)

    def of(self, value: Value, component: int = 0) -> Span:
        """A float has every component."""
        if value not in self._spans:
            for each in walk([value], skip=self._is_settled):
                self._spans[each] = self._worked_out(each)
        spans = self._spans[value]
        return spans[component % len(spans)]

    def _is_settled(self, value: Value) -> bool:
        if value not in self._spans and (spans := self._at_sight(value)):
            self._spans[value] = spans
        return value in self._spans

    def _at_sight(self, value: Value) -> Sequence[Span]:
        """Its spans, if they do not depend on its arguments'."""
        if value.op == "constant":
            return [*map(exactly, value.data)]
        if value.op == "list" or role_of(value) in (Role.ALONG_RAY, Role.NUDGED, Role.NO_LESS_THAN):
            return ()
        width = max(value.type, 1)
        if self._numeric and value.type >= Type.FLOAT and self.is_known(value):
            parts = [self.build.swizzle(value, (index,)) for index in range(width)]
            signs = [is_positive(self._numeric.of(value, index).low) for index in range(width)]
            return [exactly(bound_of(self.build, *each)) for each in zip(parts, signs, strict=True)]
        if isinstance(value.data, Counting):
            return [Span(float(value.data.rounds.start), value.data.rounds.stop - 1.0)]
        if value.op in _RANGES or value.op in ("input", "variable", "result", "across", "series"):
            is_finite = not self._numeric and value.op == "input" and value.rate is Rate.FRAME
            usual = _SHARE if value.type is Type.BOOL else _ANY_INPUT if is_finite else ANYTHING
            return [_RANGES.get(value.op, usual)] * width
        return ()

    def _worked_out(self, value: Value) -> Sequence[Span]:
        args, width = [self._spans[arg] for arg in value.args], max(value.type, 1)
        match value.op:
            case "swizzle":
                return [args[0][component] for component in value.data]
            case "construct":
                return ([span for arg in args for span in arg] * width)[:width]
            case "list":
                return [hull(*column) for column in zip(*args, strict=True)]
            case "pick" | "result" | "call":
                return args[0]
            case "length":
                return [Span(0.0, norm(_size(each).high for each in args[0]))]
            case "multiply" | "dot" if value.args[0] is value.args[1]:
                args = [[*map(_size, args[0])]] * 2
        if value.op == "dot":
            return [reduce(added, map(multiplied, *args))]
        return [_operated(value.op, [arg[index % len(arg)] for arg in args]) for index in range(width)]

    def needed_of(self, value: Value, index: int, wanted: Span, component: int = 0) -> Span:
        """Where the argument at the index has to be, for the value to be within the wanted span."""
        low, high, _ = wanted
        if value.op in ("add", "subtract", "multiply", "divide") and value.args[0] is not value.args[1]:
            other = self.of(value.args[1 - index], component).flat
            match value.op, index:
                case "add", _:
                    return added(wanted, negated(other))
                case "subtract", _:
                    return added(negated(wanted) if index else wanted, other)
                case "multiply", _ if other.is_exact:
                    return scaled(wanted, inverse(other.low))
                case "multiply", _ if is_positive(other.low) and other.low != 0:
                    return multiplied(wanted, Span(abs(inverse(other.high)), inverse(other.low)))
                case "divide", 0 if other.is_bounded:
                    return multiplied(wanted, other)
        match value.op:
            case "negate":
                return negated(wanted)
            case "abs" | "length":
                return Span(-high, high)
            case "multiply" | "dot" if value.args[0] is value.args[1]:
                return Span(-root(high), root(high))
            case "sqrt":
                return Span(-inf, high * high)
            case "exp":
                ends = [each if each in (inf, 0) else greatest(each, 1e-30) for each in (greatest(low, 0.0), high)]
                return Span(applied("log", ends[0]), applied("log", ends[1]))
        return ANYTHING
