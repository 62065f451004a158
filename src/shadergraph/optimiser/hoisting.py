"""Moves what is the same for all pixels out of the shader. The CPU computes it once a frame, in doubles.

That includes what a loop works out from its counter alone, such as where each of a hundred balls is. Such a value is
a series, with one entry for each round.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from shadergraph.language.evaluate import compute, operation
from shadergraph.language.ir import Rate, Value, walk

PAGE = 1024
"""The vec4s that OpenGL 3.3 promises for one uniform block."""
_RESTLESS = 1 << 30


def frame_values(roots: Sequence[Value], with_series: bool = True) -> list[Value]:
    """What the roots read that changes from frame to frame or from round to round, but not from pixel to pixel."""

    def is_hoisted(value: Value) -> bool:
        return (value.rate is Rate.FRAME and value.op != "list") or (with_series and is_series(value))

    read = [*roots, *(arg for value in walk(roots, skip=is_hoisted) for arg in value.args)]
    return list(dict.fromkeys(filter(is_hoisted, read)))


def is_series(value: Value) -> bool:
    return value.rate is Rate.ROUND and len(value.free) == 1 and value.op not in ("variable", "list")


def width(value: Value) -> int:
    return (value.type or 1) * (len(value.args) if value.op == "list" else 1)


def rounds(value: Value) -> range:
    return next(iter(value.free)).data.rounds if value.free else range(1)


def lay_out(values: Sequence[Value]) -> tuple[dict[Value, int], int]:
    """Where each value starts in an array of vec4s, in floats, and that array's length.

    None straddles two vec4s. The entries of a series are in one vec4 after another, all on one page.
    """
    offsets: dict[Value, int] = {}
    last: dict[frozenset[Value], int] = {}
    size = 0
    for value in sorted(values, key=lambda value: (value.rate, -width(value))):
        length, offset = len(rounds(value)), last.get(value.free, 0)
        if not offset % 4 or offset % 4 + width(value) > 4:
            size += -size % PAGE if size % PAGE + length > PAGE else 0
            offset, size = 4 * size, size + length
        offsets[value], last[value.free] = offset, offset + width(value)
    return offsets, max(size, 1)


def _rearranged(value: Value, cells: Mapping[Value, NDArray[np.intp]]) -> NDArray[np.intp] | None:
    """The cells of a value that only moves numbers about, which then takes no work at all."""
    if value.op in ("swizzle", "construct", "list"):
        return np.asarray(compute(value, [cells[arg].astype(float) for arg in value.args]), np.intp)
    if value.op == "pick" and value.args[1].op == "variable" and not value.args[0].free:
        return cells[value.args[0]].reshape(-1, width(value))[rounds(value).start : rounds(value).stop]
    return None


class Feed:
    """Computes frame values into one array of vec4s. Like operations are batched into one numpy call."""

    def __init__(self, values: Sequence[Value], restless: Collection[Hashable]) -> None:
        """What depends on none of the `restless` inputs is computed again only when another changes."""
        self.offsets, self.size = lay_out(values)
        self.inputs: dict[Hashable, slice] = {}
        self._restless, self._is_stale = restless, True
        self._given: dict[Hashable, Sequence[float]] = {}
        cells: dict[Value, NDArray[np.intp]] = {}
        ranks: dict[Value, int] = {}
        """Batches run in this order. A value's is above its arguments', and from `_RESTLESS` on if one of theirs is."""
        alike: dict[Hashable, list[Value]] = defaultdict(list)
        known: dict[int, Sequence[float]] = {}
        count = 1
        for value in walk(values):
            rank = ranks[value] = max(map(ranks.__getitem__, value.args)) if value.args else 0
            if (rearranged := _rearranged(value, cells)) is not None:
                cells[value] = rearranged
                continue
            start, shape = count, (len(rounds(value)), width(value))
            count += shape[0] * shape[1]
            cells[value] = np.arange(start, count).reshape(shape)
            if value.args:
                ranks[value] += 1
                alike[rank, value.op, value.type, value.data, *[cells[arg].shape for arg in value.args]].append(value)
            elif value.op == "input":
                self.inputs[value.data] = slice(start, count)
                ranks[value] = _RESTLESS if value.data in restless else 0
            else:
                known[start] = value.data if value.op == "constant" else rounds(value)

        self._cells = np.zeros(count)
        for start, numbers in known.items():
            self._cells[start : start + len(numbers)] = numbers
        self._batches = [
            (
                operation(batch[0]),
                [np.array([cells[arg] for arg in args]) for args in zip(*(each.args for each in batch), strict=True)],
                np.array([cells[each] for each in batch]),
            )
            for batch in sorted(alike.values(), key=lambda batch: ranks[batch[0]])
        ]
        self._still = sum(ranks[batch[0]] < _RESTLESS for batch in alike.values())
        self._packing = np.zeros((self.size, 4), np.intp)
        for value, offset in self.offsets.items():
            row, column = divmod(offset, 4)
            self._packing[row : row + len(cells[value]), column : column + width(value)] = cells[value]

    def set(self, inputs: Mapping[Hashable, Sequence[float]]) -> None:
        for meaning, numbers in inputs.items():
            if meaning in self.inputs and self._given.get(meaning) != numbers:
                self._cells[self.inputs[meaning]] = self._given[meaning] = numbers
                self._is_stale |= meaning not in self._restless

    def compute(self) -> NDArray[np.float32]:
        cells = self._cells
        with np.errstate(all="ignore"):
            for operate, args, results in self._batches[0 if self._is_stale else self._still :]:
                cells[results] = operate(*map(cells.take, args))
            self._is_stale = False
            return cells.take(self._packing).astype(np.float32)
