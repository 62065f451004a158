"""Skips the shapes of a chain where they are too far to change the picture."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from shadergraph.compiler.inlining import Inliner, with_roles
from shadergraph.language.costs import cost
from shadergraph.language.ir import Loop, Rate, Role, Value, role_of, walk
from shadergraph.optimiser.bits import Words, tested_words, with_some_rounds
from shadergraph.optimiser.chains import Chain, Pair, find_chains, guarded, new_state, nothing, results_of
from shadergraph.optimiser.guards import Ray, in_box, in_region, ray_of
from shadergraph.optimiser.knowledge import Knowledge
from shadergraph.optimiser.reaches import Reach, reaches_of
from shadergraph.optimiser.regions import Regions
from shadergraph.optimiser.rewriting import Rewriter
from shadergraph.optimiser.rolling import rewritten
from shadergraph.optimiser.tiles import tiled_words

_WORTH_A_TEST = 2.5
"""How many times its own cost a test has to spare where it fails."""


class Culling:
    def __init__(self, knowledge: Knowledge, root: Value) -> None:
        self._knowledge, self._build = knowledge, knowledge.build
        build, values = self._build, walk([root])
        self._chains = {chain.end: chain for chain in find_chains(build, values)}
        self._colored = {value.args[0] for value in values if value.op == "result" and value.data == 1}
        self.rays_meet: list[Value] = []
        """For each marched ray, whether it comes near its shape at all."""
        self.root = root
        if not self._chains and all(role_of(value) is not Role.ALONG_RAY for value in values):
            return

        # An export keeps its functions. What they do is worked out on a twin of the program, which has none.
        inliner = Inliner(build, with_roles([root], *Role))
        self._twin = Rewriter(build, edit=partial(self._opened, inliner), stays=lambda value: value.rate < Rate.PIXEL)
        twins = values if self._twin(root) is root else walk([self._twin(root)])
        self._twins = self._chains if twins is values else {chain.end: chain for chain in find_chains(build, twins)}
        self._reaches = reaches_of(knowledge, twins, self._twins)
        self._regions = cache(lambda known, place: Regions(knowledge, known, place, self._twins))
        self._ray = cache(partial(ray_of, knowledge))
        self._tested_words = cache(partial(tested_words, build))
        self._rewrite = Rewriter(build, edit=self._edit, stays=lambda value: value.rate < Rate.PIXEL)
        self.root = self._rewrite(root)

    def _opened(self, inliner: Inliner, value: Value) -> Sequence[Value] | None:
        if value.op != "call" or value.data.role:
            return None
        return inliner.called(value.data, tuple(map(self._twin, value.args)))

    def _edit(self, value: Value) -> Sequence[Value] | None:
        if value.op == "call" and value.data.role is Role.ALONG_RAY:
            return self._marched(value)
        if not (chain := self._chains.get(value)):
            return None
        twin = self._twins.get(self._twin(value))
        if not twin or not (reach := self._reaches.get(twin)):
            return None
        regions = self._regions(self._knowledge.round, twin.place)
        ray = self._ray(regions.point, reach.travelled) if reach.travelled else None
        if not regions.size or (reach.travelled and not ray):
            return None
        return self._culled(chain, twin, reach, ray)

    def _marched(self, call: Value) -> Sequence[Value] | None:
        """A ray's distance, which is endless once the ray has left the box around all of its shape."""
        build, (gap, at, travelled, reach) = self._build, map(self._twin, call.args)
        if travelled.op != "variable":
            return None
        build.origin = call.origin
        for regions in self._ways(at):
            ray = self._ray(regions.point, travelled)
            if ray and (tests := ray.meets(regions.box(regions.near(gap, regions.spans.of(reach).flat.high)))):
                meets, is_ahead = map(self._rewrite, tests)
                self.rays_meet.append(meets)
                return [build.select(is_ahead, self._rewrite(call.args[0]), nothing(build)[0])]
        return None

    def _ways(self, place: Value) -> list[Regions]:
        """An export tries first for bounds that hold at all times, as those cost it nothing to work out."""
        knowledge = self._knowledge
        kinds = [knowledge.round] if self._build.hoists else [knowledge.always, knowledge.frame, knowledge.round]
        return [self._regions(known, place) for known in kinds]

    def _culled(self, chain: Chain, twin: Chain, reach: Reach, ray: Ray | None) -> Pair:
        build, rewrite = self._build, self._rewrite
        rebuilt, so_far, spared = replace(chain, place=rewrite(chain.place)), None, 0.0
        step_cost = sum(map(cost, walk(chain.step.results[: 1 + (chain.end in self._colored)])))
        is_tiled = False
        for link in chain.links:
            build.origin = link.origin
            shape, new = self._twin(link.distance), rewritten(link, rewrite)
            work = step_cost + self._cost([shape], twin.place)
            if link.counter and (words := self._words(link.counter, shape, twin.place, reach, ray)):
                so_far, is_tiled = with_some_rounds(build, rebuilt, so_far or nothing(build), new, words), True
                continue
            test = self._test(shape, twin.place, reach, ray, work)
            spared += work * (len(link.counter.data.rounds) if link.counter else 1)
            before = new_state(build) if link.counter else so_far
            after = guarded(build, test, rebuilt.joined(build, before, new), before or nothing(build))
            if link.counter and before:
                after = results_of(
                    build, Loop(link.counter, tuple(before)), so_far or nothing(build), build.truth(False), after
                )
            so_far = after
        assert so_far
        whole = None if ray or (is_tiled and not spared) else self._whole_test(twin, reach, spared)
        build.origin = chain.end.origin
        return guarded(build, whole, so_far, nothing(build))

    def _words(self, counter: Value, shape: Value, place: Value, reach: Reach, ray: Ray | None) -> Words | None:
        if not self._build.hoists:
            return None
        regions = self._regions(self._knowledge.round, place)
        region = regions.near(shape, reach.shapes)
        if not ray:
            return tiled_words(self._build, counter, self._rewrite(regions.point), regions.box(region))
        test = ray.passes(regions, region)
        return (
            partial(self._tested_words, counter, self._rewrite(Inliner(self._build).inline([test])[0]))
            if test
            else None
        )

    def _test(self, shape: Value, place: Value, reach: Reach, ray: Ray | None, work: float) -> Value | None:
        if ray:  # It is tried once for all the ray's steps.
            regions = self._regions(self._knowledge.round, place)
            test = ray.passes(regions, regions.near(shape, reach.shapes))
            return test and self._rewrite(test)
        return self._worthwhile(lambda each: in_region(each, each.near(shape, reach.shapes)), place, work)

    def _whole_test(self, chain: Chain, reach: Reach, work: float) -> Value | None:
        return self._worthwhile(lambda each: in_box(each, each.around(chain, reach.read)), chain.place, work)

    def _worthwhile(self, make: Callable[[Regions], Value | None], place: Value, work: float) -> Value | None:
        for regions in self._ways(place):
            if test := make(regions):
                return self._rewrite(test) if _WORTH_A_TEST * self._cost([test], place) <= work else None
        return None

    def _cost(self, roots: Sequence[Value], place: Value) -> float:
        """What a pixel pays for these values, once it has the place."""
        had, knowledge = (place, *place.args, *self._regions(self._knowledge.round, place).point.args), self._knowledge
        is_free = knowledge.round if self._build.hoists else knowledge.always
        return sum(map(cost, walk(roots, skip=lambda value: value in had or is_free(value))))
