"""Writes a graph's values into a live shader that would read too many."""

from collections.abc import Collection, Sequence

from shadergraph.compiler.holding import Cell
from shadergraph.compiler.inputs import graph_inputs
from shadergraph.compiler.lowering import Lowering
from shadergraph.document.graph import Scope, Setting
from shadergraph.language.ir import Type, Value, walk
from shadergraph.optimiser.hoisting import is_series
from shadergraph.optimiser.rewriting import Rewriter


def folding(
    lowering: Lowering, roots: Sequence[Value], focus: Collection[tuple[Scope, str]]
) -> tuple[Rewriter, set[Setting]]:
    """What rewrites the roots, and the settings that it folds: all but the parameters and the nodes' in focus."""
    build, parameters = lowering.build, set(lowering.graph.parameters().values())
    settings: dict[Value, Setting] = {}
    for value in walk(roots, skip=_is_tabled):
        setting = value.data.setting if isinstance(value.data, Cell) else value.data
        if isinstance(setting, Setting) and setting not in parameters and setting[:2] not in focus:
            settings[value] = setting
    numbers = graph_inputs(lowering.graph, lowering.analysis, [each.data for each in settings])
    swaps = {
        each: build.truth(any(numbers[each.data])) if each.type is Type.BOOL else build.constant(*numbers[each.data])
        for each in settings
    }
    return Rewriter(build, swaps, stays=_is_tabled), set(settings.values())


def _is_tabled(value: Value) -> bool:
    """A table costs the driver the same whatever goes into it, so that stays live."""
    return is_series(value) or value.op in ("series", "across")
