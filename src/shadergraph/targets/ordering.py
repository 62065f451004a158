"""Orders a live shader's statements so that few results wait at once. A GPU then runs more pixels side by side."""

from collections.abc import Callable, Sequence
from itertools import chain

from shadergraph.language.ir import Value
from shadergraph.targets.branches import Branch

Statement = Value | Branch


def just_in_time(statements: Sequence[Statement], args_of: Callable[[Value], Sequence[Value]]) -> list[Statement]:
    """Each comes as late as it can. Of what one needs, the part with the longest history comes first."""
    makers: dict[Value, Statement] = {}
    needs: dict[Statement, list[Statement]] = {}
    depths: dict[Statement, int] = {}
    for each in statements:
        values = [each] if isinstance(each, Value) else [*each.selects, *chain(*each.sides.values())]
        read = dict.fromkeys(makers[arg] for value in values for arg in args_of(value) if arg in makers)
        needs[each] = sorted(read, key=depths.__getitem__)
        depths[each] = 1 + (depths[needs[each][-1]] if read else 0)
        makers |= dict.fromkeys(values, each)

    ordered: dict[Statement, None] = {}
    stack = [*statements]
    while stack:
        if waiting := needs[stack[-1]]:
            stack.append(waiting.pop())
        else:
            ordered[stack.pop()] = None
    return [*ordered]
