"""Draws a mesh's stages with numpy, as the GPU does."""

from collections.abc import Callable, Hashable, Mapping

import numpy as np

from shadergraph.compiler.lowering import FRAGMENT
from shadergraph.geometry import raster
from shadergraph.geometry.vertices import ATTRIBUTES, Geometry, Indices, primitives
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
        triangles, carried = _triangles(mesh, geometry, reader)
        found = raster.fragments(triangles, (width, height))
        colors = np.zeros((len(found.pixel) + 1, 4))
        is_shaded = np.zeros(len(colors), bool)
        is_shaded[-1] = True  # It stands for no fragment.
        # Only what shows is shaded. Where that turns out clear, it is a hole, and what lies behind has its turn.
        while not is_shaded[winners := raster.nearest(found, width * height)].all():
            new = np.unique(winners[~is_shaded[winners]])
            for batch in np.split(new, range(_BATCH, len(new), _BATCH)):
                centers = np.stack(np.divmod(found.pixel[batch], width)[::-1], axis=1) + 0.5
                triangle, points = found.triangle[batch], quads(centers)
                shares = raster.weights(triangles[triangle], points)[..., None]
                blends = {name: np.asarray((shares * each).sum(axis=-2)) for name, each in carried(triangle).items()}
                [colors[batch]] = evaluate([mesh.color], reader({**blends, FRAGMENT: points}), in_quads=True)
            is_shaded[new] = True
            found.inside[new[colors[new, 3] <= 0]] = np.inf
        samples = np.rint(colors.clip(0, 1) * 255)[winners] / 255
        front = _weighted(samples).mean(axis=1).reshape(height, width, 4)[::-1]
        both = front + _weighted(background.clip(0, 1)) * (1 - front[..., 3:])
        return np.where(front[..., 3:] <= 0, background, np.dstack([both[..., :3] / both[..., 3:], both[..., 3]]))


def _triangles(
    mesh: Projected, geometry: Geometry, reader: Reader
) -> tuple[Array, Callable[[Indices], dict[Hashable, Array]]]:
    """The corners of each, and what gives the varyings at the corners of some of them."""
    roots = [mesh.clip, mesh.radius, *mesh.varyings.values()]
    results = zip(roots, evaluate(roots, reader(vertex_numbers(geometry))), strict=True)
    clip, radius, *values = (np.broadcast_to(each, (len(geometry.table), root.type)) for root, each in results)
    varyings = {each.data: numbers for each, numbers in zip(mesh.varyings, values, strict=True)}
    rows = primitives(geometry, mesh.mode)
    if mesh.mode.is_filled:
        return clip[rows], lambda chosen: {name: each[rows[chosen]] for name, each in varyings.items()}
    triangles, lines, along = raster.widened(clip, radius, rows)

    def at_corners(chosen: Indices) -> dict[Hashable, Array]:
        start, end, share = lines[chosen, :1], lines[chosen, 1:], along[chosen, :, None]
        return {name: each[start] * (1 - share) + each[end] * share for name, each in varyings.items()}

    return np.asarray(triangles, float), at_corners


def _weighted(colors: Array) -> Array:
    return np.concatenate([colors[..., :3] * colors[..., 3:], colors[..., 3:]], axis=-1)
