"""Works out how much a shader's loops do for one pixel, before a driver is given one that would stall the screen."""

from typing import NamedTuple

from shadergraph.language.ir import Rate, Value, walk
from shadergraph.problems import Address

MOST_ROUNDS_A_PIXEL = 60_000
"""Mesa's software renderer leaves all loops after 65,535, and draws a wrong picture without a word."""
MOST_OPERATIONS_A_PIXEL = 1_000_000
DEEPEST_LOOPS = 16
WORST_CASE_FACTOR = 256
"""The limits hold for loops with variable bounds at their fewest rounds, and this many times over at their most."""


class _Nest(NamedTuple):
    rounds: int
    """How often the code inside it runs."""
    depth: int
    node: Address


def overwork(root: Value) -> tuple[Address, str] | None:
    """The node whose loop is too much, and why. The root holds no calls."""
    values = walk([root], slowest=Rate.ROUND)
    return _overwork(values, at_worst=False) or _overwork(values, at_worst=True)


def _overwork(values: list[Value], at_worst: bool) -> tuple[Address, str] | None:
    slack = WORST_CASE_FACTOR if at_worst else 1
    nests: dict[Value, _Nest] = {}
    outside, rounds, operations = _Nest(1, 0, ()), 0, 0
    for value in reversed(values):
        nest = max((nests[variable] for variable in value.free), default=outside)
        if value.op == "loop":
            own = (not at_worst and value.data.counter.data.fewest) or len(value.data.rounds)
            nest = _Nest(nest.rounds * own, nest.depth + 1, value.origin or nest.node)
            nests |= dict.fromkeys((value.data.counter, *value.data.state), nest)
            rounds += nest.rounds
        if nest.depth and value.rate is Rate.PIXEL:
            operations += nest.rounds
        if nest.depth > DEEPEST_LOOPS:
            return nest.node, f"It lies inside more than {DEEPEST_LOOPS} other nodes that repeat it."
        if rounds > slack * MOST_ROUNDS_A_PIXEL or operations > slack * MOST_OPERATIONS_A_PIXEL:
            cause = f"Its loop runs {nest.rounds:,} rounds for each pixel, which is too much work."
            return nest.node, f"{cause} Lower its count, or that of a node that repeats or blurs it."
    return None
