"""Draws a mesh's stages with numpy, as the GPU does."""

from collections.abc import Callable, Hashable, Mapping

import numpy as np

from shadergraph.compiler.lowering import FRAGMENT
from shadergraph.geometry import raster
from shadergraph.geometry.vertices import ATTRIBUTES, Geometry, Indices
from shadergraph.language.builtins import Array
from shadergraph.language.evaluate import evaluate, quads
from shadergraph.language.ir import Value
from shadergraph.targets.projecting import Projected

Reader = Callable[[Mapping[Hashable, Array]], Callable[[list[Value]], list[Array]]]
"""Gives `evaluate` its inputs, with the numbers of some of them."""
_BATCH = 1 << 15


def vertex_numbers(geometry: Geometry) -> dict[Hashable, Array]:
    found: dict[Hashable, Array] = {f"vertex_{name}": geometry.attribute(name).astype(float) for name in ATTRIBUTES}
    index = np.arange(len(geometry.table), dtype=float)[:, None]
    return found | {"vertex_place": found["vertex_position"], "vertex_index": index}


def drawn_over(background: Array, mesh: Projected, geometry: Geometry, reader: Reader) -> Array:
    """The background's pixels, top row first, with the mesh on them."""
    height, width = background.shape[:2]
    with np.errstate(all="ignore"):
        shading = _Shading(mesh, geometry, reader, (width, height))
        found, colors = shading.found, shading.colors
        # Only what shows is shaded. Where that turns out clear, it is a hole, and what lies behind has its turn.
        while len(new := shading.shade(winners := raster.nearest(found, width * height))):
            found.inside[new[colors[new, 3] <= 0]] = np.inf
        samples = _weighted(np.rint(colors * 255)[winners] / 255)
        if (shows_through := ((winners >= 0) & (samples[..., 3] < 1)).any(axis=1)).any():
            shading.shade(deep := np.flatnonzero(shows_through[found.pixel]))
            layers = raster.Fragments(found.triangle[deep], found.pixel[deep], found.inside[deep])
            blended = raster.blended(layers, _weighted(colors[deep]), shading.is_stroke[deep], width * height)
            samples[shows_through] = blended[shows_through]
        front = samples.mean(axis=1).reshape(height, width, 4)[::-1]
        both = front + _weighted(background.clip(0, 1)) * (1 - front[..., 3:])
        return np.where(front[..., 3:] <= 0, background, np.dstack([both[..., :3] / both[..., 3:], both[..., 3]]))


class _Shading:
    """The fragments of all a mesh's draws, and the colours of those that have been asked for."""

    def __init__(self, mesh: Projected, geometry: Geometry, reader: Reader, size: tuple[int, int]) -> None:
        self._draws, self._reader, self._width = mesh.draws, reader, size[0]
        self._shapes = [
            _triangles(each, geometry, rows, reader)
            for each, rows in zip(mesh.draws, mesh.indices(geometry), strict=True)
        ]
        each_found = [raster.fragments(triangles, size) for triangles, _ in self._shapes]
        self.found = raster.Fragments(*map(np.concatenate, zip(*each_found, strict=True)))
        self._draw = np.arange(len(each_found)).repeat([len(each.pixel) for each in each_found])
        self.is_stroke = np.array([each.is_stroke for each in mesh.draws])[self._draw]
        self.colors = np.zeros((len(self._draw) + 1, 4))
        """The last stands for no fragment."""
        self._is_shaded = np.arange(len(self.colors)) == len(self._draw)

    def shade(self, fragments: Indices) -> Indices:
        """Gives those that had no colour yet."""
        new = np.unique(fragments[~self._is_shaded[fragments]])
        for index, (mesh, (triangles, carried)) in enumerate(zip(self._draws, self._shapes, strict=True)):
            own = new[self._draw[new] == index]
            for batch in (own[start : start + _BATCH] for start in range(0, len(own), _BATCH)):
                centers = np.stack(np.divmod(self.found.pixel[batch], self._width)[::-1], axis=1) + 0.5
                triangle, points = self.found.triangle[batch], quads(centers)
                shares = raster.weights(triangles[triangle], points)[..., None]
                blends = {name: np.asarray((shares * each).sum(axis=-2)) for name, each in carried(triangle).items()}
                [color] = evaluate([mesh.color], self._reader({**blends, FRAGMENT: points}), in_quads=True)
                self.colors[batch] = np.nan_to_num(color).clip(0, 1)
        self._is_shaded[new] = True
        return new


def _triangles(
    mesh: Projected, geometry: Geometry, rows: Indices, reader: Reader
) -> tuple[Array, Callable[[Indices], dict[Hashable, Array]]]:
    """The corners of each, and what gives the varyings at the corners of some of them."""
    roots = [mesh.clip, mesh.radius, *mesh.varyings.values()]
    results = zip(roots, evaluate(roots, reader(vertex_numbers(geometry))), strict=True)
    clip, radius, *values = (np.broadcast_to(each, (len(geometry.table), root.type)) for root, each in results)
    varyings = {each.data: numbers for each, numbers in zip(mesh.varyings, values, strict=True)}
    if mesh.mode.is_filled:
        return clip[rows], lambda chosen: {name: each[rows[chosen]] for name, each in varyings.items()}
    triangles, lines, along = raster.widened(clip, radius, rows)

    def at_corners(chosen: Indices) -> dict[Hashable, Array]:
        start, end, share = lines[chosen, :1], lines[chosen, 1:], along[chosen, :, None]
        return {name: each[start] * (1 - share) + each[end] * share for name, each in varyings.items()}

    return np.asarray(triangles, float), at_corners


def _weighted(colors: Array) -> Array:
    return np.concatenate([colors[..., :3] * colors[..., 3:], colors[..., 3:]], axis=-1)
