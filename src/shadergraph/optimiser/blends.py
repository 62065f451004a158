"""Works out whether a step is a blend: one that a far shape goes through without a trace."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from shadergraph.compiler.inlining import Inliner, with_roles
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Function, Role, Type, Value, role_of, walk
from shadergraph.optimiser.cares import Care, cares_of_arguments, merged
from shadergraph.optimiser.intervals import ANYTHING, Intervals, Span, exactly
from shadergraph.optimiser.knowledge import Known
from shadergraph.optimiser.symbols import greatest, is_endless, is_positive, value_of

_ANY_FINITE = Span(-1e15, 1e15)


class Blend(NamedTuple):
    """Both are functions of the step's parameters after the two shapes."""

    pull: Function
    """The k of its smooth minimum, or 0."""
    width: Function
    """The gap between two distances from which the farther shape makes no difference, to the colour either."""


def blend_of(build: Builder, step: Function) -> Blend | None:
    a, a_color, b, b_color, *others = step.parameters
    distance, color = Inliner(build, with_roles(step.results, Role.SMOOTH_MIN)).inline(step.results)
    is_smooth = role_of(distance) is Role.SMOOTH_MIN
    parts = distance.args[0].args if is_smooth else distance.args
    if not (is_smooth or distance.op == "min") or {*parts[:2]} != {a, b}:
        return None
    if color.op != "mix" or color.args[:2] != (a_color, b_color) or color.args[2].free & {a_color, b_color}:
        return None
    if is_smooth and not parts[2].free.issubset(others):
        return None

    share, numbers = color.args[2], [each for each in others if each.type >= Type.FLOAT]
    finite = {each: [_ANY_FINITE] * each.type for each in numbers}
    is_known = Known(lambda value: value.free.issubset(others))
    pull = build.apply("max", parts[2], build.constant(0.0)) if is_smooth else build.constant(0.0)
    widths = []
    for near, far, alone in ((a, b, 0.0), (b, a, 1.0)):
        apart = Intervals(build, finite | {near: [_ANY_FINITE], far: [exactly(inf)]})
        if any(apart.of(share, each) != exactly(alone) for each in range(share.type)):
            return None
        if _widens(build, near, far, share, numbers):
            return None
        spans = Intervals(build, {near: [Span(-inf, 0.0)]}, is_known, Intervals(build, finite))
        widths += [spans.of(pull).high, _care_of(far, share, spans).high]
    if is_endless(width := greatest(*widths)):
        return None
    return Blend(*(build.function("", others, [each]) for each in (pull, value_of(build, width))))


def _widens(build: Builder, near: Value, far: Value, share: Value, numbers: Sequence[Value]) -> bool:
    """Whether the width, which is taken on the nearer shape's edge, is more a long way outside it."""
    settings = {each: [exactly(0.5)] * each.type for each in numbers}
    on_edge, outside = (
        _care_of(far, share, Intervals(build, settings | {near: [Span(-inf, distance)]})).high - distance
        for distance in (0.0, 1e3)
    )
    return not is_positive(on_edge - outside + 1e-6)


def _care_of(variable: Value, root: Value, spans: Intervals) -> Span:
    cares = {root: Care(ANYTHING)}
    for value in reversed(walk([root], skip=lambda each: variable not in each.free)):
        for arg, care in cares_of_arguments(spans, value, cares[value], lambda each: variable in each.free):
            cares[arg] = merged(cares.get(arg), care)
    return cares[variable].span
