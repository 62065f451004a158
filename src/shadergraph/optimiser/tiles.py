"""Culls a loop's shapes by tile. The CPU lays a grid over them each frame, and sets a bit for each shape in the
columns and the rows that it touches. A pixel draws the shapes that are in both its column and its row.

The grid lies in the shapes' own space, so it holds under any transform, warp or repetition.
"""

from dataclasses import dataclass
from functools import partial, reduce

import numpy as np

from shadergraph.language.builder import Builder
from shadergraph.language.builtins import Array
from shadergraph.language.ir import Counting, Type, Value
from shadergraph.optimiser.bits import Words, bits_of
from shadergraph.optimiser.intervals import ANYTHING, Box
from shadergraph.optimiser.symbols import value_of

_CELLS = 96
"""Along each axis. The first and the last reach out without end."""
_FARTHEST, _ROUNDING = 1e4, 0.02
_CELL_STARTS = np.array([-np.inf, *range(1, _CELLS)])[:, None] - _ROUNDING
_CELL_ENDS = np.array([*range(1, _CELLS), np.inf])[:, None] + _ROUNDING


def tiled_words(build: Builder, counter: Value, point: Value, box: Box) -> Words | None:
    """None unless the CPU can work out the box for each round."""
    axes = {
        axis: build.construct(Type.VEC2, value_of(build, span.low), value_of(build, span.high))
        for axis, span in enumerate(box)
        if span != ANYTHING
    }
    axes = {axis: ends for axis, ends in axes.items() if ends.free == counter.free}
    if not axes:
        return None
    cells = build.variable(Type.FLOAT, Counting("cell", range(_CELLS)))

    def words_along(axis: int, marks: _Marks) -> Value:
        grid = build.across(Type.VEC2, _grid, axes[axis])
        scale, shift = (build.swizzle(grid, (each,)) for each in (0, 1))
        cell = build.apply("add", build.apply("multiply", build.swizzle(point, (axis,)), scale), shift)
        cell = build.apply("clamp", cell, build.constant(0.0), build.constant(_CELLS - 1.0))
        return build.pick(
            build.series(build.across(Type(len(marks.leading)), marks, axes[axis], grid, counter=cells)), cell
        )

    def words(rounds: range) -> Value:
        marks = _Marks(rounds.start - counter.data.rounds.start, *bits_of(len(rounds)))
        common = reduce(partial(build.apply, "common_bits"), (words_along(axis, marks) for axis in axes))
        return build.apply("subtract", common, build.constant(*marks.leading.tolist()))

    return words


def _grid(ends: Array) -> Array:
    """The scale and the shift from a coordinate to its cell. The boxes fill all the cells but the outermost."""
    is_usual = abs(ends) < _FARTHEST
    low = ends.min(axis=(1, 2), keepdims=True, initial=_FARTHEST, where=is_usual)
    high = ends.max(axis=(1, 2), keepdims=True, initial=-_FARTHEST, where=is_usual)
    scale = (_CELLS - 2.2) / np.maximum(high - low, abs(low) / 1000 + 1e-9)
    return np.concatenate([scale, 1.1 - low * scale], axis=-1)


@dataclass(frozen=True, eq=False)
class _Marks:
    """Gives each cell its words, for some of the rounds."""

    first: int
    bits: Array
    leading: Array

    def __call__(self, ends: Array, grid: Array) -> Array:
        cells = ends[:, None, self.first : self.first + len(self.bits)] * grid[..., None, :1] + grid[..., None, 1:]
        misses = (cells[..., 0] > _CELL_ENDS) | (cells[..., 1] < _CELL_STARTS)
        return np.asarray(~misses @ self.bits + self.leading)
