"""Works out normals for a mesh that has none."""

import numpy as np

from shadergraph.geometry.vertices import Floats, Geometry, Indices

FLAT, BY_ANGLE = 0, -1
"""Smoothing groups. Any above these is smooth throughout."""
_CREASES = {FLAT: np.cos(np.radians(0.1)), BY_ANGLE: np.cos(np.radians(30))}


def unit(vectors: Floats) -> Floats:
    """One with no length faces the front."""
    length = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.where(length > 0, vectors / np.where(length > 0, length, 1), (0, 0, 1))


def with_normals(mesh: Geometry, smoothing: Indices | int) -> Geometry:
    """Faces of a smoothing group share a normal where they meet. One that tilts past the crease gets its own vertex."""
    if mesh.faces is None:
        return mesh
    position, faces = mesh.attribute("position").astype(float) + 0.0, mesh.faces.copy()
    groups = np.broadcast_to(smoothing, len(position))
    place = np.unique(np.ascontiguousarray(np.c_[position, groups]).view("V32").ravel(), return_inverse=True)[1]
    a, b, c = position[faces.T]
    areas, sums = np.cross(b - a, c - a), np.zeros_like(position)
    np.add.at(sums, place[faces], areas[:, None])
    shared = unit(sums[place])

    crease = np.select([groups == each for each in _CREASES], [*_CREASES.values()], -2)[faces]
    is_sharp = (shared[faces] * areas[:, None]).sum(axis=-1) < crease * np.linalg.norm(areas, axis=-1)[:, None]
    split = Geometry(np.concatenate([mesh.table, mesh.table[faces[is_sharp]]]))
    split.attribute("normal")[:] = np.concatenate([shared, unit(areas[is_sharp.nonzero()[0]])])
    faces[is_sharp] = np.arange(len(position), len(split.table))
    used, renumbered = np.unique(faces, return_inverse=True)
    return Geometry(split.table[used], renumbered.reshape(-1, 3))
