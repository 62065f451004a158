"""Modular arithmetic, in 32-bit floats, on multiples of a large count.

As in Payne-Hanek range reduction, the count is split into digits, and each digit's weight is reduced on its own.
"""

from math import frexp, ldexp
from typing import NamedTuple

from shadergraph.language.builder import Builder
from shadergraph.language.ir import Label, Rate, Value
from shadergraph.optimiser.polynomials import Monomial, Polynomial, Term, collected, scaled, total

_RADIX = 64.0
_WEIGHTS = (1.0, _RADIX, _RADIX**2)
_HALF_MANTISSA = 12
_WORD = 4096.0
"""An integer part is known exactly as two words in this base. The library's hashes repeat after one word."""


class IntegerPart(NamedTuple):
    """The floor of a large polynomial. It equals both `_WORD * high + low` and `expansion - excess`."""

    high: Value
    low: Value
    expansion: Polynomial
    """In counts alone."""
    excess: Value
    is_cell: bool
    """It numbers cells in space, so it may seed a hash, which any rounding would change."""


class Residues:
    """Reduces polynomials by a period. Their bases are integers: counts, or the integer parts from `floor`."""

    def __init__(self, build: Builder) -> None:
        self._build, self._zero = build, build.constant(0.0)
        self._parts: dict[Value, IntegerPart] = {}

    def value(self, polynomial: Polynomial) -> Value:
        return total(self._build, (term.value(self._build) for term in polynomial))

    def residue(self, polynomial: Polynomial, period: Monomial, is_mod: bool = False) -> Value | None:
        """A small number that differs from the polynomial by a whole number of periods, if one can be found."""
        residues = [self._residue(term, period, is_mod) for term in polynomial]
        return None if None in residues else total(self._build, filter(None, residues))

    def floor(self, polynomial: Polynomial, is_cell: bool) -> tuple[Polynomial, Value] | None:
        """Its integer part and its fraction."""
        build, apply, word = self._build, self._build.apply, self._build.constant(_WORD)
        if all(base in self._parts and scale.is_integer for base, scale in polynomial):
            return polynomial, self._zero
        whole = self.value(polynomial)
        if self._is_in_doubles(whole):
            integer, fraction = apply("floor", whole), apply("fract", whole)
            high, low = apply("floor", apply("divide", integer, word)), apply("mod", integer, word)
        elif residue := self.residue(polynomial, Monomial(1.0)):
            fraction, in_word = apply("fract", residue), self.residue(polynomial, Monomial(_WORD)) or whole
            low = self._rounded(apply("subtract", apply("mod", in_word, word), fraction))
            high = self._rounded(apply("divide", apply("subtract", whole, low), word))
            integer = apply("add", apply("multiply", high, word), low)
        else:
            return None
        expansion, excess = self._expanded(polynomial)
        is_cell |= integer in self._parts and self._parts[integer].is_cell
        self._parts[integer] = IntegerPart(high, low, expansion, build.apply("add", excess, fraction), is_cell)
        return (Term(integer, Monomial(1.0)),), fraction

    def if_small(self, polynomial: Polynomial) -> Value | None:
        """Its value, if all that is large in it cancels, as in x - floor(x)."""
        expansion, excess = self._expanded(polynomial)
        return None if expansion else self._build.apply("negate", excess)

    def _expanded(self, polynomial: Polynomial) -> tuple[Polynomial, Value]:
        """The polynomial in counts alone, and by how much that is too large."""
        terms: list[Term] = []
        excesses = []
        for base, scale in polynomial:
            part = self._parts.get(base)
            terms += scaled(part.expansion, scale) if part else [Term(base, scale)]
            excesses += [Term(part.excess, scale)] if part else []
        return collected(terms), self.value(tuple(excesses))

    def _residue(self, term: Term, period: Monomial, is_mod: bool) -> Value | None:
        build, apply = self._build, self._build.apply
        turns, part, length = term.scale.times(period.inverse), self._parts.get(term.base), period.value(build)
        if turns.is_integer:
            return self._zero
        if not part:
            reduced = self._turns(Term(term.base, turns))
            if reduced.op == "dot" and length.op == "constant":  # Its weights are constants, and take the factor.
                return apply("dot", reduced.args[0], apply("multiply", reduced.args[1], length))
            return apply("multiply", reduced, length)
        if part.excess is self._zero and all(each.scale.is_integer for each in scaled(part.expansion, turns)):
            return self._zero
        if turns.times(Monomial(_WORD)).is_integer:
            return apply("multiply", apply("fract", Term(part.low, turns).value(build)), length)
        if is_mod and term.scale.is_integer:
            congruent = apply(
                "add", apply("multiply", apply("mod", part.high, length), build.constant(_WORD)), part.low
            )
            return Term(apply("mod", congruent, length), term.scale).value(build)
        residue = None if part.is_cell else self.residue(scaled(part.expansion, term.scale), period)
        return residue and apply("subtract", residue, Term(part.excess, term.scale).value(build))

    def _turns(self, term: Term) -> Value:
        """A multiple of a count, less a whole number that leaves it small."""
        build, apply, (count, (coefficient, powers)) = self._build, self._build.apply, term
        if self._is_in_doubles(whole := term.value(build)):
            return apply("fract", whole)
        if not powers:
            weights = (coefficient * each - round(coefficient * each) for each in _WEIGHTS)
            return apply("dot", self._digits(count), build.constant(*weights))
        # The product with a short head is exact for the numbers that people type, and rounds alike for every digit.
        mantissa, exponent = frexp(coefficient)
        head = ldexp(round(ldexp(mantissa, _HALF_MANTISSA)), exponent - _HALF_MANTISSA)
        heads = apply(
            "multiply", Monomial(1.0, powers).value(build), build.constant(*(head * each for each in _WEIGHTS))
        )
        tail = Term(count, Monomial(coefficient - head, powers)).value(build)
        return apply("add", apply("dot", self._digits(count), apply("fract", heads)), apply("fract", tail))

    def _digits(self, count: Value) -> Value:
        """From the lowest. The highest takes all that is left."""
        build, apply = self._build, self._build.apply
        shifted = apply("floor", apply("multiply", count, build.constant(*(1 / each for each in _WEIGHTS))))
        carried = apply("multiply", build.swizzle(shifted, (1, 2, 2)), build.constant(_RADIX, _RADIX, 0.0))
        digits = apply("subtract", shifted, carried)
        build.label(digits, Label("lap_digits", is_output=False))
        return digits

    def _rounded(self, value: Value) -> Value:
        return self._build.apply("floor", self._build.apply("add", value, self._build.constant(0.5)))

    def _is_in_doubles(self, value: Value) -> bool:
        return self._build.hoists and value.rate < Rate.PIXEL and len(value.free) <= 1
