"""Keeps motion even at any time, although a 32-bit float cannot tell one frame from the next after a few days.

A value that grows with time is split into a small number and a polynomial in the count of laps that the clock has
made. Linear operations carry the polynomial along, and periodic ones reduce it before they add it.
"""

from collections.abc import Mapping, Sequence
from math import pi, tau
from typing import NamedTuple

from shadergraph.compiler.inlining import Inliner
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Function, Rate, Type, Value, reached
from shadergraph.optimiser.polynomials import Monomial, Polynomial, collected, factorised, scaled, selected, total
from shadergraph.optimiser.residues import Residues
from shadergraph.optimiser.rewriting import Rewriter

_PERIODS = {"fract": 1.0, "sin": tau, "cos": tau, "tan": pi}
_COMPARISONS = ("less", "at_most", "greater", "at_least", "equal", "unequal")
_MAX_TERMS = 8


class Split(NamedTuple):
    """A value as the sum of two parts."""

    small: Value
    large: tuple[Polynomial, ...]
    """One for each component."""

    def of(self, component: int) -> Polynomial:
        return self.large[component % len(self.large)]


def range_reducer(
    build: Builder, roots: Sequence[Value], splits: Mapping[Value, Split], swaps: Mapping[Value, Value] = {}
) -> Rewriter:
    """A rewriter that reduces the arguments of the roots' periodic operations.

    `splits` has the values that all growth starts from, and `swaps` what stands for those where they stay whole.
    """
    functions = {each.data for each in reached(roots, Rate.PIXEL) if each.op == "call"}
    slowest = Rate.PIXEL if build.hoists else Rate.FRAME
    rewrite = Rewriter(build, swaps, _Reducer(build, splits, functions), lambda value: value.rate < slowest)
    for function in sorted(functions, key=lambda each: each.serial):  # Callees first, so that no call has to recurse.
        for result in function.results:
            rewrite(result)
    return rewrite


class _Reducer:
    """The edit of `range_reducer`. It notes the split of each value that it meets, under that value as it was."""

    def __init__(self, build: Builder, splits: Mapping[Value, Split], functions: set[Function]) -> None:
        self._build, self._splits, self._residues = build, dict(splits), Residues(build)
        self._named = {each for each in functions if each.name}
        self._opened: dict[Value, Sequence[Value]] = {}

    def __call__(self, value: Value, rewrite: Rewriter) -> Value | Sequence[Value] | None:
        build, splits = self._build, self._splits
        if value.op == "call":
            return self._call(value, rewrite)
        if value.op == "result" and value.args[0] in self._opened:
            self._alias(value, self._opened[value.args[0]][value.data])
        if not any(arg in splits for arg in value.args):
            return None
        build.origin = value.origin
        if value.op in _PERIODS or value.op == "mod":
            return self._labelled(value, self._periodic(value, rewrite))
        if linear := self._as_linear(value):
            new = rewrite(linear)
            self._alias(value, linear)
            return None if value in splits else self._labelled(value, new)
        if not (split := self._split(value, rewrite)) or max(map(len, split.large)) > _MAX_TERMS:
            return None
        if any(split.large):
            splits[value] = split
            self._labelled(value, split.small)
            is_sum = value.op in ("add", "subtract") and all(arg in splits for arg in value.args)
            if not is_sum and value.op not in ("floor", "ceil"):
                return None
        # Large parts may have cancelled, so they are summed before they meet the small one.
        return self._labelled(value, self._plus(split.small, [*map(self._residues.value, split.large)]))

    def _call(self, call: Value, rewrite: Rewriter) -> Sequence[Value] | None:
        """A function that takes or gives something large is written out."""
        build, function = self._build, call.data
        results = tuple(map(rewrite, function.results))
        build.origin = call.origin
        if any(each in self._splits for each in (*call.args, *function.results)):
            opened = self._opened[call] = Inliner(build, self._named - {function}).called(function, call.args)
            return [*map(rewrite, opened)]
        if results == function.results:
            return None
        build.origin = function.origin
        reduced = build.function(function.name, function.parameters, results, function.role)
        build.origin = call.origin
        return build.call(reduced, [*map(rewrite, call.args)])

    def _periodic(self, value: Value, rewrite: Rewriter) -> Value | None:
        build, (angle, *divisors) = self._build, value.args
        if any(each in self._splits for each in divisors):
            return None
        split, divisors, residues = self._splits[angle], [*map(rewrite, divisors)], []
        for index, large in enumerate(split.large):
            period = factorised(build, divisors[0], index) if divisors else Monomial(_PERIODS[value.op])
            if not period.coefficient or not (residue := self._residues.residue(large, period, bool(divisors))):
                return None
            residues.append(residue)
        return build.apply(value.op, self._plus(split.small, residues), *divisors)

    def _as_linear(self, value: Value) -> Value | None:
        """The same value, from the operations that `_split` knows."""
        build, apply, zero = self._build, self._build.apply, self._build.constant(0.0)
        is_uniform = value.rate < Rate.PIXEL  # Among distances, these would only make more and more terms.
        match value.op, value.args:
            case "negate" | "radians" | "degrees", [x]:
                return apply("multiply", x, apply(value.op, build.constant(1.0)))
            case "mix", [a, b, t]:
                return apply("add", a, apply("multiply", apply("subtract", b, a), t))
            case "dot", [a, b]:
                product = apply("multiply", a, b)
                return total(build, (build.swizzle(product, (index,)) for index in range(product.type)))
            case "abs", [x] if is_uniform and x.type is Type.FLOAT:
                return build.select(apply("less", x, zero), apply("negate", x), x)
            case "min" | "max", [a, b] if is_uniform and value.type is Type.FLOAT:
                return build.select(apply("less" if value.op == "min" else "greater", a, b), a, b)
            case op, [a, b] if op in _COMPARISONS and a in self._splits and b in self._splits:
                return apply(op, apply("subtract", a, b), zero)
        return None

    def _split(self, value: Value, rewrite: Rewriter) -> Split | None:
        build, width = self._build, range(value.type)
        parts = [self._splits.get(arg) or Split(rewrite(arg), ((),) * max(arg.type, 1)) for arg in value.args]
        first, last = parts[0], parts[-1]
        match value.op:
            case "swizzle":
                large = [first.large[index] for index in value.data]
            case "construct":
                large = [each for part in parts for each in part.large]
                large *= value.type // len(large)
            case "add" | "subtract":
                sign = Monomial(1.0 if value.op == "add" else -1.0)
                large = [collected(first.of(index) + scaled(last.of(index), sign)) for index in width]
            case "multiply" if not (any(first.large) and any(last.large)):
                grows, factor = (first, last) if any(first.large) else (last, first)
                large = [scaled(grows.of(index), factorised(build, factor.small, index)) for index in width]
            case "divide" if not any(last.large):
                divisors = [factorised(build, last.small, index) for index in width]
                if not all(each.coefficient for each in divisors):
                    return None
                large = [scaled(first.of(index), each.inverse) for index, each in enumerate(divisors)]
            case "select":
                large = [selected(build, first.small, parts[1].of(index), last.of(index)) for index in width]
            case "floor" | "ceil":
                return self._rounded(value, first)
            case _:
                return None
        small = build.rebuild(value, [part.small for part in parts])
        settled = [self._residues.if_small(each) for each in large]
        small = self._plus(small, [each or build.constant(0.0) for each in settled])
        return Split(small, tuple(() if is_settled else each for each, is_settled in zip(large, settled, strict=True)))

    def _rounded(self, value: Value, split: Split) -> Split | None:
        floors = [*filter(None, (self._residues.floor(each, value.rate is Rate.PIXEL) for each in split.large))]
        if len(floors) < len(split.large):
            return None
        integers, fractions = zip(*floors, strict=True)
        return Split(self._build.apply(value.op, self._plus(split.small, fractions)), integers)

    def _plus(self, small: Value, components: Sequence[Value]) -> Value:
        return self._build.apply("add", small, self._build.construct(Type(len(components)), *components))

    def _alias(self, value: Value, same: Value) -> None:
        if same in self._splits:
            self._splits[value] = self._splits[same]

    def _labelled(self, old: Value, new: Value | None) -> Value | None:
        if new and old.label:
            self._build.origin = old.origin
            self._build.label(new, old.label)
        return new
