"""Runs marching cubes on each slab, joins the pieces, and takes normals and colours from the shape itself."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shadergraph.baking.field import Box, Field
from shadergraph.baking.lattice import SLAB, Lattice
from shadergraph.baking.marching_cubes import marching_cubes
from shadergraph.baking.thin_parts import SAFE_DEPTH, ThinPart, grouped, thin_points
from shadergraph.drawing.probe import Floats
from shadergraph.problems import ShadergraphError

RESOLUTIONS = range(8, 1025)
MOST_TRIANGLES = 10_000_000
_AROUND = 0.1 * np.array([[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]], np.float32)
"""The corners of a tetrahedron, in cells."""


class Mesh(NamedTuple):
    """y is up, triangles run anticlockwise as seen from outside, and colours are sRGB from 0 to 1."""

    vertices: Floats
    triangles: NDArray[np.int32]
    normals: Floats
    colors: Floats
    box: Box
    is_endless: bool = False
    """Whether the shape has no end, and was closed off at the box."""
    thin_parts: tuple[ThinPart, ...] = ()
    """Those that are too thin for the grid, and so may be broken or missing."""

    @property
    def remark(self) -> str:
        return " ".join(filter(None, (self.closing_remark, self.thinness_remark)))

    @property
    def closing_remark(self) -> str:
        return f"The shape has no end, so it was closed off at the box {self.box}." if self.is_endless else ""

    @property
    def thinness_remark(self) -> str:
        if not (parts := self.thin_parts):
            return ""
        named = "; ".join(map(str, parts[:3])) + (f"; and {len(parts) - 3:,} more" if parts[3:] else "")
        needed = self.resolution_needed
        cure = f"Try a resolution of {needed} or more" if needed in RESOLUTIONS else "Thicken it, or bake it alone"
        return f"What is too thin for the cells may be broken or missing: {named}. {cure}."

    @property
    def resolution_needed(self) -> int:
        """For all its thin parts, with a tenth to spare."""
        thinnest = min((each.thickness for each in self.thin_parts), default=math.inf)
        return math.ceil(1.1 * 2 * SAFE_DEPTH * float(np.subtract(self.box.high, self.box.low).max()) / thinnest)


def empty_mesh(box: Box) -> Mesh:
    none = np.empty((0, 3), np.float32)
    return Mesh(none, none.astype(np.int32), none, none, box)


def march(field: Field, box: Box, resolution: int, advance: Callable[[float], object]) -> Mesh:
    """It has no triangles if no point of the grid is inside the shape."""
    field = field.within(box)
    lattice, pieces, thin = Lattice(field, box, resolution), [empty_mesh(box)[:4]], []
    seam, vertex_count, triangle_count = np.empty(0, np.int32), 0, 0
    for first, slab in lattice.slabs():
        advance(first / lattice.counts[0])
        thin.append(thin_points(field, lattice, first, slab))
        if not slab.min() < 0:
            continue
        corners, triangles = marching_cubes(slab)
        # Vertices on the plane that it shares with the last slab already have their numbers.
        is_new = corners[:, 0] > 0
        numbers = (vertex_count - 1 + is_new.cumsum()).astype(np.int32)
        numbers[_on_plane(corners, 0)] = seam
        seam = numbers[_on_plane(corners, SLAB)]
        vertices = lattice.places(corners[is_new] + (first, 0, 0))
        pieces.append((vertices, numbers[triangles], *_surface(field, vertices, lattice.cell)))
        vertex_count, triangle_count = vertex_count + len(vertices), triangle_count + len(triangles)
        if triangle_count > MOST_TRIANGLES:
            raise ShadergraphError(f"The mesh would have more than {MOST_TRIANGLES:,} triangles. Lower the resolution.")
    vertices, triangles, normals, colors = map(np.concatenate, zip(*pieces, strict=True))
    return Mesh(vertices, triangles, normals, colors, box, thin_parts=grouped(np.concatenate(thin), lattice.cell))


def _on_plane(corners: Floats, x: int) -> NDArray[np.intp]:
    """Which lie on a plane of the grid, in the order of the edges that they are on."""
    found = np.flatnonzero(corners[:, 0] == x)
    return np.asarray(found[np.lexsort((np.floor(corners[found]) + np.ceil(corners[found])).T)])


def _surface(field: Field, vertices: Floats, cell: float) -> tuple[Floats, Floats]:
    """The normals and the colours."""
    around = field.measure(vertices + cell * _AROUND[:, None])
    slopes = np.einsum("kn,kc->nc", around[..., 3], _AROUND, dtype=float)
    slopes[~slopes.any(axis=1), 1] = 1
    normals = slopes / np.linalg.norm(slopes, axis=1, keepdims=True)
    return normals.astype(np.float32), np.fmin(np.fmax(around.mean(axis=0)[:, :3], 0), 1)
