"""Guesses how often a test will pass, from the graph's values as they stand. A wrong guess costs only speed."""

from collections.abc import Hashable, Sequence

import numpy as np

from shadergraph.compiler.inputs import graph_inputs
from shadergraph.compiler.lowering import Lowering
from shadergraph.language.builtins import Array
from shadergraph.language.evaluate import compute
from shadergraph.language.ir import Counting, Rate, Value, walk
from shadergraph.language.items import number
from shadergraph.optimiser.intervals import Box
from shadergraph.optimiser.symbols import Bound, Symbol

_VIEW = np.array([[-16 / 9, 16 / 9], [-1, 1], [-1, 1]])
_USUAL_PIXEL, _FARTHEST = 2 / 1080, 1e3
_SAMPLES = (np.arange(8) + 0.5) / 8
"""Where among its rounds a loop is looked at."""


class Odds:
    def __init__(self, lowering: Lowering) -> None:
        self._lowering = lowering
        self._numbers = {lowering.pixel: np.array([_USUAL_PIXEL]), number(lowering.surroundings["mouse"]): np.zeros(2)}

    def of_boxes(self, boxes: Sequence[Box], margin: Bound) -> tuple[list[float], float]:
        """How much of the whole each box covers, and how much of the view the whole does, without the margin."""
        corners = [np.array([[self._usual(span.low), self._usual(span.high)] for span in box]) for box in boxes]
        every, shrink = np.concatenate(corners, axis=-1), self._usual(margin).mean()
        whole = np.stack([every[:, 0].min(axis=-1) + shrink, every[:, 1].max(axis=-1) - shrink], axis=-1)
        return [_overlap(each, whole) for each in corners], _overlap(whole[..., None], _VIEW[: len(whole)])

    def _usual(self, bound: Bound) -> Array:
        """Its number in each sampled round."""
        if isinstance(bound, Symbol):
            with np.errstate(all="ignore"):
                numbers = np.nan_to_num(self._of(bound.base).ravel() * bound.factor + bound.offset)
        else:
            numbers = np.array(bound)
        return np.broadcast_to(numbers.clip(-_FARTHEST, _FARTHEST), _SAMPLES.shape)

    def _of(self, root: Value) -> Array:
        for value in walk([root], skip=self._is_settled):
            self._numbers[value] = compute(value, [self._numbers[arg] for arg in value.args])
        return self._numbers[root]

    def _is_settled(self, value: Value) -> bool:
        if value in self._numbers:
            return True
        if isinstance(value.data, Counting):
            rounds = value.data.rounds
            self._numbers[value] = np.floor(rounds.start + len(rounds) * _SAMPLES)[:, None]
        elif value.op == "pick" and isinstance(value.args[1].data, Counting):
            items = [self._of(value.args[0].args[int(each)]) for each in self._of(value.args[1]).ravel()]
            self._numbers[value] = np.array([each.reshape(-1, each.shape[-1])[0] for each in items])
        elif value.op == "input" and value.rate is Rate.FRAME:
            found: dict[Hashable, Sequence[float]] = graph_inputs(
                self._lowering.graph, self._lowering.analysis, [value.data]
            )
            self._numbers[value] = np.array(found.get(value.data, [1.0] * max(value.type, 1)))
        elif value.rate is Rate.PIXEL:
            self._numbers[value] = np.ones(max(value.type, 1))
        return value in self._numbers


def _overlap(boxes: Array, whole: Array) -> float:
    """The mean share of the whole that the boxes cover. Their axes are the axis, the end and the box."""
    low, high = whole[:, :1], whole[:, 1:]
    covered = np.minimum(boxes[:, 1], high) - np.maximum(boxes[:, 0], low)
    return float((covered / np.maximum(high - low, 1e-9)).clip(0, 1).prod(axis=0).mean())
