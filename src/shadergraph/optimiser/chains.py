"""Finds the chains of a program: rows of shapes that are blended one after another, by calls or in loops."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

from shadergraph.compiler.inlining import Inliner
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Function, Label, Loop, Role, Type, Value, role_of
from shadergraph.language.shapes import FAR, no_shape
from shadergraph.optimiser.blends import Blend, blend_of
from shadergraph.problems import Address

Pair = Sequence[Value]
"""A distance and a colour."""


class Link(NamedTuple):
    """One shape of a chain, or with a `counter`, one for each of its rounds."""

    distance: Value
    color: Value
    settings: tuple[Value, ...]
    """What else the step takes."""
    origin: Address | None
    counter: Value | None = None

    @property
    def size(self) -> int:
        return len(self.counter.data.rounds) if self.counter else 1

    def rewritten(self, rewrite: Callable[[Value], Value]) -> "Link":
        settings = tuple(map(rewrite, self.settings))
        return self._replace(distance=rewrite(self.distance), color=rewrite(self.color), settings=settings)


@dataclass(frozen=True, eq=False)
class Chain:
    step: Function
    blend: Blend
    place: Value
    links: Sequence[Link]
    end: Value
    """The call or the loop whose results are the chain's."""
    inside: frozenset[Value]
    """Its calls and loops, and the results that go from one to the next."""
    is_colored: bool
    """Whether anything reads its colour."""

    @property
    def length(self) -> int:
        return sum(link.size for link in self.links)

    def joined(self, build: Builder, so_far: Pair | None, link: Link) -> Pair:
        """The chain with one more shape."""
        build.origin = link.origin
        shape = link.distance, link.color
        return (
            _labelled(build, build.call(self.step, (*so_far, *shape, *link.settings, self.place))) if so_far else shape
        )

    def extended(self, build: Builder, so_far: Pair | None, link: Link, test: Value | None = None) -> Pair:
        """The chain with all of the link's shapes, each only where the test holds."""
        if not link.counter:
            return guarded(build, test, self.joined(build, so_far, link), so_far or nothing(build))
        state = new_state(build)
        following = guarded(build, test, self.joined(build, state, link), state)
        return results_of(build, Loop(link.counter, state), so_far or nothing(build), build.truth(False), following)

    def measure(self, build: Builder, function: Function, link: Link) -> Value:
        """One of the blend's figures, for this link."""
        return Inliner(build).called(function, (*link.settings, self.place))[0]


def guarded(build: Builder, test: Value | None, yes: Pair, no: Pair) -> Pair:
    return _labelled(build, [build.select(test, *each) for each in zip(yes, no, strict=True)]) if test else yes


def _labelled(build: Builder, shape: Pair) -> Pair:
    for each, word in zip(shape, ("", "_color"), strict=True):
        build.label(each, Label(word, is_output=True))
    return shape


def nothing(build: Builder) -> Pair:
    return no_shape(build).distance, no_shape(build).color


def new_state(build: Builder) -> tuple[Value, Value]:
    return build.variable(Type.FLOAT, "distance"), build.variable(Type.VEC4, "color")


def results_of(build: Builder, loop: Loop, first: Sequence[Value], leave: Value, following: Sequence[Value]) -> Pair:
    """The first two results of a loop."""
    value = build.loop(loop, first, leave, following)
    return build.result(value, 0), build.result(value, 1)


def find_chains(build: Builder, values: Sequence[Value]) -> list[Chain]:
    """`values` is a whole program, arguments first. A chain comes after those that are among its shapes."""
    steps = {value: found for value in values if value.type is Type.RESULTS and (found := _step_of(value))}
    if not steps:
        return []
    uses, blend_for = Counter(arg for value in values for arg in value.args), cache(partial(blend_of, build))
    taken = {call for value, (call, _) in steps.items() if value is not call}
    colored = {value.args[0] for value in values if value.op == "result" and value.data == 1}
    chains = []
    for end in reversed(steps):
        call = steps[end][0]
        if end in taken or not (blend := blend_for(call.data)):
            continue
        row = [*_row(end, steps, uses)]
        taken.update(row)
        links = [_link(each, steps[each][0]) for each in reversed(row)]
        distance, color = steps[row[-1]][1]
        if not (distance.op == "constant" and distance.data[0] >= FAR):
            links.insert(0, Link(distance, color, links[0].settings, links[0].origin))
        inside = {*row, *(result for each in row[:-1] for result in steps[each][1])}
        inside |= {part for each in row if each.op == "loop" for part in (steps[each][0], *each.args[3:])}
        chains.append(Chain(call.data, blend, call.args[-1], links, end, frozenset(inside), end in colored))
    return chains[::-1]


def _step_of(value: Value) -> tuple[Value, Pair] | None:
    """The call of a step that this value is or repeats, and the shape that it starts from."""
    if role_of(value) is Role.STEP:
        return value, value.args[:2]
    if value.op != "loop" or len(state := value.data.state) != 2 or not (call := _source(value.args[3:])):
        return None
    never_leaves = value.args[2].op == "constant" and not value.args[2].data[0]
    if never_leaves and role_of(call) is Role.STEP and call.args[:2] == state:
        is_plain = all(arg.free.isdisjoint(state) for arg in call.args[2:])
        return (call, value.args[:2]) if is_plain else None
    return None


def _source(pair: Pair) -> Value | None:
    """The call or the loop whose first two results these are."""
    distance, color = pair
    is_pair = distance.op == color.op == "result" and distance.args == color.args
    return distance.args[0] if is_pair and (distance.data, color.data) == (0, 1) else None


def _row(end: Value, steps: dict[Value, tuple[Value, Pair]], uses: Counter[Value]) -> Iterator[Value]:
    """The end, and back from it the steps whose results only the next one reads."""
    last, each = steps[end][0], end
    while True:
        yield each
        pair = steps[each][1]
        earlier = _source(pair)
        if earlier is None or earlier not in steps or uses[pair[0]] > 1 or uses[pair[1]] > 1:
            return
        if steps[earlier][0].data is not last.data or steps[earlier][0].args[-1] is not last.args[-1]:
            return
        each = earlier


def _link(value: Value, call: Value) -> Link:
    return Link(
        call.args[2], call.args[3], call.args[4:-1], value.origin, None if value is call else value.data.counter
    )
