"""Sums of products of scalar IR values, with their coefficients kept in doubles so that like terms cancel."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from math import pi
from typing import NamedTuple

from shadergraph.compiler.inlining import Inliner
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Type, Value, reached

Powers = tuple[tuple[Value, int], ...]
_TOLERANCE, _MAX_DEPTH, _MAX_REPEATED = 1e-13, 12, 32
_SCALINGS = {"negate": -1.0, "radians": pi / 180, "degrees": 180 / pi}
_KEEP_INTEGERS = ("add", "subtract", "multiply", "negate", "abs", "min", "max", "swizzle", "construct")


class Monomial(NamedTuple):
    coefficient: float
    powers: Powers = ()

    def times(self, other: "Monomial") -> "Monomial":
        powers = Counter(dict(self.powers))
        powers.update(dict(other.powers))
        kept = sorted((each for each in powers.items() if each[1]), key=lambda each: each[0].serial)
        return Monomial(self.coefficient * other.coefficient, tuple(kept))

    @property
    def inverse(self) -> "Monomial":
        return Monomial(1 / self.coefficient, tuple((factor, -power) for factor, power in self.powers))

    @property
    def is_integer(self) -> bool:
        """Whether it is known to be one, whatever its factors come to."""
        is_round = abs(self.coefficient - round(self.coefficient)) <= _TOLERANCE * abs(self.coefficient)
        return is_round and all(power > 0 and _is_integer(factor) for factor, power in self.powers)

    def value(self, build: Builder) -> Value:
        product = build.constant(1.0)
        for factor, power in sorted(self.powers, key=lambda each: each[1] < 0):
            for _ in range(abs(power)):
                product = build.apply("multiply" if power > 0 else "divide", product, factor)
        return build.apply("multiply", product, build.constant(self.coefficient))


class Term(NamedTuple):
    base: Value
    scale: Monomial

    def value(self, build: Builder) -> Value:
        return build.apply("multiply", self.base, self.scale.value(build))


Polynomial = tuple[Term, ...]
"""It is linear in its terms' bases."""


def collected(terms: Iterable[Term]) -> Polynomial:
    """The sum of the terms, with like ones merged and without those that cancel."""
    sums: dict[tuple[Value, Powers], float] = {}
    for base, (coefficient, powers) in terms:
        merged = sums.get((base, powers), 0.0) + coefficient
        sums[base, powers] = merged if abs(merged) > _TOLERANCE * abs(coefficient) else 0.0
    return tuple(Term(base, Monomial(merged, powers)) for (base, powers), merged in sums.items() if merged)


def scaled(polynomial: Polynomial, by: Monomial) -> Polynomial:
    return collected(Term(base, scale.times(by)) for base, scale in polynomial)


def selected(build: Builder, condition: Value, yes: Polynomial, no: Polynomial) -> Polynomial:
    """The choice goes inside each term's factor, as a factor of the other side may be NaN."""

    def only_on(side: int, term: Term) -> Term:
        factor = Monomial(1.0, term.scale.powers).value(build)
        chosen = build.select(condition, *(factor, build.constant(0.0))[::side])
        return Term(term.base, Monomial(term.scale.coefficient, ((chosen, 1),)))

    firsts = [term if term in no else only_on(1, term) for term in yes]
    return collected([*firsts, *(only_on(-1, term) for term in no if term not in yes)])


def total(build: Builder, values: Iterable[Value]) -> Value:
    return reduce(lambda a, b: build.apply("add", a, b), values, build.constant(0.0))


def factorised(build: Builder, value: Value, component: int, depth: int = _MAX_DEPTH) -> Monomial:
    """One component of a value, as a product."""
    component = component if value.type > Type.FLOAT else 0
    if value.op == "constant" and abs(value.data[component]) < 1e30:
        return Monomial(value.data[component])
    if depth and (source := _source(build, value, component)):
        return factorised(build, *source, depth - 1)
    if depth and value.op in ("multiply", "divide", *_SCALINGS):
        first, *others = (factorised(build, arg, component, depth - 1) for arg in value.args)
        second = others[0] if others else Monomial(_SCALINGS[value.op])
        if value.op != "divide" or second.coefficient:
            return first.times(second.inverse if value.op == "divide" else second)
    return Monomial(1.0, ((build.swizzle(value, (component,)), 1),))


def _source(build: Builder, value: Value, component: int) -> tuple[Value, int] | None:
    """The value and the component that this component only hands on."""
    if value.op == "swizzle":
        return value.args[0], value.data[component]
    if value.op == "construct":
        sources = [(part, index) for part in value.args for index in range(part.type)]
        return sources[component % len(sources)]
    if value.op == "result" and (call := value.args[0]).op == "call" and _is_a_product(call.data.results[value.data]):
        return Inliner(build).called(call.data, call.args)[value.data], component
    return None


def _is_a_product(result: Value) -> bool:
    """Whether a function's result is one, with so little code that it can be written out again."""
    sides = result.args if result.op == "select" else [result]
    return any(each.op in ("multiply", "divide") for each in sides) and len(reached([result])) <= _MAX_REPEATED


def _is_integer(value: Value, depth: int = _MAX_DEPTH // 2) -> bool:
    if value.op == "constant":
        return all(each % 1 == 0 for each in value.data)
    if value.op in _KEEP_INTEGERS:
        return depth > 0 and all(_is_integer(arg, depth - 1) for arg in value.args)
    return value.op in ("floor", "ceil", "sign", "step")
