"""Culls a loop's shapes by tile. The CPU lays a grid over them each frame, and sets a bit for each shape in the
columns and the rows that it touches. A pixel draws the shapes that are in both its column and its row.

The grid lies in the shapes' own space, so it holds under any transform, warp or repetition.
"""

from functools import partial, reduce

import numpy as np

from shadergraph.language.builder import Builder
from shadergraph.language.builtins import Array
from shadergraph.language.ir import Counting, Type, Value
from shadergraph.optimiser.bits import BITS, Grouping, Words, grouping_of
from shadergraph.optimiser.hoisting import PAGE
from shadergraph.optimiser.intervals import ANYTHING, Box
from shadergraph.optimiser.symbols import value_of

_MOST_CELLS = 112
"""Along each axis. The first and the last reach out without end."""
_FARTHEST, _ROUNDING = 1e4, 0.02
_WEIGHTS, _LEADING = 2 ** np.arange(BITS, dtype="f4")[::-1], 2.0**BITS
"""With the leading bit set, all words have one exponent, so their patterns can be compared."""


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
    grouping, apply = grouping_of(counter), build.apply
    count = min(_MOST_CELLS, PAGE // 2 // grouping.groups)
    entries = build.variable(Type.FLOAT, Counting("entry", range(count * grouping.groups)))
    lay_grid, mark, tables = partial(_grid, count), partial(_marks, count, grouping), []
    for axis, ends in axes.items():
        grid = build.across(Type.VEC2, lay_grid, ends)
        cell = apply(
            "add",
            apply("multiply", build.swizzle(point, (axis,)), build.swizzle(grid, (0,))),
            build.swizzle(grid, (1,)),
        )
        table = build.across(Type(grouping.words), mark, ends, grid, counter=entries)
        tables.append((build.series(table), apply("clamp", cell, build.constant(0.0), build.constant(count - 1.0))))

    def words(group: Value) -> Value:
        found = (build.pick(table, apply("index", group, build.constant(float(count)), cell)) for table, cell in tables)
        return apply("subtract", reduce(partial(apply, "common_bits"), found), build.constant(_LEADING))

    return words


def _grid(count: int, ends: Array) -> Array:
    """The scale and the shift from a coordinate to its cell. The boxes fill all the cells but the outermost."""
    usual = np.where(abs(ends) < _FARTHEST, ends, np.nan).reshape(len(ends), 1, -1)
    low = np.fmin.reduce(usual, axis=2, keepdims=True, initial=_FARTHEST)
    high = np.fmax.reduce(usual, axis=2, keepdims=True, initial=-_FARTHEST)
    scale = (count - 2.2) / np.maximum(high - low, abs(low) / 1000 + 1e-9)
    return np.concatenate([scale, 1.1 - low * scale], axis=-1)


def _marks(count: int, grouping: Grouping, ends: Array, grid: Array) -> Array:
    """The words of each group, cell by cell. The first axis of all these arrays is the grid's axis."""
    spans = np.floor(ends * grid[..., :1] + grid[..., 1:] + (-_ROUNDING, _ROUNDING)).clip(0, count - 1)
    first, last = spans.astype(np.int8).transpose(2, 0, 1)[:, :, None]
    cells = np.arange(count, dtype=np.int8)[:, None]
    touches = np.zeros((len(ends), count, grouping.groups * grouping.words * BITS), "f4")
    touches[..., : ends.shape[1]] = (first <= cells) & (cells <= last)
    words = (touches.reshape(-1, BITS) @ _WEIGHTS).reshape(len(ends), count, *grouping)
    return np.asarray(words.swapaxes(1, 2).reshape(len(ends), -1, grouping.words) + _LEADING)
