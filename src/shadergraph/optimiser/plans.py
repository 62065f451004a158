"""Chooses the tests that go around a chain and its shapes: those that are likely to spare more than they cost."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial, reduce
from itertools import count

from shadergraph.compiler.inlining import Inliner
from shadergraph.language.costs import cost
from shadergraph.language.ir import Label, Value, walk
from shadergraph.optimiser.bits import BITS, Words, in_any_round, tested_words
from shadergraph.optimiser.chains import Chain, Link
from shadergraph.optimiser.guards import Meeting, Ray, in_box, in_region, ray_of
from shadergraph.optimiser.knowledge import Knowledge
from shadergraph.optimiser.reaches import Reach
from shadergraph.optimiser.regions import Region, Regions
from shadergraph.optimiser.symbols import Bound
from shadergraph.optimiser.tiles import tiled_words

_BRANCH, _FINDING_A_ROUND, _READING_A_WORD = 6, 10, 24
"""Costs, in additions."""
_LIKELY = 0.75
_FEW = 8
"""Up to this many shapes, it is cheaper to try each than a box around all."""
_DEAREST_TEST = 60
"""A wrong guess at the odds then does little harm, and an export stays readable."""
_MOST_COUNTED = 150
"""Values past this many would change no choice."""
_CAUTION = 1.5
"""A test has to spare this many times its cost."""


Guard = Value | Words | None
"""A test around a link, or the words that choose its rounds."""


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

    def for_chain(self, chain: Chain, reach: Reach, finish: Callable[[Value], Value]) -> Iterator[Guard]:
        """A guard for each link, then a test around them all. Each is made, and so printed, where it is needed.

        `finish` turns a value of the program as it was into one of the program that is being made.
        """
        exact = self._regions(self._knowledge.round, chain.place)
        ray = self._ray(exact.point, reach.travelled) if reach.travelled else None
        if not exact.size or (reach.travelled and not ray):
            return
        ways = [exact] if ray else self._ways(chain.place)
        found = [self._near(link.distance, far, ways) for link, far in zip(chain.links, reach.shapes, strict=True)]
        boxes = [regions.box(region) for regions, region in found]
        shares, of_view = self._knowledge.odds.of_boxes(boxes, reach.shapes, reach.read + exact.pull(chain))

        step, left, tested = sum(map(cost, walk(chain.step.results[: 1 + chain.is_colored]))), 0.0, 0
        for link, (regions, region), share in zip(chain.links, found, shares, strict=True):
            self._build.origin = link.origin
            work = step + self._cost([link.distance], exact)
            if ray:  # Seen along a ray, a ball covers more of the whole.
                guard = self._along(ray, link, exact, region, work, share ** (2 / 3), finish)
            else:
                guard = self._at_a_point(link, regions, region, work, share, finish)
            tested += isinstance(guard, Value) and bool(region.ball)
            yield finish(guard) if isinstance(guard, Value) else guard
            if callable(guard):
                left += _READING_A_WORD * link.size / BITS
            else:
                left += link.size * (work * share + _BRANCH if guard else work)
        self._build.origin = chain.end.origin
        if ray:
            whole = self._touched(chain, reach, lambda shape, near: ray.passes(exact, exact.near(shape, near)))
        elif tested == chain.length <= _FEW and not self._build.hoists:  # The links' tests have done most of the work.
            whole = self._touched(chain, reach, lambda shape, near: in_region(*self._near(shape, near, ways)))
        else:
            whole = self._around(chain, reach, _spared(left, of_view))
        yield whole and finish(whole)

    def _at_a_point(
        self, link: Link, regions: Regions, region: Region, work: float, share: float, finish: Callable[[Value], Value]
    ) -> Guard:
        if link.counter and self._build.hoists and _pays_to_choose(link, work, share):
            return tiled_words(self._build, link.counter, finish(regions.point), regions.box(region))
        return self._if_worth(lambda: in_region(regions, region), regions, _spared(work, share))

    def _along(
        self,
        ray: Ray,
        link: Link,
        regions: Regions,
        region: Region,
        work: float,
        share: float,
        finish: Callable[[Value], Value],
    ) -> Guard:
        """A ray's tests are made once for all its steps, so a step pays only for the branch."""
        if not link.counter:
            return ray.passes(regions, region) if work * (1 - share) > _BRANCH else None
        if self._build.hoists and _pays_to_choose(link, work, share) and (test := ray.passes(regions, region)):
            return self._tested_words(link.counter, finish(Inliner(self._build).inline([test])[0]))
        return None

    def _touched(self, chain: Chain, reach: Reach, make: Callable[[Value, Bound], Value | None]) -> Value | None:
        """Whether any shape is near enough for the chain to show."""
        tests, near = [], reach.read + self._regions(self._knowledge.round, chain.place).pull(chain)
        for link in chain.links:
            if not (test := make(link.distance, near)):
                return None
            tests.append(self._in_any_round(link.counter, test) if link.counter else test)
        touches = reduce(partial(self._build.apply, "or"), tests)
        self._build.label(touches, Label("is_touched", is_output=False))
        return touches

    def _around(self, chain: Chain, reach: Reach, spared: float) -> Value | None:
        def test() -> Value | None:
            tests = (in_box(each, each.around(chain, reach.read)) for each in self._ways(chain.place))
            return next(filter(None, tests), None)

        return self._if_worth(test, self._regions(self._knowledge.round, chain.place), spared, is_alone=True)

    def _if_worth(
        self, make: Callable[[], Value | None], regions: Regions, spared: float, is_alone: bool = False
    ) -> Value | None:
        test = make() if spared > _CAUTION * _BRANCH else None
        price = self._cost([test], regions, is_alone) if test else 0
        return test if price <= _DEAREST_TEST and spared > _CAUTION * (_BRANCH + price) else None

    def _ways(self, place: Value) -> list[Regions]:
        """An export tries first for bounds that hold at all times, as those cost it nothing to work out."""
        knowledge = self._knowledge
        kinds = [knowledge.round] if self._build.hoists else [knowledge.always, knowledge.frame, knowledge.round]
        return [self._regions(known, place) for known in kinds]

    @staticmethod
    def _near(distance: Value, reach: Bound, ways: Sequence[Regions]) -> tuple[Regions, Region]:
        found = ((regions, regions.near(distance, reach)) for regions in ways)
        return next((each for each in found if each[1].slabs), (ways[0], Region()))

    def _cost(self, roots: Sequence[Value], regions: Regions, is_alone: bool = False) -> float:
        """What a pixel pays for these values, once it has the coordinates. In an export, links share their bounds."""
        had, knowledge = (regions.point, *regions.point.args), self._knowledge
        is_free = knowledge.round if self._build.hoists else (lambda _: False) if is_alone else knowledge.always
        visits = count()
        return sum(map(cost, walk(roots, lambda value: value in had or is_free(value) or next(visits) > _MOST_COUNTED)))


def _spared(work: float, odds: float) -> float:
    """A test that mostly passes counts for nothing, as the odds are only a guess."""
    return work * (1 - odds) * (odds < _LIKELY)


def _pays_to_choose(link: Link, work: float, share: float) -> bool:
    """A chosen round is dearer than a plain one: it has to be found, and neighbouring pixels read other numbers."""
    if link.leave:
        return False
    return _READING_A_WORD / BITS + share * (_CAUTION * work + _FINDING_A_ROUND) < work / _CAUTION
