"""Where in space a distance can be small. It is worked out backwards, from the distance to the coordinates."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial, reduce
from itertools import combinations
from math import inf
from typing import NamedTuple, Protocol

import numpy as np

from shadergraph.language.builder import Builder
from shadergraph.language.ir import Rate, Role, Type, Value, role_of, walk
from shadergraph.language.shapes import FAR
from shadergraph.optimiser.chains import Chain, Link
from shadergraph.optimiser.intervals import ANYTHING, Box, Intervals, Slope, Span, added, hull, negated, scaled
from shadergraph.optimiser.symbols import (
    Bound,
    Symbol,
    chosen,
    greatest,
    if_tiny,
    inverse,
    is_endless,
    least,
    norm,
    times,
)

_MOST_STEPS, _DEEPEST = 600, 80
"""A shape whose code takes more is left without bounds."""
_MOST_FOLDS = 3
_LEAST, _GREATEST = (partial(pick.reduce, axis=-2, keepdims=True) for pick in (np.fmin, np.fmax))


class Ball(NamedTuple):
    center: Sequence[Bound]
    radius: Bound


class Region(NamedTuple):
    """The points whose dot product with each slope lies in that slope's span, and that are inside the ball."""

    slabs: Mapping[Slope, Span] = {}
    ball: Ball | None = None


EVERYWHERE = Region()


class IntervalSource(Protocol):
    build: Builder

    def intervals(self, is_known: Callable[[Value], bool], seeds: Mapping[Value, Sequence[Span]]) -> Intervals: ...


def coordinates_of(build: Builder, place: Value) -> list[Value]:
    """The parts of a place that change from pixel to pixel, side by side."""
    parts = [each for each in (place.args if place.op == "construct" else [place]) if each.rate is Rate.PIXEL]
    for index, part in enumerate(parts):
        # Constants are gathered as they fold, so later values may read what lies behind this one instead.
        while part.op in ("add", "subtract", "multiply") and part.args[1].op == "constant":
            if part.args[0].type is not part.type:
                break
            parts[index] = part = part.args[0]
    return list(dict.fromkeys(parts))


class Regions:
    def __init__(
        self, knowledge: IntervalSource, is_known: Callable[[Value], bool], place: Value, chains: Mapping[Value, Chain]
    ) -> None:
        self._build, self._chains = knowledge.build, chains
        parts = coordinates_of(self._build, place)
        self.size = sum(part.type for part in parts)
        self.point = self._build.construct(Type(self.size), *parts) if parts else place
        """The coordinates, as one vector."""
        self._axes = [tuple(float(axis == other) for other in range(self.size)) for axis in range(self.size)]
        along = iter(self._axes)
        seeds = {part: [Span(0.0, 0.0, next(along)) for _ in range(part.type)] for part in parts}
        seeds |= {
            self._build.swizzle(part, (index,)): [span]
            for part, spans in seeds.items()
            for index, span in enumerate(spans)
        }
        self.spans = knowledge.intervals(is_known, seeds)
        self._spans_on = cache(
            lambda sides: knowledge.intervals(is_known, seeds | {fold: [side] for fold, side in sides})
        )
        self._sides: tuple[tuple[Value, Span], ...] = ()
        """The side of each fold that is being looked at."""
        self._steps = 0
        self._boundless: set[Chain] = set()

    def near(self, distance: Value, reach: Bound) -> Region:
        """A region outside which the distance is more than the reach."""
        self._steps = 0
        return self._unfolded(distance, reach, 0)

    def around(self, chain: Chain, reach: Bound) -> Box:
        """A box outside which the chain's distance is more than the reach."""
        return self.box(self._around(chain, reach, 0))

    def pull(self, chain: Chain) -> Bound:
        """The most that the chain's distance lies under its nearest shape's, which is when all are equally near."""
        share = reduce(lambda share, _: share + (1 - share) ** 2 / 4, range(chain.length - 1), 0.0)
        widths = (chain.measure(self._build, chain.blend.pull, link) for link in unlike(chain.links))
        return share * greatest(*(self._over_rounds(self.spans.of(each).flat).high for each in widths))

    def box(self, region: Region) -> Box:
        box = [ANYTHING] * self.size
        for slope, span in region.slabs.items():
            if len(axes := [axis for axis, each in enumerate(slope) if each != 0]) == 1:
                box[axes[0]] = _common(box[axes[0]], scaled(span, inverse(slope[axes[0]])))
        if not all(each.is_bounded for each in box):
            box = [*map(_common, box, _turned_box({k: v for k, v in region.slabs.items() if v.is_bounded}, self.size))]
        return box

    def ball(self, region: Region) -> Ball | None:
        if region.ball:
            return region.ball
        box = self.box(region)
        is_bounded = box and all(each.is_bounded for each in box)
        return Ball([each.middle for each in box], norm(each.half for each in box)) if is_bounded else None

    def _unfolded(self, distance: Value, reach: Bound, depth: int) -> Region:
        """Folded space, as in a mirror, is flat on each side of the fold. So the sides are bounded one at a time."""
        steps, spans, sides = self._steps, self.spans, self._sides
        region = self._where(distance, 0, Span(-inf, reach), depth)
        is_bounded = region.ball or all(each.is_bounded for each in self.box(region))
        if is_bounded or len(sides) == _MOST_FOLDS or not (fold := self._first_fold(distance)):
            return region
        *pair, k = fold.args[0].args
        rounding, regions = Span(-0.25 * greatest(spans.of(k).flat.high, 0.0), 0.0), []
        for each in pair:
            self._steps, self._sides = steps, (*sides, (fold, added(spans.of(each), rounding)))
            self.spans = self._spans_on(self._sides)
            regions.append(self._unfolded(distance, reach, depth))
        self.spans, self._sides = spans, sides
        return self._either(regions)

    def _first_fold(self, distance: Value) -> Value | None:
        """A smooth minimum of two slopes. Those in a chain are left to its links."""
        for value in walk([distance], self._chains.__contains__, Rate.PIXEL):
            is_open = value.op == "result" and role_of(value) is Role.SMOOTH_MIN and value not in dict(self._sides)
            if is_open and all(self.spans.of(each).slope for each in value.args[0].args[:2]):
                return value
        return None

    def _where(self, value: Value, component: int, wanted: Span, depth: int) -> Region:
        """A region outside which the component is outside the wanted span."""
        self._steps += 1
        if wanted == ANYTHING or value.rate < Rate.PIXEL or self._steps > _MOST_STEPS or depth > _DEEPEST:
            return EVERYWHERE
        component %= max(value.type, 1)
        low, high, _ = wanted
        where, args = partial(self._where, depth=depth + 1), value.args
        if value.op == "result" and value.data == 0 and args[0] in self._chains:
            return self._around(self._chains[args[0]], high, depth)
        span = self.spans.of(value, component)
        if span.slope:
            return Region({span.slope: added(wanted, negated(span._replace(slope=())))})
        match role_of(value) or value.op:
            case "swizzle":
                return where(args[0], value.data[component], wanted)
            case "construct":
                sources = [(arg, index) for arg in args for index in range(arg.type)]
                return where(*sources[component % len(sources)], wanted)
            case "min" | "max":
                below, above = Span(-inf, high), Span(low, inf)
                by_one, by_both = (below, above) if value.op == "min" else (above, below)
                either = self._either(where(arg, component, by_one) for arg in args)
                return _both([either, *(where(arg, component, by_both) for arg in args)])
            case Role.SMOOTH_MIN:
                a, b, k = args[0].args
                widened = Span(-inf, high + 0.25 * greatest(self.spans.of(k).flat.high, 0.0))
                either = self._either(where(each, 0, widened) for each in (a, b))
                return _both([either, *(where(each, 0, Span(low, inf)) for each in (a, b))])
            case Role.NO_LESS_THAN:
                return where(args[0].args[1], 0, Span(-inf, high))
            case "select":
                return self._chosen(args[0], *(where(arg, component, wanted) for arg in args[1:]))
            case "length" | "dot" if args[0] is args[-1]:
                size = self.spans.needed_of(value, 0, wanted)
                parts = [where(args[0], index, size) for index in range(args[0].type)]
                return _both([Region(ball=self._ball(args[0], size.high)), *parts])
        return _both(
            where(arg, component, self.spans.needed_of(value, index, wanted, component))
            for index, arg in enumerate(args[: 2 - (args[:1] == args[1:])])
            if arg.rate is Rate.PIXEL and arg.type >= Type.FLOAT
        )

    def _ball(self, offset: Value, radius: Bound) -> Ball | None:
        """Where an offset that is the coordinates, scaled and shifted, is shorter than the radius."""
        spans = [self.spans.of(offset, index) for index in range(offset.type)]
        zoom = spans[0].slope[0] if spans[0].slope else 0.0
        if [each.slope for each in spans] != [tuple(times(zoom, each) for each in axis) for axis in self._axes]:
            return None
        if zoom == 0 or is_endless(radius) or not all(each.is_bounded for each in spans):
            return None
        shrink = inverse(zoom)
        return Ball([-each.middle * shrink for each in spans], (radius + norm(e.half for e in spans)) * abs(shrink))

    def _around(self, chain: Chain, reach: Bound, depth: int) -> Region:
        if is_endless(reach) or chain in self._boundless:
            return EVERYWHERE
        reach += self.pull(chain)
        steps = self._steps

        def box_of(link: Link) -> Region:
            self._steps = steps
            box = self.box(self._unfolded(link.distance, reach, depth + _DEEPEST // 8))
            return self.boxed([self._over_rounds(each) for each in box] if link.counter else box)

        region = self._either(map(box_of, chain.links))
        self._steps = steps + _MOST_STEPS // 20
        if not region.slabs:
            self._boundless.add(chain)
        return region

    def _over_rounds(self, span: Span) -> Span:
        """Where a span that changes from round to round stays. Only the CPU can go through the rounds."""
        ends = []
        for bound, extreme, end in ((span.low, _LEAST, -inf), (span.high, _GREATEST, inf)):
            if not isinstance(bound, Symbol) or not bound.base.free:
                ends.append(bound)
            elif self._build.hoists and len(bound.base.free) == 1:
                ends.append(Symbol(self._build.across(Type.FLOAT, extreme, bound.value), self._build))
            else:
                ends.append(end)
        return Span(ends[0], ends[1])

    def boxed(self, box: Box) -> Region:
        return Region({axis: span for axis, span in zip(self._axes, box, strict=True) if span != ANYTHING})

    def _either(self, regions: Iterable[Region]) -> Region:
        found = []
        for region in regions:
            if not region.slabs:
                return EVERYWHERE
            found.append(region)
        if all(each.slabs.keys() == found[0].slabs.keys() for each in found):
            return Region({slope: hull(*(each.slabs[slope] for each in found)) for slope in found[0].slabs})
        return self.boxed([hull(*spans) for spans in zip(*map(self.box, found), strict=True)])

    def _chosen(self, test: Value, yes: Region, no: Region) -> Region:
        if not self.spans.is_known(test):
            return self._either([yes, no])
        pick = partial(chosen, Symbol(test, self._build))
        if yes.slabs.keys() != no.slabs.keys():
            yes, no = (each._replace(slabs=self.boxed(self.box(each)).slabs) for each in (yes, no))
        pairs = {slope: [each.slabs.get(slope, ANYTHING) for each in (yes, no)] for slope in {**yes.slabs, **no.slabs}}
        region = Region({slope: Span(pick(a.low, b.low), pick(a.high, b.high)) for slope, (a, b) in pairs.items()})
        if (one := self.ball(yes)) and (other := self.ball(no)):
            return region._replace(ball=Ball([*map(pick, one.center, other.center)], pick(one.radius, other.radius)))
        return region


def unlike(links: Iterable[Link]) -> Iterable[Link]:
    """One link for each set of settings."""
    return {link.settings: link for link in links}.values()


def _common(a: Span, b: Span) -> Span:
    return b if a is ANYTHING else Span(greatest(a.low, b.low), least(a.high, b.high))


def _both(regions: Iterable[Region]) -> Region:
    slabs: dict[Slope, Span] = {}
    ball = None
    for region in regions:
        ball = ball or region.ball
        for slope, span in region.slabs.items():
            if (opposite := tuple(-each for each in slope)) in slabs:
                slope, span = opposite, negated(span)
            slabs[slope] = _common(slabs[slope], span) if slope in slabs else span
    return Region(slabs, ball)


def _turned_box(slabs: Mapping[Slope, Span], size: int) -> Box:
    """The box around slabs that lie askew, by Cramer's rule."""
    axes = [axis for axis in range(size) if any(slope[axis] != 0 for slope in slabs)]
    box = [ANYTHING] * size
    for slopes in combinations(slabs, len(axes)) if len(axes) > 1 else ():
        rows = [[slope[axis] for axis in axes] for slope in slopes]
        if (volume := _determinant(rows)) == 0:
            continue
        slack, shrink = if_tiny(volume, FAR, 0.0), inverse(volume)
        for column, axis in enumerate(axes):
            weights = [_cofactor(rows, row, column) * shrink for row in range(len(rows))]
            box[axis] = reduce(added, map(scaled, (slabs[each] for each in slopes), weights), Span(-slack, slack))
        break
    return box


def _determinant(rows: Sequence[Sequence[Bound]]) -> Bound:
    return sum((each * _cofactor(rows, 0, column) for column, each in enumerate(rows[0])), 0.0) if rows else 1.0


def _cofactor(rows: Sequence[Sequence[Bound]], row: int, column: int) -> Bound:
    minor = _determinant([[*each[:column], *each[column + 1 :]] for index, each in enumerate(rows) if index != row])
    return -minor if (row + column) % 2 else minor
