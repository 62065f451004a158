"""Finds the parts of a shape that slip between the points of the grid, where marching cubes cannot see them."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np

from shadergraph.baking.field import Box, Field
from shadergraph.baking.lattice import Lattice
from shadergraph.drawing.probe import Floats
from shadergraph.networks import nx

SAFE_DEPTH = math.sqrt(3) / 2
"""In cells. A ball of this radius holds a point of the grid wherever it lies."""
_NEIGHBORS = np.array([*product((0, -1, 1), repeat=3)], np.float32)
_STRIDES = (1, 1, 1, *(0.5**n for n in range(1, 8)))
"""Of the pattern search, in cells. It goes far enough to get from a sharp edge into the body behind it."""
_MAX_SEARCHES = 512
"""For each slab. An even share of a large thin part is enough to find it."""
_BLOCK = 4


class ThinPart(NamedTuple):
    box: Box
    thickness: float

    def __str__(self) -> str:
        low, high = (", ".join(f"{round(each, 6) + 0.0:.3g}" for each in corner) for corner in self.box)
        return f"{f'at ({low})' if low == high else f'from ({low}) to ({high})'}, {self.thickness:.2g} thick"


def thin_points(field: Field, lattice: Lattice, first: int, slab: Floats) -> Floats:
    """The x, y, z and thickness of points in the core of the slab's thin parts."""
    points = lattice.places(_stranded(slab, lattice.slope) + np.array([first, 0, 0]))
    cell = lattice.cell
    distances, *beside = field.distances(points + 0.1 * cell * np.eye(4, 3, -1)[:, None])
    gradients = np.transpose(beside - distances) / (0.1 * cell)
    slopes = np.maximum(np.linalg.norm(gradients, axis=1), 1e-6)
    # Most lie by an ordinary surface, which is deep just behind.
    behind = field.distances(points - 2 * cell * gradients / slopes[:, None])
    kept = np.flatnonzero((behind > -SAFE_DEPTH * cell * slopes) & (distances < cell * slopes))
    kept = kept[:: 1 + len(kept) // _MAX_SEARCHES]
    points, slopes = points[kept], np.ones(len(kept)) if field.is_true else slopes[kept]
    for stride in _STRIDES:
        trials = points[:, None] + stride * cell * _NEIGHBORS
        found = field.distances(trials)
        depths = -found.min(axis=1) / slopes
        is_thin = depths < SAFE_DEPTH * cell
        points = trials[np.arange(len(trials)), found.argmin(axis=1)][is_thin]
        slopes, depths = slopes[is_thin], depths[is_thin]
    return np.asarray(np.c_[points, 2 * depths][depths > 0], np.float32)


def grouped(points: Floats, cell: float) -> tuple[ThinPart, ...]:
    """Joins `thin_points` that lie near each other. The largest part comes first."""
    if not len(points):
        return ()
    blocks: dict[tuple[int, ...], list[int]] = {}
    for index, block in enumerate(np.floor(points[:, :3] / (_BLOCK * cell)).astype(int).tolist()):
        blocks.setdefault(tuple(block), []).append(index)
    around = ((block, tuple(each)) for block in blocks for each in (block + _NEIGHBORS.astype(int)).tolist())
    touching = nx.Graph(pair for pair in around if pair[1] in blocks)
    parts = [points[[row for block in each for row in blocks[block]]] for each in nx.connected_components(touching)]
    return tuple(
        ThinPart(Box(*map(tuple, np.array([rows.min(0), rows.max(0)])[:, :3].tolist())), float(np.median(rows[:, 3])))
        for rows in sorted(parts, key=len, reverse=True)
    )


def _stranded(slab: Floats, slope: float) -> Floats:
    """The indices of grid points that are near the shape, though neither they nor their neighbours are inside it."""
    inside = slab < 0
    is_held = inside.copy()
    for axis in range(3):
        held, own = np.moveaxis(is_held, axis, 0), np.moveaxis(inside, axis, 0)
        held[1:] |= own[:-1]
        held[:-1] |= own[1:]
    return np.argwhere((slab < SAFE_DEPTH * slope) & ~is_held).astype(np.float32)
