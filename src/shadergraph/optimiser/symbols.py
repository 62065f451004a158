"""Arithmetic for bounds. A bound is a float where it is known now, and IR where it is known only when drawing."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from shadergraph.language.builder import Builder
from shadergraph.language.builtins import BUILTINS
from shadergraph.language.ir import Label, Type, Value
from shadergraph.language.shapes import FAR

_TINY = 1e-12


@dataclass(frozen=True, slots=True)
class Symbol:
    """`factor * base + offset`, where the base is a float of the IR that is taken to be finite.

    Keeping the numbers apart lets the bounds of many shapes fold to one.
    """

    base: Value
    build: Builder = field(compare=False)
    has_positive_base: bool = field(default=False, compare=False)
    """Whether the base is known never to be below 0."""
    factor: float = 1.0
    offset: float = 0.0

    @property
    def value(self) -> Value:
        build = self.build
        size = build.apply("multiply", self.base, build.constant(abs(self.factor)))
        offset = build.constant(float(f"{self.offset:.9g}"))
        return build.apply("add", size, offset) if self.factor > 0 else build.apply("subtract", offset, size)

    def _with(self, factor: float, offset: float) -> "Bound":
        return Symbol(self.base, self.build, self.has_positive_base, factor, offset) if factor else offset

    def __add__(self, other: "Bound") -> "Bound":
        if not isinstance(other, Symbol):
            return other if is_endless(other) else self._with(self.factor, self.offset + other)
        if other.base is self.base:
            return self._with(self.factor + other.factor, self.offset + other.offset)
        parts = self._with(self.factor, 0.0), other._with(abs(other.factor), 0.0)
        sign = other.factor > 0 and is_positive(*parts)
        return applied("add" if other.factor > 0 else "subtract", *parts, sign=sign) + (self.offset + other.offset)

    def __sub__(self, other: "Bound") -> "Bound":
        return self + -other

    def __rsub__(self, other: float) -> "Bound":
        return -self + other

    def __mul__(self, other: "Bound") -> "Bound":
        if isinstance(other, Symbol):
            return applied("multiply", self, other, sign=self == other or is_positive(self, other))
        if is_endless(other):
            return other if is_positive(self) else -other if is_positive(-self) else math.nan
        return self._with(self.factor * other, self.offset * other)

    def __neg__(self) -> "Bound":
        return self._with(-self.factor, -self.offset)

    def __abs__(self) -> "Bound":
        return self if is_positive(self) else applied("abs", self, sign=True)

    __radd__, __rmul__ = __add__, __mul__


Bound = float | Symbol


def is_endless(bound: Bound) -> bool:
    return not isinstance(bound, Symbol) and not math.isfinite(bound)


def is_positive(*bounds: Bound) -> bool:
    return all(
        each.has_positive_base and each.factor > 0 and each.offset >= 0 if isinstance(each, Symbol) else each >= 0
        for each in bounds
    )


def applied(op: str, *args: Bound, sign: bool = False) -> Bound:
    """A built-in of bounds. `sign` says that the result is positive."""
    for each in args:
        if isinstance(each, Symbol):
            return bound_of(each.build, each.build.apply(op, *[value_of(each.build, arg) for arg in args]), sign)
    return _computed(op, *args)


@lru_cache(maxsize=256)
def _computed(op: str, *numbers: float) -> float:
    with np.errstate(all="ignore"):
        return float(BUILTINS[op].compute(*numbers))


def bound_of(build: Builder, value: Value, sign: bool = False) -> Bound:
    return float(value.data[0]) if value.op == "constant" else Symbol(value, build, sign)


def value_of(build: Builder, bound: Bound) -> Value:
    """A shader has no infinity, so `FAR` stands for it."""
    if isinstance(bound, Symbol):
        return bound.value
    return build.constant(math.copysign(FAR, bound) if math.isinf(bound) else float(f"{bound:.9g}"))


def vector_of(build: Builder, bounds: Sequence[Bound]) -> Value:
    return build.construct(Type(len(bounds)), *(value_of(build, each) for each in bounds))


def times(a: Bound, b: Bound) -> Bound:
    """Infinity stands for a large number, so 0 times it is 0."""
    return 0.0 if a == 0 or b == 0 else a * b


def least(*bounds: Bound) -> Bound:
    return _extreme("min", bounds, -math.inf)


def greatest(*bounds: Bound) -> Bound:
    return _extreme("max", bounds, math.inf)


def _extreme(op: str, bounds: Iterable[Bound], end: float) -> Bound:
    number = -end
    symbols: dict[tuple[Value, float], Symbol] = {}
    for each in bounds:
        if isinstance(each, Symbol):
            rival = symbols.setdefault((each.base, each.factor), each)
            if (each.offset > rival.offset) == (op == "max"):
                symbols[each.base, each.factor] = each
        elif (each > number) == (op == "max"):
            number = each
    if not symbols or number == end:
        return number
    parts: list[Bound] = [*symbols.values()]
    if not is_endless(number) and not (op == "max" and any(is_positive(each - number) for each in parts)):
        parts.append(number)
    sign = (any if op == "max" else all)(map(is_positive, parts))
    while len(parts) > 1:  # In pairs, so that the CPU takes a few large batches.
        pairs = zip(parts[::2], parts[1::2], strict=False)
        parts = [*(applied(op, *pair, sign=sign) for pair in pairs), *parts[len(parts) // 2 * 2 :]]
    return parts[0]


def chosen(test: Symbol, yes: Bound, no: Bound) -> Bound:
    build = test.build
    if yes == no:
        return yes
    return bound_of(build, build.select(test.base, value_of(build, yes), value_of(build, no)), is_positive(yes, no))


def if_tiny(tested: Bound, yes: Bound, no: Bound) -> Bound:
    test = applied("less", abs(tested), _TINY)
    return chosen(test, yes, no) if isinstance(test, Symbol) else yes if test else no


def inverse(bound: Bound) -> Bound:
    """One over it. That of 0 is huge."""
    if not isinstance(bound, Symbol):
        return 1 / (_TINY if abs(bound) < _TINY else bound)
    if is_positive(bound):
        return applied("divide", 1.0, greatest(bound, _TINY), sign=True)
    return applied("divide", 1.0, if_tiny(bound, _TINY, bound))


def root(bound: Bound) -> Bound:
    return applied("sqrt", bound if is_positive(bound) else greatest(bound, 0.0), sign=True)


def norm(bounds: Iterable[Bound]) -> Bound:
    return root(sum((each * each for each in bounds), 0.0))


def named(bound: Bound, word: str) -> Bound:
    """It gets a variable of this name in an export."""
    if isinstance(bound, Symbol):
        bound.build.label(bound.base, Label(word, is_output=False))
    return bound
