"""Marching cubes in numpy. scikit-image's needs SciPy, which has no wheel for macOS 11 on Apple silicon."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from shadergraph.drawing.probe import Floats

Edge = tuple[int, int]
"""Two corners of a cube, the lower first. A corner's bits are its x, y and z, with x the lowest."""

_EDGES = [(corner, corner | bit) for bit in (1, 2, 4) for corner in range(8) if not corner & bit]
_FACES = [
    [side * out + corner for corner in (0, u, u + v, v)[:: 1 if side else -1]]
    for (out, u, v), side in product([(1, 2, 4), (2, 4, 1), (4, 1, 2)], (0, 1))
]
"""Each face's corners, anticlockwise as seen from outside the cube."""
_MAX_TRIANGLES = 5


def marching_cubes(distances: Floats) -> tuple[Floats, NDArray[np.int32]]:
    """The surface where a grid's distances cross zero: its vertices, in cells, and its outward-facing triangles."""
    inside = distances < 0
    strides = np.array([inside[0].size, inside.shape[2], 1])
    crossed, cases = np.zeros((3, *inside.shape), bool), inside.view(np.uint8)
    for axis in range(3):
        lower, upper = ((*[slice(None)] * axis, part) for part in (slice(-1), slice(1, None)))
        np.not_equal(inside[lower], inside[upper], out=crossed[axis][lower])
        cases = cases[lower] + cases[upper] * np.uint8(1 << (1 << axis))

    crossings = np.flatnonzero(crossed)
    axes, starts = np.divmod(crossings, inside.size)
    near, far = distances.take(starts), distances.take(starts + strides[axes])
    vertices = np.stack(np.unravel_index(starts, inside.shape), axis=1).astype(np.float32)
    vertices[np.arange(len(axes)), axes] += near / (near - far)
    vertex_on = np.empty(crossed.size, np.int32)
    vertex_on[crossings] = np.arange(len(crossings))

    cut = np.flatnonzero((cases != 0) & (cases != 255))
    origins = np.ravel_multi_index(np.unravel_index(cut, cases.shape), inside.shape)
    edges = _triangle_table()[cases.take(cut)]
    cells, slots = np.nonzero(edges[..., 0] >= 0)
    offsets = np.array([(high - low) // 2 * inside.size + (low >> np.arange(3) & 1) @ strides for low, high in _EDGES])
    return vertices, vertex_on[origins[cells, None] + offsets[edges[cells, slots]]]


@cache
def _triangle_table() -> NDArray[np.int8]:
    """For each set of inside corners, the edges that its triangles' vertices lie on, padded with -1."""
    table = np.full((256, _MAX_TRIANGLES, 3), -1, np.int8)
    for case in range(256):
        for slot, triangle in enumerate(each for loop in _loops(case) for each in _fan(loop)):
            table[case, slot] = [_EDGES.index(edge) for edge in triangle]
    return table


def _loops(case: int) -> Iterator[list[Edge]]:
    """The closed lines along which the surface cuts a cube's faces.

    Inside corners that lie diagonally on a face are always joined, so the cubes on its two sides agree.
    """
    following: dict[Edge, Edge] = {}
    for face in _FACES:
        cuts = [(a, b) for a, b in pairwise([*face, face[0]]) if (case >> a ^ case >> b) & 1]
        for before, (a, b) in pairwise(cuts[-1:] + cuts):
            if case >> b & 1:
                following[min(a, b), max(a, b)] = min(before), max(before)
    while following:
        loop = [next(iter(following))]
        while (edge := following.pop(loop[-1])) != loop[0]:
            loop.append(edge)
        yield loop


def _fan(loop: list[Edge]) -> list[tuple[Edge, Edge, Edge]]:
    """Triangulates a loop with no diagonal in a face, where the next cube might put one too."""
    turns = (loop[start:] + loop[:start] for start in range(len(loop)))
    apex, *rim = next(
        turn for turn in turns if not any({*turn[0], *edge} <= {*face} for edge in turn[2:-1] for face in _FACES)
    )
    return [(apex, a, b) for a, b in pairwise(rim)]
