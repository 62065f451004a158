"""The numbers that a graph gives a shader's inputs."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache

from shadergraph.compiler.analysis import Analysis
from shadergraph.compiler.holding import Cell, ImagePart
from shadergraph.document.graph import Graph, Setting
from shadergraph.language.lists import ListLength
from shadergraph.notation.literals import Points, Ramp, cells, numbers


def graph_inputs(graph: Graph, analysis: Analysis, meanings: Iterable[Hashable]) -> dict[Hashable, Sequence[float]]:
    """The numbers of those inputs that come from the graph's values."""

    @cache
    def parts(setting: Setting) -> Sequence[Sequence[float]]:
        literal = graph.value(setting)
        assert literal is not None
        return cells(literal) if isinstance(literal, Ramp | Points) else [numbers(literal)]

    found: dict[Hashable, Sequence[float]] = {}
    for meaning in meanings:
        match meaning:
            case Setting():
                found[meaning] = parts(meaning)[0]
            case Cell(setting, place):
                found[meaning] = parts(setting)[place]
            case ListLength(Setting() as setting):
                found[meaning] = (len(parts(setting)),)
            case ImagePart(setting, "size"):
                found[meaning] = analysis.bitmaps[setting].size
    return found
