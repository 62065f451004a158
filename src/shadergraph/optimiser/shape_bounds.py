"""Answers a body's questions about where a shape lies, with the interval analysis that culling uses."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial, reduce
from itertools import islice, product
from math import inf

from shadergraph.compiler.inlining import Expansion, Inliner, first_excess, with_roles
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Function, Rate, Role, Type, Value, reached, role_of, walk
from shadergraph.language.items import number
from shadergraph.language.shapes import FAR, located, sample
from shadergraph.optimiser.chains import Chain, find_chains
from shadergraph.optimiser.intervals import ANYTHING, Box, Intervals, Span, hull, scaled
from shadergraph.optimiser.knowledge import Known
from shadergraph.optimiser.regions import EVERYWHERE, Ball, Region, Regions
from shadergraph.optimiser.rewriting import Rewriter
from shadergraph.optimiser.symbols import Bound, Symbol, bound_of, greatest, least, norm, times, value_of, vector_of
from shadergraph.optimiser.thickness import Depth, least_depth
from shadergraph.problems import Address

_MAX_PARTS, _MAX_CLUSTERED = 16, 64
"""A shape with more parts is one cluster, which is bounded over all time so that an export has little to work out.
Past the second number, its loops are not gone through round by round."""
_ROLES = (Role.STEP, Role.SMOOTH_MIN, Role.NO_LESS_THAN)
_PROMISE = "lies_within"
_PROBE_DISTANCE = 200.0
"""In diagonals of the shape's box. From there, parallax hides less than a thousandth of one."""

_Part = tuple[Value, Bound]
"""A distance, and the level below which it is a part of the shape."""


class IntervalBounder:
    """The `Bounder` of a real shader."""

    def __init__(self, time: Value) -> None:
        self._time = time
        self._depths: dict[Value, list[Depth]] = {}
        self._volumes: dict[Value, tuple[tuple[Value, ...], tuple[Value, ...]]] = {}

    def box(self, build: Builder, distance: Value) -> tuple[Value, ...]:
        return self._box_and_spheres(build, distance)[0]

    def spheres(self, build: Builder, distance: Value) -> tuple[Value, ...]:
        return self._box_and_spheres(build, distance)[1]

    def support(self, build: Builder, distance: Value, direction: Value, is_conservative: bool) -> Value:
        return _Analysis(build, distance, self._time, knows_copy=True).support(direction, is_conservative)

    def least_support(self, build: Builder, distance: Value, direction: Value) -> Value:
        if build.hoists:
            return build.constant(-FAR)
        origin = build.origin
        [direction] = Inliner(build).inline([direction])
        build.origin = origin
        analysis = _Analysis(build, distance, self._time, knows_copy=False, is_lasting=True)
        return build.constant(analysis.least_support(direction))

    def is_shallower(self, build: Builder, distance: Value, depth: Value) -> Value:
        known = (value_of(build, each.least) for each in self._least_depths(build, distance) if each.least != -inf)
        return reduce(
            partial(build.apply, "and"), (build.apply("less", each, depth) for each in known), build.truth(True)
        )

    def part_count(self, build: Builder, distance: Value) -> int:
        return self._least_depths(build, distance)[0].parts

    def _least_depths(self, build: Builder, distance: Value) -> list[Depth]:
        """The present one, and if that changes, the least of all time, with which a test can fold away."""
        if distance not in self._depths:
            origin, steady = build.origin, _steady(self._time)
            depths = self._depths[distance] = [least_depth(build, distance, _is_uniform)]
            if isinstance(now := depths[0].least, Symbol) and not steady(now.base):
                depths.append(least_depth(build, distance, steady))
            build.origin = origin
        return self._depths[distance]

    def constant(self, build: Builder, value: Value) -> Value | None:
        if value.free or any(each.op == "input" for each in reached([value])):
            return None
        origin = build.origin
        [folded] = Inliner(build).inline([value])
        build.origin = origin
        return folded if folded.op == "constant" else None

    def _box_and_spheres(self, build: Builder, distance: Value) -> tuple[tuple[Value, ...], tuple[Value, ...]]:
        if distance not in self._volumes:
            found = _Analysis(build, distance, self._time, knows_copy=False)
            corners = (
                vector_of(build, [each.low for each in found.box]),
                vector_of(build, [each.high for each in found.box]),
            )
            spheres = dict.fromkeys(vector_of(build, [*each.center, each.radius]) for each in found.balls)
            self._volumes[distance] = corners, tuple(spheres)
        return self._volumes[distance]


class _IntervalSource:
    def __init__(self, build: Builder) -> None:
        self.build, self._numeric = build, Intervals(build, {})

    def intervals(self, is_known: Callable[[Value], bool], seeds: Mapping[Value, Sequence[Span]]) -> Intervals:
        return Intervals(self.build, seeds, is_known, self._numeric)


class _TrustingInliner(Inliner):
    """Puts the simpler shape of each `lies_within` promise in place of the real one."""

    def _call(self, function: Function, args: tuple[Value, ...], caller: Address | None) -> Expansion:
        return [args[1]] if function.name == _PROMISE else (yield from super()._call(function, args, caller))


class _Analysis:
    def __init__(
        self, build: Builder, distance: Value, time: Value, knows_copy: bool, is_lasting: bool = False
    ) -> None:
        origin, source = build.origin, _IntervalSource(build)
        self.build, self._distance = build, build.variable(Type.FLOAT, "") if first_excess([distance]) else distance
        [self._plain] = Inliner(build).inline([self._distance])
        self._place = build.variable(Type.VEC3 if build.point in self._plain.free else Type.VEC2, "p")
        # Bounds may read only what is the same for a whole frame, so an input stands in for the copy.
        self._copy = build.input(Type.VEC3, "present copy") if knows_copy else build.copy
        self._chains: dict[Value, Chain] = {}
        self._regions = Regions(source, _is_uniform, self._place, self._chains)

        root = self._at(self._distance, self._place)
        root = self._with_chains(*_TrustingInliner(build, with_roles([root], *_ROLES)).inline([root]))
        parts = [*islice(self._parts(root, 0.0), _MAX_CLUSTERED + 1)]
        self._is_cluster = len(parts) > _MAX_PARTS
        if len(parts) > _MAX_CLUSTERED:
            parts = [(root, 0.0)]
        ways = [self._regions]
        if self._is_cluster or is_lasting:
            ways.insert(0, Regions(source, _steady(time), self._place, self._chains))
        self._found = [next((found for way in ways if (found := way.near(*part)).slabs), EVERYWHERE) for part in parts]
        build.origin = origin

    @cached_property
    def box(self) -> Box:
        box = [hull(*spans) for spans in zip(*map(self._regions.box, self._found), strict=True)]
        return [*box, ANYTHING][:3]

    @cached_property
    def balls(self) -> list[Ball]:
        """A cluster also has a point at each corner of its box, as its middle says little of where its shapes are."""
        box = self.box[: self._place.type]
        whole = self._regions.boxed(box)
        unbounded = Ball([0.0] * len(box), FAR)
        balls = [self._regions.ball(each) or unbounded for each in ([whole] if self._is_cluster else self._found)]
        if self._is_cluster and all(each.is_bounded for each in box):
            balls += [Ball(corner, 0.0) for corner in product(*(each[:2] for each in box))]
        return [Ball([*each.center, 0.0][:3], each.radius) for each in balls]

    def support(self, direction: Value, is_conservative: bool) -> Value:
        build, box, origin = self.build, self.box[: self._place.type], self.build.origin
        way = [bound_of(build, build.swizzle(direction, (axis,))) for axis in range(len(box))]

        bound = greatest(*(self._support_of(each, way) for each in self._found))
        is_cheap = not self._is_cluster and all(each.op != "loop" for each in walk([self._plain]))
        if is_conservative and is_cheap and all(each.is_bounded for each in box):
            # From far away, a signed distance measures how far the shape reaches towards the viewer.
            away = norm(each.half for each in box) * (2 * _PROBE_DISTANCE)
            probe = vector_of(build, [side.middle + times(each, away) for side, each in zip(box, way, strict=True)])
            [gap] = Inliner(build).inline([self._at(self._plain, probe)])
            if gap.rate <= max(direction.rate, Rate.FRAME):
                middle = sum((times(side.middle, each) for side, each in zip(box, way, strict=True)), 0.0)
                bound = least(bound, middle + away - bound_of(build, gap))
        support = Rewriter(build, {self._copy: build.copy})(value_of(build, bound))
        build.origin = origin
        return support

    def least_support(self, direction: Value) -> float:
        """How far the near side of some part lies along the direction, of those parts where that is a constant."""
        back = [-bound_of(self.build, self.build.swizzle(direction, (axis,))) for axis in range(self._place.type)]
        sides = (-self._support_of(each, back) for each in self._found)
        return max((each for each in sides if not isinstance(each, Symbol)), default=-FAR)

    def _support_of(self, region: Region, way: Sequence[Bound]) -> Bound:
        sides = (_finite(each) for each in self._regions.box(region))
        by_box = sum((scaled(side, each).high for side, each in zip(sides, way, strict=True)), 0.0)
        if not region.ball:
            return by_box
        return least(by_box, sum(map(times, region.ball.center, way), region.ball.radius))

    def _at(self, distance: Value, place: Value) -> Value:
        build = self.build
        where = located(build, place, build.constant(0.0)) | {build.pixel: build.constant(1e-6), build.copy: self._copy}
        return number(sample(build, [distance], where)[0])

    def _with_chains(self, distance: Value) -> Value:
        self._chains.update((each.end, each) for each in find_chains(self.build, walk([distance], slowest=Rate.PIXEL)))
        return distance

    def _parts(self, distance: Value, level: Bound) -> Iterator[_Part]:
        """The shapes that are joined to make this one."""
        pending = [(distance, level)]
        while pending:
            part = pending.pop()
            if joined := [*islice(self._joined(*part), _MAX_CLUSTERED + 1)]:
                pending += joined
            else:
                yield part

    def _joined(self, value: Value, level: Bound) -> Iterator[_Part]:
        """The operands of the nearest union, if there is one behind what only offsets, scales or carves it."""
        wanted, spans = Span(-inf, level), self._regions.spans
        while value.type is Type.FLOAT and value.rate is Rate.PIXEL and wanted != ANYTHING:
            args, is_upper = value.args[0].args if value.op == "result" else value.args, wanted.low == -inf
            if value.op == "result" and (chain := self._chains.get(value.args[0])):
                yield from self._links(chain, wanted.high + self._regions.pull(chain)) if is_upper else ()
                return
            match role_of(value) or value.op:
                case "min" if is_upper and value.origin not in (args[0].origin, args[1].origin):
                    yield from ((each, wanted.high) for each in args)
                    return
                case Role.SMOOTH_MIN if not is_upper and wanted.high == inf:
                    value = args[0]
                case "add" | "subtract" | "multiply" | "negate":
                    value, wanted = args[0], spans.needed_of(value, 0, wanted)
                case _:
                    return

    def _links(self, chain: Chain, level: Bound) -> Iterator[_Part]:
        build = self.build
        for link in chain.links:
            if not (counter := link.counter):
                yield link.distance, level
                continue
            for each in counter.data.rounds:
                at_round = Rewriter(build, {counter: build.constant(float(each))}, stays=lambda value: not value.free)
                yield self._with_chains(at_round(link.distance)), level


def _is_uniform(value: Value) -> bool:
    return value.rate <= Rate.FRAME


def _steady(time: Value) -> Known:
    return Known(lambda value: value is not time and _is_uniform(value) and (not value.args or None))


def _finite(span: Span) -> Span:
    return Span(-FAR if span.low == -inf else span.low, FAR if span.high == inf else span.high)
