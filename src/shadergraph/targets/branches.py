"""Finds the selects that are worth an `if`: those with much work that only one of their sides needs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from shadergraph.language.costs import cost
from shadergraph.language.ir import Value

YES, NO = 1, 2
"""Where a select has its sides among its arguments."""
_WORTH_A_BRANCH = 14


@dataclass(eq=False)
class Branch:
    selects: list[Value] = field(default_factory=list)
    """They make one test, and none reads another."""
    sides: dict[int, list[Value]] = field(default_factory=dict)
    """The values that only this side needs, arguments first."""


def with_branches(
    values: Sequence[Value],
    roots: Iterable[Value],
    scope: frozenset[Value],
    args_of: Callable[[Value], Sequence[Value]],
    needs_neighbours: Callable[[Value], bool],
) -> Sequence[Value | Branch]:
    """The values in their order, with some moved into branches. Those may hold further branches."""
    if all(value.op != "select" for value in values):
        return values
    homes: dict[Value, tuple[Branch, int] | None] = dict.fromkeys([*roots, *_pinned(values, scope, needs_neighbours)])
    branches: dict[Value, Branch] = {}
    last = None
    for value in reversed(values):
        home = homes.get(value)
        if home:
            home[0].sides.setdefault(home[1], []).append(value)
        if value.op == "select" and not home and value.free <= scope:
            joins = last and all(each.args[0] is value.args[0] and value not in each.args for each in last.selects)
            last = branches[value] = last if last and joins else Branch()
            last.selects.insert(0, value)
        elif value.args:
            last = None
        for index, arg in enumerate(args_of(value)):
            wanted = (branches[value], index) if index and value in branches else home
            homes[arg] = wanted if homes.get(arg, wanted) == wanted else None

    moved: set[Value] = set()
    for branch in set(branches.values()):
        branch.sides = {side: own[::-1] for side, own in branch.sides.items() if sum(map(cost, own)) >= _WORTH_A_BRANCH}
        if branch.sides:
            moved.update(*branch.sides.values(), branch.selects[:-1])
    return [
        branches[value] if value in branches and branches[value].sides else value
        for value in values
        if value not in moved
    ]


def _pinned(values: Sequence[Value], scope: frozenset[Value], needs_neighbours: Callable[[Value], bool]) -> set[Value]:
    """What compares a pixel with those beside it, and the loops around that. All pixels have to run them."""
    pinned: set[Value] = set()
    for value in values:
        if needs_neighbours(value) or (pinned and any(arg in pinned and not arg.free <= scope for arg in value.args)):
            pinned.add(value)
    return pinned
