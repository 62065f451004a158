"""The distances on a grid, a slab at a time. Only points near the surface are measured."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from shadergraph.baking.field import Box, Field
from shadergraph.drawing.probe import MOST_POINTS, Floats

SLAB = 16
_COARSE, *_FINER = 8, 4, 2, 1
"""The cells between measured points, in each round."""
_LEAST, _MOST = 0.01, 16.0
"""Distances are held to so many cells. Then no vertex falls on a grid point, where its triangles would collapse."""


class Lattice:
    """It overhangs the box, so that its outermost points are all outside."""

    def __init__(self, field: Field, box: Box, resolution: int) -> None:
        self._field, size = field, np.subtract(box.high, box.low)
        self.cell = float(size.max() / resolution)
        self.counts = np.ceil(size / self.cell).astype(int) + 2
        self._origin = box.low + 0.5 * (size - self.cell * (self.counts - 1))
        self.slope = 1.0
        """How fast the distance can change, once `slabs` has begun."""

    def places(self, indices: NDArray[np.number]) -> Floats:
        return np.asarray(self._origin + self.cell * indices.astype(float), np.float32)

    def slabs(self) -> Iterator[tuple[int, Floats]]:
        """Each slab's first index along x, and its distances in cells. Neighbours share a plane."""
        indices = np.moveaxis(np.mgrid[tuple(slice(0, count, _COARSE) for count in self.counts)], 0, -1)
        coarse = self._measure(indices)
        if not self._field.is_true:
            # A warped distance can change faster than a true one, and faster still where it was not looked at.
            rises = [self._measure(indices + step) - coarse for step in np.eye(3, dtype=int)]
            self.slope = 1.5 * max(float(np.linalg.norm(rises, axis=0).max()), 1.0)
        shared = None
        for first in range(0, self.counts[0] - 1, SLAB):
            slab = coarse[first // _COARSE : (first + SLAB) // _COARSE + 1]
            for stride in _FINER:
                slab = self._refined(slab, first, stride)
            slab = np.copysign(abs(slab).clip(_LEAST, _MOST), slab)
            if shared is not None:
                slab[0] = shared
            shared = slab[-1]
            yield first, slab

    def _refined(self, slab: Floats, first: int, stride: int) -> Floats:
        """Twice as many points along each side. A new one copies its parent if that is too far out to matter."""
        width, height, depth = (
            np.minimum(self.counts - (first, 0, 0) - 1, (SLAB, math.inf, math.inf)) // stride + 1
        ).astype(int)
        finer = slab.repeat(2, 2)[..., :depth].repeat(2, 1)[:, :height].repeat(2, 0)[:width]
        near = np.flatnonzero(abs(finer) <= self.slope * ((2 * stride - 1) * math.sqrt(3) + 1))
        for start in range(0, len(near), MOST_POINTS):
            batch = near[start : start + MOST_POINTS]
            x, y, z = np.unravel_index(batch, finer.shape)
            finer.put(batch, self._measure(np.array([x * stride + first, y * stride, z * stride]).T))
        return finer

    def _measure(self, indices: NDArray[np.integer]) -> Floats:
        return self._field.distances(self.places(indices)) / self.cell
