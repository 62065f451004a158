"""How far from the shapes of each chain the picture still depends on them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import inf, log
from typing import NamedTuple

from shadergraph.language.builtins import DERIVATIVES
from shadergraph.language.ir import Role, Value, role_of
from shadergraph.optimiser.cares import EVERYTHING, Care, cares_of_arguments, merged
from shadergraph.optimiser.chains import Chain
from shadergraph.optimiser.intervals import Intervals, Span, exactly
from shadergraph.optimiser.knowledge import Knowledge
from shadergraph.optimiser.regions import unlike
from shadergraph.optimiser.symbols import Bound, applied, greatest, inverse, is_endless, least, named, times

_FADING, _FIRST_ERROR = 2.45, 4.1
"""A far shape pulls a nearer one, which pulls the next. In the worst chain, leaving out all shapes that are more than
m blend widths beyond a distance changes it by 4.1 exp(-2.45 m) widths. tests/optimiser searches for that chain."""
_LEVELS = 270
"""The error has to stay under this part of a pixel."""
_MOST_FOLLOWED = 400
"""A colour that is not hidden within this many values of its chain is taken to show."""
_SHORT = 4
"""The error never fades in fewer widths than about this."""
_WIDTHS_FOR_A_RAY, _WIDTHS_IN_A_CROWD, _CROWD = 2.0, 2.5, 32
"""At the very worst they move a surface by a 30th and a 110th of a width. Only a crowd comes near the worst."""


class Reach(NamedTuple):
    read: Bound
    """Past this, nothing tells one of the chain's distances from another."""
    shapes: Sequence[Bound]
    """For each link, the distance past which its shapes can be left out."""
    travelled: Value | None


def reaches_of(knowledge: Knowledge, values: Sequence[Value], chains: Mapping[Value, Chain]) -> dict[Chain, Reach]:
    """For the chains that are not read everywhere. The last of the values is the picture."""
    spans, after = knowledge.intervals(knowledge.frame), set(chains)
    users: dict[Value, list[Value]] = defaultdict(list)
    for value in values:
        for arg in value.args:
            if arg in after:
                after.add(value)
                users[arg].append(value)
    inside = {value: chain for chain in chains.values() for value in chain.inside}
    comparing = _comparing(values)
    cares, reaches = {values[-1]: EVERYTHING}, {}

    def note(value: Value, care: Care) -> None:
        cares[value] = merged(cares.get(value), care)

    for value in reversed(values):
        if chain := chains.get(value):
            results = {each.data: each for each in users[value]}
            care = cares.get(results[0], EVERYTHING) if 0 in results else EVERYTHING
            may_skip = not is_endless(care.span.high) and value not in comparing
            if may_skip and (1 not in results or _hides_color(knowledge, results, users, inside)):
                knowledge.build.origin = chain.end.origin
                if shapes := _reaches_of_links(knowledge, spans, chain, care):
                    reaches[chain] = Reach(named(care.span.high, "edge"), shapes, care.travelled)
            reach = reaches.get(chain)
            for index, link in enumerate(chain.links):
                note(link.distance, care._replace(span=Span(-inf, reach.shapes[index])) if reach else EVERYTHING)
                for other in filter(None, (link.color, *link.settings, link.leave, chain.place)):
                    note(other, EVERYTHING)
        elif value in after and value not in inside:
            for arg, care in cares_of_arguments(spans, value, cares.get(value, EVERYTHING), after.__contains__):
                note(arg, care)
    return reaches


def _comparing(values: Sequence[Value]) -> set[Value]:
    """What depends on comparing a pixel with those beside it. They all have to draw the same shapes."""
    found = {value for value in values if value.op in DERIVATIVES}
    for value in values if found else ():
        if not found.isdisjoint(value.args):
            found.add(value)
    return found


def _reaches_of_links(knowledge: Knowledge, spans: Intervals, chain: Chain, care: Care) -> list[Bound]:
    widths = (spans.of(chain.measure(knowledge.build, chain.blend.width, link)) for link in unlike(chain.links))
    width, read = greatest(0.0, *(each.high for each in widths)), care.span.high
    if is_endless(width):
        return []
    # A pull goes on for at most one width with each shape, so near the chain's end less is exact.
    for_a_ray = _WIDTHS_IN_A_CROWD if chain.length > _CROWD else _WIDTHS_FOR_A_RAY
    fewest = for_a_ray if care.travelled else log(_FIRST_ERROR * _LEVELS) / _FADING
    to_come = [*accumulate(link.size for link in reversed(chain.links))][::-1]
    to_come[0] = min(to_come[0], chain.length - 1)
    faded: Bound = fewest
    if not care.travelled and to_come[0] > _SHORT:
        pixel = spans.of(knowledge.pixel).low
        if care.span.low == -inf:  # Within another chain, no span tells how narrow its edge is.
            pixel = times(pixel, inverse(greatest(care.zoom, 1.0)))
        grain = greatest(least(pixel, abs(read - care.span.low)), 1e-9)
        faded += applied("log", greatest(applied("divide", width, grain), 1.0), sign=True) * (1 / _FADING)
    if chain.is_colored:  # However deep a point lies in one shape, another may cover it.
        read = greatest(read, 0.0)
    longest = named(read + width * faded, "reach")
    return [
        read + width * float(each) if each <= (fewest if care.travelled else _SHORT) else longest for each in to_come
    ]


def _hides_color(
    knowledge: Knowledge,
    results: Mapping[int, Value],
    users: Mapping[Value, list[Value]],
    inside: Mapping[Value, Chain],
) -> bool:
    """Whether nothing shows the chain's colour where its distance is endless."""
    after = {results[0]: None, results[1]: None}
    for value in (pending := [*after]):
        if len(after) < _MOST_FOLLOWED:
            pending += [user for user in users.get(value, ()) if user not in after]
            after |= dict.fromkeys(users.get(value, ()))
    far = knowledge.far_from(results[0], after)

    def is_hidden(user: Value, value: Value) -> bool:
        match role_of(user) or user.op, [arg is value for arg in user.args]:
            case "multiply", [is_first, is_second] if is_first != is_second:
                return all(far.of(user.args[is_first], each) == exactly(0.0) for each in range(user.type))
            case "mix", [False, True, False]:
                return all(far.of(user.args[2], each) == exactly(0.0) for each in range(user.type))
            case "select", [False, is_yes, is_no] if is_yes != is_no:
                return far.of(user.args[0]) == exactly(float(is_no))
            case Role.STEP, found if user in inside and found.count(True) == 1 and found.index(True) in (1, 3):
                return far.of(user.args[found.index(True) - 1]).low == inf
        return False

    shown, pending = set(), [results[1]]
    while pending:
        value = pending.pop()
        if not users.get(value) or any(user not in after for user in users[value]):
            return False
        found = {user for user in users[value] if user not in shown and not is_hidden(user, value)}
        shown |= found
        pending += found
    return True
