"""Finds what has to be printed. A function or a loop takes only the arguments that its read results depend on."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass

from shadergraph.language.builtins import DERIVATIVES
from shadergraph.language.ir import Function, Value, walk
from shadergraph.targets.exits import ends_of


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: list[int]
    results: list[int]
    """The first is returned; the others are `out` parameters."""
    passed: list[str]
    needs_neighbours: bool


class Needs:
    def __init__(self, signatures: Mapping[Function, Signature]) -> None:
        self.signatures = signatures
        self.results_read: dict[Value, set[int]] = defaultdict(set)
        """Of each call and loop that `values` has met."""

    def values(self, roots: Iterable[Value], known: Container[Value]) -> list[Value]:
        """As `walk`, but through `args`."""
        needed = set(roots)
        values = walk(needed, skip=known.__contains__)
        for value in reversed(values):
            if value in needed:
                if value.op == "result":
                    self.results_read[value.args[0]].add(value.data)
                needed.update(self.args(value))
        return [value for value in values if value in needed]

    def args(self, value: Value) -> Sequence[Value]:
        if value.op == "call":
            return [value.args[index] for index in self.signatures[value.data].parameters]
        if value.op == "loop":
            carried = self.carried(value)
            firsts = [value.args[index] for index in carried]
            return [*firsts, *(each for end in ends_of(value, carried) for each in end.read)]
        return value.args

    def carried(self, loop: Value) -> list[int]:
        """The parts of the loop's state that are read after it, or that those parts or its test depend on."""
        state, (leave, *following) = loop.data.state, loop.args[len(loop.data.state) :]
        read = {*leave.free, *(state[index] for index in self.results_read[loop])}
        for _ in state:
            read = read.union(*(new.free for old, new in zip(state, following, strict=True) if old in read))
        return [index for index, variable in enumerate(state) if variable in read]

    def neighbours(self, value: Value) -> bool:
        """Whether it needs the pixels beside its own."""
        if value.op == "call":
            return self.signatures[value.data].needs_neighbours
        return value.op in DERIVATIVES
