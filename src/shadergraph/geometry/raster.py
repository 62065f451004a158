"""Finds which triangle each sample of a picture sees, as a GPU would, with numpy.

Corners are in clip space, except that x / w and y / w count pixels from the bottom left.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shadergraph.geometry.vertices import Floats, Indices

SAMPLES = np.array([[3, 1], [7, 3], [1, 5], [5, 7]]) / 8
"""Where in a pixel GPUs put four samples."""
CAP = 8
"""The corners of each round end of a line."""
_BATCH = 1 << 17
_MOST_LINES, _MOST_TRIALS = 20_000, 1 << 23
"""Past these it draws an even share of the mesh, since a thumbnail must not take minutes."""


class Fragments(NamedTuple):
    """Each is the part of one triangle that shows in one pixel."""

    triangle: Indices
    pixel: Indices
    """Its row from the bottom times the width, plus its column."""
    inside: Floats
    """For each of the `SAMPLES`, its depth, or infinity if the triangle misses it."""


def widened(corners: Floats, radius: Floats, lines: Indices) -> tuple[Floats, Indices, Floats]:
    """Makes each line a band with round ends, as `resources/preview/widen.geom` does.

    Gives the corners of each triangle, its line's two vertices, and how far along that line each corner is.
    """
    lines = lines[:: 1 + len(lines) // _MOST_LINES]
    clear = (corners[:, 2] + corners[:, 3])[lines]
    lines, clear = lines[clear.max(axis=1) > 0], clear[clear.max(axis=1) > 0]
    cut = clear[:, :1] / (clear[:, :1] - clear[:, 1:])
    along = np.where(clear < 0, cut + 1e-4 * ((1.0, 0.0) - cut), (0.0, 1.0))[..., None]
    table = np.hstack([corners, radius])[lines]
    ends = table[:, :1] + (table[:, 1:] - table[:, :1]) * along
    way = np.diff(ends[..., :2] / ends[..., 3:4], axis=1)[:, 0]
    heading = np.where(np.hypot(*way.T) > 1e-3, np.arctan2(way[:, 1], way[:, 0]), 0.0)

    # A strip zigzags from the tip of one end to the tip of the other.
    steps = np.arange(2 * CAP)
    end = steps // CAP
    angle = heading[:, None] + np.pi * (1 - (steps // 2 + 0.5 - end) / (CAP - 1)) * (1 - 2 * (steps % 2))
    rim = ends[:, end, :4]
    rim[..., :2] += np.stack([np.cos(angle), np.sin(angle)], axis=-1) * ends[:, end, 4:] * rim[..., 3:]
    strip = steps[:-2, None] + np.arange(3)
    return rim[:, strip].reshape(-1, 3, 4), lines.repeat(len(strip), axis=0), along[:, end[strip]].reshape(-1, 3)


def weights(triangles: Floats, points: Floats) -> Floats:
    """How much of each corner there is at each triangle's point, in true perspective."""
    shares = _shares(_edges(triangles), points)
    return np.asarray(shares / shares.sum(axis=-1, keepdims=True))


def fragments(triangles: Floats, size: tuple[int, int]) -> Fragments:
    """All that the triangles cover, hidden or not, in the order in which they are drawn."""
    is_ahead = triangles[..., 3] > 0
    places = triangles[..., :2] / triangles[..., 3:]
    is_whole = is_ahead.all(axis=1, keepdims=True)
    low = np.floor(np.nan_to_num(np.where(is_whole, places.min(axis=1), 0)).clip(0, size)).astype(int)
    high = np.ceil(np.nan_to_num(np.where(is_whole, places.max(axis=1), size)).clip(0, size)).astype(int)
    counts = (high - low).prod(axis=1) * is_ahead.any(axis=1)
    counts *= np.arange(len(counts)) % (1 + counts.sum() // _MOST_TRIALS) == 0
    starts, edges = np.cumsum(counts) - counts, _edges(triangles)

    found = [Fragments(np.empty(0, int), np.empty(0, int), np.empty((0, len(SAMPLES))))]
    for first in range(0, counts.sum(), _BATCH):
        trials = np.arange(first, min(first + _BATCH, counts.sum()))
        triangle = np.searchsorted(starts, trials, "right") - 1
        row, column = np.divmod(trials - starts[triangle], (high - low)[triangle, 0])
        cell = low[triangle] + np.stack([column, row], axis=1)
        shares = _shares(edges[triangle, None], cell[:, None] + SAMPLES)
        depth = (shares * triangles[triangle, None, :, 2]).sum(axis=-1)
        is_inside = (shares >= -1e-9).all(axis=-1) & (abs(depth) <= 1)
        kept = is_inside.any(axis=1)
        found.append(Fragments(triangle[kept], cell[kept] @ (1, size[0]), np.where(is_inside, depth, np.inf)[kept]))
    return Fragments(*map(np.concatenate, zip(*found, strict=True)))


def nearest(found: Fragments, pixels: int) -> Indices:
    """For each sample of each pixel, the fragment that shows, or -1. Of two as near, that is the later."""
    depth = np.full((pixels, len(SAMPLES)), np.inf)
    np.minimum.at(depth, found.pixel, found.inside)
    shows = np.isfinite(found.inside) & (found.inside <= depth[found.pixel] + 1e-9)
    winners = np.full(depth.shape, -1)
    np.maximum.at(winners, found.pixel, np.where(shows, np.arange(len(shows))[:, None], -1))
    return winners


def blended(found: Fragments, colors: Floats, is_stroke: NDArray[np.bool], pixels: int) -> Floats:
    """Each sample of each pixel, with all its fragments blended in order of depth. Colours are premultiplied.

    Of two as near, the later lies on top, unless it is a partly clear stroke's: then it is left out.
    """
    fragment, sample = np.isfinite(found.inside).nonzero()
    place, depth = found.pixel[fragment] * len(SAMPLES) + sample, found.inside[fragment, sample].round(8)
    order = np.lexsort((-fragment, depth, place))
    fragment, place, depth = fragment[order], place[order], depth[order]
    is_joint = (is_stroke & (colors[:, 3] < 1))[fragment]
    is_joint &= (np.diff(place, append=-1) == 0) & (np.diff(depth, append=2) == 0)
    layers, place = colors[fragment[~is_joint]], place[~is_joint]
    passed = np.log(np.maximum(1 - layers[:, 3], 1e-9))
    before = np.cumsum(passed) - passed
    reaching = np.exp(before - before[np.searchsorted(place, place)])
    sums = np.zeros((pixels * len(SAMPLES), 4))
    np.add.at(sums, place, layers * reaching[:, None])
    return sums.reshape(pixels, len(SAMPLES), 4)


def _edges(triangles: Floats) -> Floats:
    """The inverse of each triangle's x, y and w. It needs no clipping for a corner that is behind the eye."""
    corners = triangles[..., [0, 1, 3]]
    edges = np.cross(corners[:, [1, 2, 0]], corners[:, [2, 0, 1]])
    volume = (edges[:, 0] * corners[:, 0]).sum(axis=-1)[:, None, None]
    return np.asarray(np.where(abs(volume) > 1e-12, edges / volume, np.nan))


def _shares(edges: Floats, points: Floats) -> Floats:
    return edges[..., 0] * points[..., :1] + edges[..., 1] * points[..., 1:] + edges[..., 2]
