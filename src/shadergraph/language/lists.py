"""Lists that a game may fill only in part, so that their length is an input of the shader."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple, Self

from shadergraph.language.builder import Builder
from shadergraph.language.ir import Type, Value, walk
from shadergraph.language.shapes import FAR, Field, unpack


class ListLength(NamedTuple):
    """An input that is how many of a list's items the game has sent."""

    of: Hashable


class LiveList(tuple[Field, ...]):
    """All the items that a list has room for, of which only the first `length` count."""

    length: Value

    def __new__(cls, items: Iterable[Field], length: Value) -> Self:
        made = super().__new__(cls, items)
        made.length = length
        return made


def length_input(build: Builder, of: Hashable) -> Value:
    return build.input(Type.FLOAT, ListLength(of))


def most_copies(build: Builder, field: Field) -> float:
    """The room in the shortest list of which each copy reads its own item. More copies would lie on one another."""
    index = build.swizzle(build.copy, (0,))
    picks = [each.args for each in _of_each_copy(build, field) if each.op == "pick" and each.args[1].op == "clamp"]
    return min((len(items.args) for items, place in picks if place.args[0] is index), default=FAR)


def live_copies(build: Builder, field: Field) -> Value:
    """As `most_copies`, counting only the items that the game has sent."""
    index, shortest = build.swizzle(build.copy, (0,)), build.constant(float(most_copies(build, field)))
    tests = [each.args for each in _of_each_copy(build, field) if each.op == "less" and each.args[0] is index]
    for count, length in enumerate(bound for _, bound in tests if isinstance(bound.data, ListLength)):
        shortest = build.apply("min", shortest, length) if count else length
    return shortest


def _of_each_copy(build: Builder, field: Field) -> Iterator[Value]:
    """The values that differ from copy to copy, within the functions that are called for each copy too."""
    seen: set[Value] = set()
    pending = unpack([field])
    while pending:
        values = walk(pending, skip=lambda value: value in seen or build.copy not in value.free)
        seen.update(values)
        yield from values
        pending = [
            each for value in values if value.op == "call" and build.copy in value.args for each in value.data.results
        ]
