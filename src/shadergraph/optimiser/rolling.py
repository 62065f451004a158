"""Rolls the like shapes of a chain into one loop, whose rounds differ only in their numbers.

The shader's size, and so the time that a driver takes over it, then no longer grows with the count of shapes.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from shadergraph.language.body import MOST_ROUNDS
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Counting, Rate, Type, Value, walk
from shadergraph.optimiser.chains import Link, Pair, find_chains, nothing
from shadergraph.optimiser.rewriting import Rewriter

_FEWEST_ROUNDS = 10
"""Fewer shapes are drawn faster when they are written out."""
_ROUNDS_FOR_A_KIND = 3
"""A software renderer runs the code of every kind in each round, so a rare kind stays outside the loop."""


class _Form(NamedTuple):
    """A link's code, apart from its numbers."""

    kind: Hashable
    roots: Sequence[Value]
    holes: Sequence[Value]
    """The values that it reads which are the same for all pixels."""


def rolled(build: Builder, root: Value) -> Value:
    values = walk([root], slowest=Rate.PIXEL)
    chains = {chain.end: chain for chain in find_chains(build, values) if len(chain.links) >= _FEWEST_ROUNDS}
    if not chains:
        return root
    # A chain that is read at several places counts with one counter, so that its numbers are sent once.
    counter_for = cache(lambda _, rounds: build.variable(Type.FLOAT, Counting("i", range(rounds))))

    def edit(value: Value, rewrite: Rewriter) -> Pair | None:
        if not (chain := chains.get(value)):
            return None
        links = chain.links if chain.is_colored else [each._replace(color=nothing(build)[1]) for each in chain.links]
        shared, chain, so_far = _shared(links, chain.place), replace(chain, place=rewrite(chain.place)), None
        for run, forms in _runs(links, shared):
            if forms:
                counter = counter_for(run[0].origin, len(run))
                distance, color, *settings = map(rewrite, _one_for_all(build, forms, counter, shared))
                link = run[-1]._replace(distance=distance, color=color, settings=tuple(settings), counter=counter)
            else:
                link = run[0].rewritten(rewrite)
            so_far = chain.extended(build, so_far, link)
        return so_far

    return Rewriter(build, edit=edit, stays=lambda value: value.rate < Rate.PIXEL)(root)


def _roots(link: Link) -> tuple[Value, ...]:
    return link.distance, link.color, *link.settings


def _shared(links: Sequence[Link], place: Value) -> set[Value]:
    """The place, and the work for each pixel that several links read."""
    seen: set[Value] = {place, *place.args}
    shared = set(seen)
    for link in links:
        own = walk(_roots(link), skip=lambda value: value in seen or value.rate <= Rate.FRAME)
        shared.update(
            each for value in (*_roots(link), *(arg for part in own for arg in part.args)) if (each := value) in seen
        )
        seen.update(own)
    return shared


def _form(link: Link, shared: Container[Value]) -> _Form | None:
    if link.counter:
        return None
    numbering: dict[Value, int] = {}
    kind: list[Hashable] = []
    holes = []
    stack = [*_roots(link)]
    while stack:
        value = stack.pop()
        if value in numbering:
            kind.append(numbering[value])
            continue
        numbering[value] = len(numbering)
        if value.rate <= Rate.FRAME and value.op != "list":
            holes.append(value)
            kind.append(str(value.type))
        elif value in shared or not value.args:
            kind.append(value)
        elif value.op == "loop" or value.rate is Rate.ROUND:
            return None  # Inside one more loop, its numbers could no longer be worked out on the CPU.
        else:
            kind.append((value.op, value.type, value.data, len(value.args)))
            stack += value.args
    return _Form(tuple(kind), _roots(link), holes)


def _runs(links: Sequence[Link], shared: Container[Value]) -> Iterator[tuple[Sequence[Link], Sequence[_Form]]]:
    """The links in order, as runs to roll, each with its forms, and single ones with none."""
    forms = [_form(link, shared) for link in links]
    counts = Counter(form.kind for form in forms if form)

    def sort_of(pair: tuple[Link, _Form | None]) -> tuple[bool, bool]:
        link, form = pair
        return bool(form and counts[form.kind] >= _ROUNDS_FOR_A_KIND), link.leads

    for (is_common, _), group in groupby(zip(links, forms, strict=True), key=sort_of):
        pairs = [*group]
        for start in range(0, len(pairs), MOST_ROUNDS):
            run, its_forms = zip(*pairs[start : start + MOST_ROUNDS], strict=True)
            kinds = len({form.kind for form in its_forms if form})
            if is_common and len(run) >= max(_FEWEST_ROUNDS, _ROUNDS_FOR_A_KIND * kinds):
                yield run, its_forms
            else:
                yield from (([link], []) for link in run)


def _one_for_all(build: Builder, forms: Sequence[_Form], counter: Value, shared: Container[Value]) -> list[Value]:
    """Code that is each form's in its round. The kinds keep their numbers in the same lists."""
    rounds_of: dict[Hashable, list[int]] = defaultdict(list)
    for index, form in enumerate(forms):
        rounds_of[form.kind].append(index)
    lists: dict[Hashable, dict[int, Value]] = defaultdict(dict)
    slots: list[dict[Value, Hashable]] = []
    for rounds in rounds_of.values():
        taken: Counter[Type] = Counter()
        slots.append({})
        for holes in zip(*(forms[index].holes for index in rounds), strict=True):
            if len(set(holes)) > 1:
                taken[holes[0].type] += 1
                slot = slots[-1][holes[0]] = holes[0].type, taken[holes[0].type]
                lists[slot].update(zip(rounds, holes, strict=True))

    def by_round(items: Sequence[Value]) -> Value:
        if items[0].type is not Type.BOOL:
            return build.pick(build.listed(items), counter)
        numbers = [build.select(each, build.constant(1.0), build.constant(0.0)) for each in items]
        return build.apply("greater", by_round(numbers), build.constant(0.5))

    picked = {
        slot: by_round([items.get(index) or next(iter(items.values())) for index in range(len(forms))])
        for slot, items in lists.items()
    }
    roots: list[Value] = []
    for (kind, rounds), its_slots in zip(rounds_of.items(), slots, strict=True):
        swaps = {hole: picked[slot] for hole, slot in its_slots.items()}
        fill = Rewriter(
            build, swaps, stays=lambda each: each in shared or (each.rate <= Rate.FRAME and each.op != "list")
        )
        own = [*map(fill, forms[rounds[0]].roots)]
        if roots:
            is_this = by_round([build.truth(form.kind == kind) for form in forms])
            own = [build.select(is_this, *pair) for pair in zip(own, roots, strict=True)]
        roots = own
    return roots
