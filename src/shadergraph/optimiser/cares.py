"""How far a reader looks: the span of a number outside which the picture no longer changes with it."""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from shadergraph.language.ir import Role, Type, Value, role_of
from shadergraph.language.shapes import FAR
from shadergraph.optimiser.intervals import ANYTHING, Intervals, Span, hull
from shadergraph.optimiser.symbols import Bound, greatest, is_endless, least, times

_TESTS = ("less", "at_most", "greater", "at_least", "step")


class Care(NamedTuple):
    span: Span
    travelled: Value | None = None
    """Set if it is read by a ray that has come this far. It can only be left out where it is far from all the ray."""
    zoom: Bound = 1.0
    """How many times larger a change in it becomes on its way to the picture, through the scales that are known."""


EVERYTHING = Care(ANYTHING)


def merged(a: Care | None, b: Care) -> Care:
    if a is None:
        return b
    return (
        Care(hull(a.span, b.span), a.travelled, greatest(a.zoom, b.zoom)) if a.travelled is b.travelled else EVERYTHING
    )


def cares_of_arguments(
    spans: Intervals, value: Value, care: Care, is_wanted: Callable[[Value], bool]
) -> Iterator[tuple[Value, Care]]:
    for index, arg in enumerate(value.args):
        if not is_wanted(arg):
            continue
        if value.op == "result":
            yield arg, care
        elif arg.type is not Type.FLOAT or value.type > Type.FLOAT:
            yield arg, EVERYTHING
        elif role_of(value) is Role.ALONG_RAY and not index:
            reach = spans.of(value.args[3]).high
            yield arg, EVERYTHING if reach == FAR else Care(Span(-inf, reach), value.args[2])
        else:
            yield (
                arg,
                Care(_span(spans, value, index, care.span), care.travelled, _zoom(spans, value, index, care.zoom)),
            )


def _zoom(spans: Intervals, value: Value, index: int, zoom: Bound) -> Bound:
    if value.op != "multiply":
        return zoom
    factor = spans.of(value.args[1 - index])
    return times(zoom, abs(factor.high)) if factor.low == factor.high and not is_endless(factor.high) else zoom


def _span(spans: Intervals, value: Value, index: int, wanted: Span) -> Span:
    low, high, _ = wanted
    match role_of(value) or value.op, index:
        case "min", _:
            return Span(low, least(high, spans.of(value.args[1 - index]).high))
        case "max", _:
            return Span(greatest(low, spans.of(value.args[1 - index]).low), high)
        case "clamp", 0:
            return Span(greatest(low, spans.of(value.args[1]).low), least(high, spans.of(value.args[2]).high))
        case ("select", _) | (Role.NO_LESS_THAN, _):
            return wanted
        case Role.SMOOTH_MIN, 0 | 1:
            return Span(low, high + greatest(spans.of(value.args[2]).high, 0.0))
        case op, _ if op in _TESTS:
            return spans.of(value.args[1 - index])
    return ANYTHING if wanted == ANYTHING else spans.needed_of(value, index, wanted)
