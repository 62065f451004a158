"""Plans partial loop unrolling, so that no pixel runs more iterations than Mesa's software renderer allows.

That renderer counts the iterations of all of a shader's loops together. After 65,535 it leaves each loop at once, and
draws a wrong picture without a word. Writing several rounds into one iteration changes no result.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from math import ceil, prod
from operator import attrgetter

from shadergraph.compiler.effort import too_much_work
from shadergraph.compiler.inlining import MOST_REPEATED
from shadergraph.compiler.lowering import Lowering
from shadergraph.document.graph import Graph
from shadergraph.language.costs import cost
from shadergraph.language.ir import Function, Rate, Value, reached, walk
from shadergraph.optimiser.odds import Odds
from shadergraph.problems import ShadergraphError

MAX_ITERATIONS = 65_000

_Nest = tuple[Value, ...]
"""A loop, after those around it."""


class LoopBudget:
    def __init__(self, lowering: Lowering, roots: Iterable[Value]) -> None:
        """Refuses a program that would grow too large."""
        self._lowering, self._roots = lowering, [*roots]
        self._sizes: dict[Value, float] = {}
        self._called: dict[Function, Counter[_Nest]] = {}
        self._nests = self._find_all_nests() if lowering.build.has_loops else Counter[_Nest]()
        self.factors: dict[Value, int] = {}
        """How many rounds of a loop to write in each iteration, where that is more than one."""
        if not self.holds_for(lowering.graph):
            self._unroll(self._rounds(lowering.graph))

    def holds_for(self, graph: Graph) -> bool:
        """Whether the factors also suit other values of the graph, on which the bounds of loops may depend."""
        return self._always_holds or self._iterations(self._rounds(graph)).total() <= MAX_ITERATIONS

    @cached_property
    def _always_holds(self) -> bool:
        return self._iterations({loop: _most_rounds(loop) for loop in self._sizes}).total() <= MAX_ITERATIONS

    def _unroll(self, rounds: Mapping[Value, int]) -> None:
        while (iterations := self._iterations(rounds)).total() > MAX_ITERATIONS:
            busiest = [loop for loop, _ in iterations.most_common()]
            loop = next((each for each in busiest if self._factor(each) < rounds[each]), None)
            if loop:
                self.factors[loop] = min(2 * self._factor(loop), rounds[loop])
            if not loop or self._growth() > MOST_REPEATED:
                nest = max(self._nests, key=lambda each: prod(map(rounds.__getitem__, each)))
                cause = too_much_work(prod(map(rounds.__getitem__, nest)))
                raise ShadergraphError(self._lowering.analysis.problem(nest[-1].origin or (), cause))

    def _factor(self, loop: Value) -> int:
        return self.factors.get(loop, 1)

    def _iterations(self, rounds: Mapping[Value, int]) -> Counter[Value]:
        """How many iterations a pixel may spend on each loop. The one that finds the counter at its end counts too."""
        whole = {loop: ceil(count / self._factor(loop)) for loop, count in rounds.items()}
        iterations: Counter[Value] = Counter()
        for (*around, loop), count in self._nests.items():
            entries = count * prod(whole[each] * self._factor(each) for each in around)
            iterations[loop] += 0 if is_written_out(loop, self.factors) else entries * (whole[loop] + 1)
        return iterations

    def _growth(self) -> float:
        return sum(
            count * self._sizes[loop] * (self._factor(loop) - 1) * prod(map(self._factor, around))
            for (*around, loop), count in self._nests.items()
        )

    def _rounds(self, graph: Graph) -> dict[Value, int]:
        """The most rounds of each loop. One with a variable bound is taken at its present value."""
        odds, rounds = Odds(self._lowering, graph), {}
        for loop in self._sizes:
            rounds[loop], test = _most_rounds(loop), loop.args[len(loop.data.state)]
            test = test.args[0] if test.op == "or" else test
            if loop.data.counter.data.fewest and test.op == "at_least" and test.args[1].rate < Rate.PIXEL:
                rounds[loop] = ceil(odds.value_of(test.args[1]).max()) - loop.data.rounds.start
        return rounds

    def _find_all_nests(self) -> Counter[_Nest]:
        functions = {value.data for value in reached(self._roots, Rate.PIXEL) if value.op == "call"}
        for function in sorted(functions, key=attrgetter("serial")):
            values = walk(function.results, slowest=Rate.PIXEL)
            self._called[function] = self._find_nests(values, frozenset(function.parameters))
        return self._find_nests(walk(self._roots, slowest=Rate.PIXEL), frozenset())

    def _find_nests(self, values: Sequence[Value], scope: frozenset[Value]) -> Counter[_Nest]:
        """The loops that run when these values are computed, where only the variables of the scope are set."""
        nests: Counter[_Nest] = Counter()
        for value in values:
            if value.op == "call" and value.free <= scope:
                nests += self._called[value.data]
            elif value.op == "loop" and value.free <= scope:
                own = {value.data.counter, *value.data.state}
                body = walk(value.args[len(value.data.state) :], skip=lambda each: each.free <= scope)
                self._sizes[value] = sum(map(cost, body))
                nests[value,] += 1
                nests.update({(value, *nest): count for nest, count in self._find_nests(body, scope | own).items()})
        return nests


def is_written_out(loop: Value, factors: Mapping[Value, int]) -> bool:
    """Whether it is unrolled so far that no loop is left, as not even a `break` needs one."""
    leave = loop.args[len(loop.data.state)]
    return factors.get(loop) == len(loop.data.rounds) and leave.op == "constant" and not leave.data[0]


def _most_rounds(loop: Value) -> int:
    return loop.data.counter.data.most or len(loop.data.rounds)
