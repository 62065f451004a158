"""Finds a loop's `break`s again. The IR has only one test for leaving, and selects on its parts."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from shadergraph.language.ir import Value


class End(NamedTuple):
    """One way for a round to end. The last makes its changes whether or not its test holds."""

    test: Value | None
    changes: Mapping[Value, Value]
    is_last: bool

    @property
    def read(self) -> list[Value]:
        return [*filter(None, [self.test]), *self.changes.values()]


def ends_of(loop: Value, carried: Sequence[int]) -> Iterator[End]:
    """`carried` is the parts of its state that matter."""
    state = loop.data.state
    leave: Value | None = loop.args[len(state)]
    following = {state[index]: loop.args[len(state) + 1 + index] for index in carried}

    def changes(test: Value | None, side: int) -> dict[Value, Value]:
        taken = {old: new.args[side] if _asks(new, test) else new for old, new in following.items()}
        return {old: new for old, new in taken.items() if old is not new}

    while leave:
        rest, test = leave.args if leave.op == "or" else (None, leave)
        if not any(_asks(each, test) for each in following.values()):
            break
        yield End(test, changes(test, 1), is_last=False)
        following, leave = changes(test, 2), rest
    never = leave is None or (leave.op == "constant" and not leave.data[0])
    yield End(None if never else leave, changes(None, 0), is_last=True)


def _asks(value: Value, test: Value | None) -> bool:
    return value.op == "select" and value.args[0] is test
