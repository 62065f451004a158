"""Specialises a live shader on the tests that a node marks as `rarely` true, where the graph's values fail them.

The code behind such a test is left out. A graph whose values pass it needs another shader. Parameters are
there to be changed, so nothing is assumed of them.
"""

from shadergraph.compiler.analysis import Analysis
from shadergraph.compiler.holding import Cell
from shadergraph.compiler.inlining import Expansion, Inliner, inputs_read, with_roles
from shadergraph.compiler.inputs import graph_inputs
from shadergraph.compiler.lowering import Lowering
from shadergraph.document.graph import Graph
from shadergraph.language.ir import Function, Rate, Role, Value, reached
from shadergraph.optimiser.hoisting import Feed
from shadergraph.problems import Address

_HINT = "rarely"


class Speculation(Inliner):
    def __init__(self, lowering: Lowering) -> None:
        self._roles: set[Function] = set()
        super().__init__(lowering.build, self._roles)
        self._graph, self._analysis = lowering.graph, lowering.analysis
        self._parameters = set(self._graph.parameters().values())
        self._guards: list[Feed] = []

    def specialised(self, root: Value) -> Value:
        if not any(each.op == "call" and each.data.name == _HINT for each in reached([root], Rate.PIXEL)):
            return root
        self._roles |= with_roles([root], *Role)
        return self.inline([root])[0]

    def holds_for(self, graph: Graph) -> bool:
        """Whether other values of the graph fail the same tests."""
        return all(_fails(guard, graph, self._analysis) for guard in self._guards)

    def _call(self, function: Function, args: tuple[Value, ...], caller: Address | None) -> Expansion:
        if function.name == _HINT and self._assumes_false(args[0]):
            return [self._build.truth(False)]
        return (yield from super()._call(function, args, caller))

    def _assumes_false(self, test: Value) -> bool:
        if test.op == "and":
            return any(map(self._assumes_false, test.args))
        if test.rate is not Rate.FRAME:
            return False
        [test] = Inliner(self._build).inline([test])
        meanings = {each.data for each in inputs_read([test])}
        if graph_inputs(self._graph, self._analysis, meanings).keys() != meanings:
            return False  # It can change with no edit, as the mouse does.
        if any((each.setting if isinstance(each, Cell) else each) in self._parameters for each in meanings):
            return False
        if is_false := _fails(guard := Feed([test], restless=()), self._graph, self._analysis):
            self._guards.append(guard)
        return is_false


def _fails(guard: Feed, graph: Graph, analysis: Analysis) -> bool:
    guard.set(graph_inputs(graph, analysis, guard.inputs))
    return not guard.compute()[0, 0]
