"""Finds the chains of a program: rows of shapes that are blended one after another, by calls or in loops."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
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
    leads: bool = False
    """Whether it is the step's first shape, and the chain so far the second."""
    leave: Value | None = None
    """For a loop that may end early, the test that a round is its last. It does not read the chain so far."""

    @property
    def size(self) -> int:
        return len(self.counter.data.rounds) if self.counter else 1

    def rewritten(self, rewrite: Callable[[Value], Value]) -> "Link":
        settings = tuple(map(rewrite, self.settings))
        leave = self.leave and rewrite(self.leave)
        return self._replace(distance=rewrite(self.distance), color=rewrite(self.color), settings=settings, leave=leave)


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
        if not so_far:
            return shape
        shapes = (*shape, *so_far) if link.leads else (*so_far, *shape)
        return _labelled(build, build.call(self.step, (*shapes, *link.settings, self.place)))

    def extended(self, build: Builder, so_far: Pair | None, link: Link, test: Value | None = None) -> Pair:
        """The chain with all of the link's shapes, each only where the test holds."""
        if not link.counter:
            return guarded(build, test, self.joined(build, so_far, link), so_far or nothing(build))
        state = new_state(build)
        following = guarded(build, test, self.joined(build, state, link), state)
        leave = link.leave or build.truth(False)
        return results_of(build, Loop(link.counter, state), so_far or nothing(build), leave, following)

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
    taken = {step.call for value, step in steps.items() if value is not step.call}
    colored = {value.args[0] for value in values if value.op == "result" and value.data == 1}
    chains = []
    for end, (call, _, _) in reversed(steps.items()):
        if end in taken or not (blend := blend_for(call.data)):
            continue
        row = dict(_row(end, steps, uses))
        taken.update(row)
        first, *later = reversed(row.values())
        links, (distance, color) = [step.link for step in (first, *later)], first.start
        if not (distance.op == "constant" and distance.data[0] >= FAR):
            links.insert(0, Link(distance, color, first.link.settings, first.link.origin, leads=links[-1].leads))
        inside = {*row, *(result for step in later for result in step.start)}
        inside |= {part for each in row if each.op == "loop" for part in (row[each].call, *each.args[3:])}
        chains.append(Chain(call.data, blend, call.args[-1], links, end, frozenset(inside), end in colored))
    return chains[::-1]


class _Step(NamedTuple):
    """A call of a step, or a loop that repeats one."""

    call: Value
    start: Pair
    link: Link

    def reversed(self) -> "_Step":
        distance, color = self.start
        return _Step(self.call, self.link[:2], self.link._replace(distance=distance, color=color, leads=True))


def _step_of(value: Value) -> _Step | None:
    call, counter = value, None
    if value.op == "loop":
        if len(state := value.data.state) != 2 or not (inner := _source(value.args[3:])):
            return None
        call, counter = inner, value.data.counter
    if role_of(call) is not Role.STEP:
        return None
    link = Link(call.args[2], call.args[3], call.args[4:-1], value.origin, counter)
    step = _Step(call, call.args[:2], link)
    if not counter:
        return step
    step = step if step.start == state else step.reversed()
    never_leaves = value.args[2].op == "constant" and not value.args[2].data[0]
    is_plain = all(each.free.isdisjoint(state) for each in (*step.link[:2], *call.args[4:], value.args[2]))
    link = step.link._replace(leave=None if never_leaves else value.args[2])
    return _Step(call, value.args[:2], link) if is_plain and step.start == state else None


def _source(pair: Pair) -> Value | None:
    """The call or the loop whose first two results these are."""
    distance, color = pair
    is_pair = distance.op == color.op == "result" and distance.args == color.args
    return distance.args[0] if is_pair and (distance.data, color.data) == (0, 1) else None


def _row(end: Value, steps: Mapping[Value, _Step], uses: Counter[Value]) -> Iterator[tuple[Value, _Step]]:
    """The end, and back from it the like steps whose results only the next one reads."""
    last = steps[end].call

    def before(step: _Step) -> Value | None:
        earlier = _source(step.start)
        if not earlier or earlier not in steps or any(uses[each] > 1 for each in step.start):
            return None
        call = steps[earlier].call
        return earlier if call.data is last.data and call.args[-1] is last.args[-1] else None

    value: Value | None = end
    while value:
        step = steps[value]
        if value is step.call and not before(step) and before(step.reversed()):
            step = step.reversed()
        yield value, step
        value = before(step)
