"""Replaces the taps that estimate a field's gradient by one reading of the field, differentiated."""

from collections.abc import Sequence

from shadergraph.compiler.inlining import Inliner, with_roles
from shadergraph.language.builder import Builder
from shadergraph.language.costs import cost
from shadergraph.language.ir import Rate, Role, Type, Value, reached, role_of, walk
from shadergraph.optimiser.gradients import Gradient, needed
from shadergraph.optimiser.rewriting import Rewriter

_MOST_READINGS = 1.8
"""What a gradient may cost. For a ray that misses, a software renderer runs all of it, but only the first tap."""
_AROUND_THE_TAPS, _USUAL_ROUNDS = 30, 8
"""What their loop costs, in additions, and how often a loop inside the field is taken to run."""
_MOST_GROWTH = 0.3
"""The share by which an export may grow."""
_APART = 1e-30
"""A nudge that moves nothing. Work shared with another reading of the same point would leave its branches."""


def differentiated(build: Builder, root: Value) -> Value:
    def edit(value: Value, rewrite: Rewriter) -> list[Value] | None:
        gradient = _instead_of(build, rewrite.remade(value), root) if _tap_of(value) else None
        return [gradient] if gradient else None

    rewrite = Rewriter(build, edit=edit, stays=lambda value: value.rate < Rate.PIXEL)
    return rewrite(root) if with_roles([root], Role.WITH_TAP) else root


def _tap_of(loop: Value) -> Sequence[Value] | None:
    """The arguments of its tap, if it is a loop that does nothing but add up taps around one point."""
    if loop.op != "loop" or len(loop.data.state) != 1 or role_of(loop.args[2]) is not Role.WITH_TAP:
        return None
    rise, _, _, place, _ = args = loop.args[2].args[0].args
    return args if rise in loop.data.state and role_of(place) is Role.NUDGED else None


def _instead_of(build: Builder, loop: Value, root: Value) -> Value | None:
    if not (tap := _tap_of(loop)):
        return None
    _, _, reading, place, ignores_cliffs = tap
    point, other = (build.variable(Type.VEC3, "point") for _ in range(2))
    number = _opened(build, reading, place, point, loop)
    slope = Gradient(build, number, point)
    if not number.free <= loop.free | {point} or (ignores_cliffs is not build.truth(True) and slope.may_jump):
        return None
    if not (gradient := slope.at(other)):
        return None
    if _work(gradient, other) > _MOST_READINGS * _work(number, point) + _AROUND_THE_TAPS:
        return None
    if not build.hoists and _growth(root, loop, needed(gradient, other)) > _MOST_GROWTH:
        return None
    nudge, build.origin = place.args[0], place.origin
    [middle] = build.call(nudge.data, [nudge.args[0], build.constant(_APART, _APART, _APART)])
    return Rewriter(build, {other: middle}, stays=lambda value: other not in value.free)(gradient)


def _opened(build: Builder, reading: Value, place: Value, point: Value, loop: Value) -> Value:
    """The reading at the point, with the code of the functions that it calls written out."""
    inliner = Inliner(build, with_roles([reading], Role.SMOOTH_MIN))

    def edit(value: Value, rewrite: Rewriter) -> list[Value] | None:
        build.origin = value.origin
        return inliner.called(value.data, tuple(map(rewrite, value.args))) if value.op == "call" else None

    rewrite = Rewriter(build, {place: point}, edit, stays=lambda value: value.free <= loop.free)
    return rewrite(reading)


def _work(root: Value, point: Value) -> float:
    """What a pixel pays for it at each new point."""
    paid = (value for value in needed(root, point) if value.rate is Rate.PIXEL)
    return sum(cost(value) * (1 if value.free <= root.free else _USUAL_ROUNDS) for value in paid)


def _growth(root: Value, loop: Value, instead: Sequence[Value]) -> float:
    """The share of the program's operations that is added, if these stand for the loop."""
    taps = walk(loop.args, skip=lambda value: value.free <= loop.free)
    added, spared, before = (sum(bool(value.args) for value in each) for each in (instead, taps, reached([root])))
    return (added - spared) / before
