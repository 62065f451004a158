"""Chooses the tests that go around a chain and its shapes: those that are likely to spare more than they cost."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial, reduce
from typing import NamedTuple

from shadergraph.compiler.inlining import Inliner
from shadergraph.language.costs import cost
from shadergraph.language.ir import Value, walk
from shadergraph.optimiser.bits import ROUNDS_A_LOOP, Words, in_any_round, tested_words
from shadergraph.optimiser.chains import Chain, Link
from shadergraph.optimiser.guards import Meeting, Ray, in_box, in_region, ray_of
from shadergraph.optimiser.knowledge import Knowledge
from shadergraph.optimiser.reaches import Reach
from shadergraph.optimiser.regions import Region, Regions
from shadergraph.optimiser.symbols import Bound
from shadergraph.optimiser.tiles import tiled_words

_BRANCH, _FINDING_A_ROUND, _READING_TILES = 6, 40, 48
"""Costs, in additions."""
_CAUTION = 1.5
"""A test has to spare this many times its cost."""


class Plan(NamedTuple):
    guards: Sequence[Value | Words | None]
    """For each link: a test, the words that choose its rounds, or nothing."""
    whole: Value | None


class Planner:
    def __init__(self, knowledge: Knowledge, chains: Mapping[Value, Chain]) -> None:
        self._knowledge, self._build = knowledge, knowledge.build
        self._regions = cache(lambda known, place: Regions(knowledge, known, place, chains))
        # These make loops, which the places that read one ray then share.
        self._ray = cache(partial(ray_of, knowledge))
        self._tested_words = cache(partial(tested_words, self._build))
        self._in_any_round = cache(partial(in_any_round, self._build))

    def for_ray(self, gap: Value, at: Value, travelled: Value, reach: Value) -> Meeting | None:
        """The tests against a box around all that a marching ray can meet."""
        for regions in self._ways(at) if travelled.op == "variable" else ():
            ray = self._ray(regions.point, travelled)
            if ray and (meeting := ray.meets(regions.box(regions.near(gap, regions.spans.of(reach).flat.high)))):
                return meeting
        return None

    def for_chain(
        self, chain: Chain, links: Sequence[Link], reach: Reach, step: float, rewrite: Callable[[Value], Value]
    ) -> Plan | None:
        """`step` is the cost of blending in one shape."""
        exact = self._regions(self._knowledge.round, chain.place)
        ray = self._ray(exact.point, reach.travelled) if reach.travelled else None
        if len(links) != len(chain.links) or not exact.size or (reach.travelled and not ray):
            return None
        ways = [exact] if ray else self._ways(chain.place)
        found = [self._near(link.distance, far, ways) for link, far in zip(links, reach.shapes, strict=True)]
        touching = reach.read + exact.pull(chain)
        boxes = [regions.box(region) for regions, region in found]
        shares, of_view = self._knowledge.odds.of_boxes(boxes, reach.shapes, touching)

        guards: list[Value | Words | None] = []
        left = 0.0
        for link, (regions, region), share in zip(links, found, shares, strict=True):
            self._build.origin = link.origin
            work = step + self._cost([link.distance], exact)
            if ray:  # Seen along a ray, a ball covers more of the whole.
                guard = self._along(ray, link, exact, region, work, share ** (2 / 3), rewrite)
            else:
                guard = self._at_a_point(link, regions, region, work, share, rewrite)
            guards.append(guard)
            left += (
                _READING_TILES
                if callable(guard)
                else work * link.size * (share if guard else 1) + _BRANCH * bool(guard)
            )
        self._build.origin = chain.end.origin
        whole = self._touched(ray, chain, exact, reach) if ray else self._around(chain, reach, left * (1 - of_view))
        return Plan(guards, whole) if whole or any(guards) else None

    def _at_a_point(
        self, link: Link, regions: Regions, region: Region, work: float, share: float, rewrite: Callable[[Value], Value]
    ) -> Value | Words | None:
        if link.counter and self._build.hoists and _pays_to_choose(link, work, share, _READING_TILES):
            return tiled_words(self._build, link.counter, rewrite(regions.point), regions.box(region))
        return self._if_worth(lambda: in_region(regions, region), regions, work * (1 - share))

    def _along(
        self,
        ray: Ray,
        link: Link,
        regions: Regions,
        region: Region,
        work: float,
        share: float,
        rewrite: Callable[[Value], Value],
    ) -> Value | Words | None:
        """A ray's tests are made once for all its steps, so a step pays only for the branch."""
        if not link.counter:
            return ray.passes(regions, region) if work * (1 - share) > _BRANCH else None
        if self._build.hoists and _pays_to_choose(link, work, share, _BRANCH) and (test := ray.passes(regions, region)):
            return partial(self._tested_words, link.counter, rewrite(Inliner(self._build).inline([test])[0]))
        return None

    def _touched(self, ray: Ray, chain: Chain, regions: Regions, reach: Reach) -> Value | None:
        """Whether the ray comes near enough to any shape for the chain to show on it."""
        tests, near = [], reach.read + regions.pull(chain)
        for link in chain.links:
            if not (test := ray.passes(regions, regions.near(link.distance, near))):
                return None
            tests.append(self._in_any_round(link.counter, test) if link.counter else test)
        return reduce(partial(self._build.apply, "or"), tests)

    def _around(self, chain: Chain, reach: Reach, spared: float) -> Value | None:
        def test() -> Value | None:
            tests = (in_box(each, each.around(chain, reach.read)) for each in self._ways(chain.place))
            return next(filter(None, tests), None)

        return self._if_worth(test, self._regions(self._knowledge.round, chain.place), spared)

    def _if_worth(self, make: Callable[[], Value | None], regions: Regions, spared: float) -> Value | None:
        test = make() if spared > _CAUTION * _BRANCH else None
        return test if test and spared > _CAUTION * (_BRANCH + self._cost([test], regions)) else None

    def _ways(self, place: Value) -> list[Regions]:
        """An export tries first for bounds that hold at all times, as those cost it nothing to work out."""
        knowledge = self._knowledge
        kinds = [knowledge.round] if self._build.hoists else [knowledge.always, knowledge.frame, knowledge.round]
        return [self._regions(known, place) for known in kinds]

    @staticmethod
    def _near(distance: Value, reach: Bound, ways: Sequence[Regions]) -> tuple[Regions, Region]:
        found = ((regions, regions.near(distance, reach)) for regions in ways)
        return next((each for each in found if each[1].slabs), (ways[0], Region()))

    def _cost(self, roots: Sequence[Value], regions: Regions) -> float:
        """What a pixel pays for these values, once it has the coordinates."""
        had, knowledge = (regions.point, *regions.point.args), self._knowledge
        is_free = knowledge.round if self._build.hoists else knowledge.always
        return sum(map(cost, walk(roots, skip=lambda value: value in had or is_free(value))))


def _loops(link: Link) -> int:
    return -(-link.size // ROUNDS_A_LOOP)


def _pays_to_choose(link: Link, work: float, share: float, for_each_loop: float) -> bool:
    return _loops(link) * for_each_loop + share * link.size * (work + _FINDING_A_ROUND) < link.size * work / _CAUTION
