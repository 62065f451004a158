"""Guesses how often a test will pass, from the graph's values as they stand. A wrong guess costs only speed."""

from collections.abc import Hashable, Sequence

import numpy as np

from shadergraph.compiler.inputs import graph_inputs
from shadergraph.compiler.lowering import Lowering
from shadergraph.document.graph import Graph
from shadergraph.language.builtins import Array
from shadergraph.language.evaluate import compute
from shadergraph.language.ir import Counting, Rate, Value, walk
from shadergraph.language.items import number
from shadergraph.optimiser.intervals import Box
from shadergraph.optimiser.symbols import Bound, Symbol

_VIEW = np.array([[-16 / 9, 16 / 9], [-1, 1], [-1, 1]])
_USUAL_PIXEL, _FARTHEST = 2 / 1080, 1e3
_SAMPLES = (np.arange(12) + 0.5) / 12
"""Where among its rounds a loop is looked at."""


class Odds:
    def __init__(self, lowering: Lowering, graph: Graph | None = None) -> None:
        """`graph` has other values than the one that was lowered."""
        self._lowering, self._graph = lowering, graph or lowering.graph
        self._numbers: dict[Value, Array] = {
            lowering.pixel: np.array([_USUAL_PIXEL]),
            number(lowering.surroundings["mouse"]): np.zeros(2),
        }

    def of_boxes(self, boxes: Sequence[Box], reaches: Sequence[Bound], least: Bound) -> tuple[list[float], float]:
        """How much of the whole each box covers, and how much of the view the whole does.

        Each box holds its shape up to its reach. The whole holds all of them up to the least reach.
        """
        corners = self._usual([end for box in boxes for span in box for end in (span.low, span.high)])
        corners = corners.reshape(len(boxes), -1, 2, len(_SAMPLES))
        margins = (self._usual(reaches) - self._usual([least]))[:, None]
        view = _VIEW[: corners.shape[1]]
        tight = np.stack([corners[:, :, 0] + margins, corners[:, :, 1] - margins], axis=2)
        tight = np.where(abs(corners) < _FARTHEST, tight, view[..., None])
        low, high = tight[:, :, 0].min(axis=(0, 2)), tight[:, :, 1].max(axis=(0, 2))
        whole = np.stack([low, high], axis=-1)
        if len(view) < 3 and (low < view[:, 1]).all() and (high > view[:, 0]).all():
            whole = whole.clip(view[:, :1], view[:, 1:])
        return _overlap(corners, whole).tolist(), float(_overlap(whole[None, ..., None], view)[0])

    def _usual(self, bounds: Sequence[Bound]) -> Array:
        """The number of each in each sampled round."""
        numbers = np.empty((len(bounds), len(_SAMPLES)))
        with np.errstate(all="ignore"):
            for row, bound in zip(numbers, bounds, strict=True):
                row[:] = (
                    self.value_of(bound.base).ravel() * bound.factor + bound.offset
                    if isinstance(bound, Symbol)
                    else bound
                )
        return np.nan_to_num(numbers).clip(-_FARTHEST, _FARTHEST)

    def value_of(self, root: Value) -> Array:
        """Evaluate a value that is the same for all pixels, with the graph as it stands."""
        for value in () if root in self._numbers else walk([root], skip=self._is_settled):
            self._numbers[value] = compute(value, [self._numbers[arg] for arg in value.args])
        return self._numbers[root]

    def _is_settled(self, value: Value) -> bool:
        if value in self._numbers:
            return True
        if isinstance(value.data, Counting):
            rounds = value.data.rounds
            self._numbers[value] = np.floor(rounds.start + len(rounds) * _SAMPLES)[:, None]
        elif value.op == "pick" and isinstance(value.args[1].data, Counting):
            items = [self.value_of(value.args[0].args[int(each)]) for each in self.value_of(value.args[1]).ravel()]
            self._numbers[value] = np.array([each.reshape(-1, each.shape[-1])[0] for each in items])
        elif value.op == "input" and value.rate is Rate.FRAME:
            found: dict[Hashable, Sequence[float]] = graph_inputs(self._graph, self._lowering.analysis, [value.data])
            self._numbers[value] = np.array(found.get(value.data, [1.0] * max(value.type, 1)))
        elif value.rate is Rate.PIXEL:
            self._numbers[value] = np.ones(max(value.type, 1))
        return value in self._numbers


def _overlap(boxes: Array, whole: Array) -> Array:
    """The share of the whole that each box covers. The boxes' axes are the box, the axis, the end and the round."""
    low, high = whole[:, :1], whole[:, 1:]
    covered = np.minimum(boxes[:, :, 1], high) - np.maximum(boxes[:, :, 0], low)
    return np.asarray((covered / np.maximum(high - low, 1e-9)).clip(0, 1).prod(axis=1).mean(axis=-1))
