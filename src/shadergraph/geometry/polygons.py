"""Cuts polygons into triangles: a convex one as a fan, and a concave one with earcut."""

import numpy as np

from shadergraph.geometry.parts import require
from shadergraph.geometry.vertices import Floats, Indices

MAX_CONCAVE_CORNERS = 10_000
"""At worst, cutting up a concave polygon takes time by the square of its corners."""


def triangulated(points: Floats, sides: Indices) -> Indices:
    """The triangles, in their polygons' order. `points` are the corners of each polygon in turn."""
    starts, counts = np.cumsum(sides) - sides, sides - 2
    owners, firsts = np.arange(len(sides)).repeat(counts), np.cumsum(counts) - counts
    rim = starts[owners] + np.arange(len(owners)) - firsts[owners]
    triangles = np.stack([starts[owners], rim + 1, rim + 2], axis=1)
    if not (sides > 3).any():
        return triangles
    a, b, c = points[triangles.T]
    areas = np.cross(b - a, c - a)
    normals = np.add.reduceat(areas, firsts)
    is_kept = np.ones(len(triangles), bool)
    for polygon in np.unique(owners[(areas * normals[owners]).sum(axis=1) < 0]):
        ears = _ears(points[starts[polygon] :][: sides[polygon]], normals[polygon])
        triangles[firsts[polygon] :][: len(ears)] = starts[polygon] + ears
        is_kept[firsts[polygon] :][len(ears) : counts[polygon]] = False
    return np.asarray(triangles[is_kept])


def _ears(outline: Floats, normal: Floats) -> Indices:
    from mapbox_earcut import triangulate_float64

    require(len(outline), MAX_CONCAVE_CORNERS, f"has a concave face of more than {MAX_CONCAVE_CORNERS:,} corners")
    # Seen from its front, the outline runs anticlockwise, as earcut's triangles do.
    axis = int(abs(normal).argmax())
    across = [(axis + 1) % 3, (axis + 2) % 3][:: 1 if normal[axis] > 0 else -1]
    flat = np.ascontiguousarray(outline[:, across], np.float64)
    return np.asarray(triangulate_float64(flat, np.array([len(flat)], np.uint32)), np.int64).reshape(-1, 3)
