"""Works out how much a shader's loops do for one pixel, before a driver is given one that would stall the screen."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import NamedTuple

from shadergraph.language.ir import Rate, Value, reached, walk
from shadergraph.problems import Address

MOST_ROUNDS_A_PIXEL = 60_000
MOST_OPERATIONS_A_PIXEL = 1_000_000
DEEPEST_LOOPS = 16
EARLY_EXIT_FACTOR = 64
"""The limits hold if each loop that can `break` does so at once, and this many times over if none does."""
WORST_CASE_FACTOR = 256
"""The limits hold for loops with variable bounds at their fewest rounds, and this many times over at their most."""


class _Nest(NamedTuple):
    rounds: int
    """How often the code inside it runs."""
    depth: int
    node: Address


class _Work(NamedTuple):
    rounds: int = 0
    operations: int = 0
    depth: int = 0


def is_light(root: Value) -> bool:
    """Whether it keeps to the limits even if no loop leaves early and no calls share work. Nothing is inlined."""
    works: dict[Value, _Work] = {}
    for result in sorted({*filter(None, map(_returned, reached([root], Rate.ROUND)))}, key=attrgetter("serial")):
        works[result] = _most_work(result, works)
    rounds, operations, depth = _most_work(root, works)
    return rounds <= MOST_ROUNDS_A_PIXEL and operations <= MOST_OPERATIONS_A_PIXEL and depth <= DEEPEST_LOOPS


def _returned(value: Value) -> Value | None:
    """What a call's result is inside its function."""
    return value.args[0].data.results[value.data] if value.op == "result" and value.args[0].op == "call" else None


def _most_work(root: Value, works: Mapping[Value, _Work]) -> _Work:
    nests: dict[Value, _Nest] = {}
    outside, rounds, operations, depth = _Nest(1, 0, ()), 0, 0, 0
    for value in reversed(walk([root], slowest=Rate.ROUND)):
        nest = max((nests[variable] for variable in value.free if variable in nests), default=outside)
        own = works[result] if (result := _returned(value)) else _Work(operations=1)
        if value.op == "loop":
            nest, own = _Nest(nest.rounds * len(value.data.rounds), nest.depth + 1, ()), _Work(1, 1)
            nests |= dict.fromkeys((value.data.counter, *value.data.state), nest)
        rounds += nest.rounds * own.rounds
        operations += nest.rounds * own.operations
        depth = max(depth, nest.depth + own.depth)
    return _Work(rounds, operations, depth)


def overwork(root: Value) -> tuple[Address, str] | None:
    """The node whose loop is too much, and why. The root holds no calls."""
    values = walk([root], slowest=Rate.ROUND)
    return (
        _overwork(values, _rounds_without_break, EARLY_EXIT_FACTOR)
        or _overwork(values, _fewest_rounds, 1)
        or _overwork(values, lambda loop: len(loop.data.rounds), WORST_CASE_FACTOR)
    )


def too_much_work(rounds: int) -> str:
    cause = f"Its loop runs {rounds:,} rounds for each pixel, which is too much work."
    return f"{cause} Lower its count, or that of a node that repeats or blurs it."


def _rounds_without_break(loop: Value) -> int:
    return loop.data.counter.data.fewest or len(loop.data.rounds)


def _fewest_rounds(loop: Value) -> int:
    may_break = loop.args[len(loop.data.state)].rate is Rate.PIXEL
    return 1 if may_break else _rounds_without_break(loop)


def _overwork(values: list[Value], rounds_of: Callable[[Value], int], slack: int) -> tuple[Address, str] | None:
    nests: dict[Value, _Nest] = {}
    outside, rounds, operations = _Nest(1, 0, ()), 0, 0
    for value in reversed(values):
        nest = max((nests[variable] for variable in value.free), default=outside)
        if value.op == "loop":
            nest = _Nest(nest.rounds * rounds_of(value), nest.depth + 1, value.origin or nest.node)
            nests |= dict.fromkeys((value.data.counter, *value.data.state), nest)
            rounds += nest.rounds
        if nest.depth and value.rate is Rate.PIXEL:
            operations += nest.rounds
        if nest.depth > DEEPEST_LOOPS:
            return nest.node, f"It lies inside more than {DEEPEST_LOOPS} other nodes that repeat it."
        if rounds > slack * MOST_ROUNDS_A_PIXEL or operations > slack * MOST_OPERATIONS_A_PIXEL:
            return nest.node, too_much_work(nest.rounds)
    return None
