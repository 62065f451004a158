"""A lower bound on how thick a shape's thinnest part is, from the structure of its signed distance."""

from collections.abc import Callable, Iterator
from math import inf, prod
from typing import NamedTuple

from shadergraph.compiler.inlining import Expansion, Inliner, first_excess, with_roles
from shadergraph.language.builder import Builder
from shadergraph.language.derivatives import worked_out
from shadergraph.language.ir import Counting, Function, Rate, Role, Value, role_of
from shadergraph.optimiser.intervals import Intervals
from shadergraph.optimiser.symbols import Bound, is_endless, is_positive, least, times
from shadergraph.problems import Address

_PROMISE = "no_thinner_than"
_UNSIGNED = ("length", "sqrt", "abs")

_Part = tuple[Value, Bound, Bound]
"""A distance, and the factor and the offset that turn its depth into the whole shape's."""


class Depth(NamedTuple):
    least: Bound
    """The depth that each part of a shape reaches. It may be -inf."""
    parts: int = 1


class _TrustingInliner(Inliner):
    """Puts a band of the promised thickness in place of each shape that promises one."""

    def _call(self, function: Function, args: tuple[Value, ...], caller: Address | None) -> Expansion:
        if function.name != _PROMISE:
            return (yield from super()._call(function, args, caller))
        return [worked_out(self._build, "abs(distance) - 0.5 * thickness", distance=args[0], thickness=args[1])]


def least_depth(build: Builder, distance: Value, is_known: Callable[[Value], bool]) -> Depth:
    """It is written in terms of the values that are known."""
    if first_excess([distance]):
        return Depth(-inf)
    [opened] = _TrustingInliner(build, with_roles([distance], Role.SMOOTH_MIN)).inline([distance])
    spans = Intervals(build, {}, is_known, Intervals(build, {}))
    pending: list[_Part] = [(opened, 1.0, 0.0)]
    seen, depths, count = set(pending), [], 0
    while pending:
        value, factor, offset = pending.pop()
        if value.rate < Rate.PIXEL:
            continue  # It has no edge.
        if value.op in _UNSIGNED:
            depths.append(offset)
            count += prod(len(each.data.rounds) for each in value.free if isinstance(each.data, Counting))
        elif parts := [*_parts(spans, value, factor, offset)]:
            pending += [each for each in parts if each not in seen]
            seen.update(parts)
        else:
            return Depth(-inf)
    return Depth(least(*depths), count)


def _parts(spans: Intervals, value: Value, factor: Bound, offset: Bound) -> Iterator[_Part]:
    """Those that the value joins, grows or scales."""
    args = value.args
    match role_of(value) or value.op:
        case "min" | "select":
            yield from ((each, factor, offset) for each in args[-2:])
        case Role.SMOOTH_MIN:
            yield from ((each, factor, offset) for each in args[0].args[:2])
        case "result" if args[0].op == "loop":
            loop, size = args[0], len(args[0].data.state)
            first, following = loop.args[value.data], loop.args[size + 1 + value.data]
            if role_of(following) is Role.SMOOTH_MIN and following.args[0].args[0] is loop.data.state[value.data]:
                yield from ((each, factor, offset) for each in (first, following.args[0].args[1]))
        case "subtract" if not is_endless(low := spans.of(args[1]).low) and args[0].rate is Rate.PIXEL:
            yield args[0], factor, offset + times(low, factor)
        case "add" if not is_endless(high := spans.of(args[1]).high) and args[0].rate is Rate.PIXEL:
            yield args[0], factor, offset - times(high, factor)
        case "multiply":
            for shape, zoom in (args, args[::-1]):
                if zoom.free.isdisjoint((spans.build.position, spans.build.point)) and is_positive(spans.of(zoom).low):
                    yield shape, times(factor, spans.of(zoom).low), offset
                    return
