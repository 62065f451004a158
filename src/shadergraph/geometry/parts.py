"""One object of a mesh file, and the limits on them all, which a reader checks before it unpacks anything."""

from collections.abc import Callable, Iterable
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import numpy as np

from shadergraph.geometry.normals import FLAT, unit, with_normals
from shadergraph.geometry.vertices import Floats, Geometry, Indices, geometry, joined
from shadergraph.problems import ShadergraphError

MOST_MEGABYTES = 64
MOST_TRIANGLES = MOST_VERTICES = 1_000_000
MOST_PARTS = 10_000
NO_TEXTURES = "has textures, which are not shown. To show one, load it in an Image and wire Vertex UV into that"
_IN_PLACE = np.eye(4)[None, None]


class Part(NamedTuple):
    position: Floats
    normal: Floats | None = None
    uv: Floats | None = None
    color: Floats | None = None
    faces: Indices | None = None
    lines: Indices | None = None
    smoothing: Indices | int = FLAT
    """Each vertex's smoothing group, for a part that has no normals."""


def placed(part: Part, matrices: Floats = _IN_PLACE) -> Geometry:
    """All instances of a part. The matrices have a row for each instance, of one matrix or of one for each vertex."""
    count, faces, lines = len(part.position), part.faces, part.lines
    for rows in (faces, lines):
        if rows is not None and rows.size:
            require_vertices(rows, count)

    def copied(values: Floats) -> Floats:
        return np.tile(values, (len(matrices), 1)) if len(values) == count else values

    linear = matrices[..., :3, :3]
    # Cofactors turn normals as the inverse transpose does, and also where a scale of 0 leaves no inverse.
    cofactors = np.cross(linear[..., [1, 2, 0], :], linear[..., [2, 0, 1], :])
    is_mirrored = (cofactors[..., 0, :] * linear[..., 0, :]).sum(axis=-1) < 0
    cofactors[is_mirrored] *= -1
    position = (np.einsum("...ij,...j", linear, part.position) + matrices[..., :3, 3]).reshape(-1, 3)
    normal = (0, 0, 1) if part.normal is None else unit(np.einsum("...ij,...j", cofactors, part.normal)).reshape(-1, 3)
    uv = 0.5 if part.uv is None else copied(part.uv[:, :2])
    color = 1.0 if part.color is None else copied(with_alpha(part.color))

    starts = count * np.arange(len(matrices))[:, None, None]
    if faces is not None:
        turns_over = np.broadcast_to(is_mirrored, (len(matrices), count))[:, faces[:, :1]]
        faces = (starts + np.where(turns_over, faces[:, ::-1], faces)).reshape(-1, 3)
    lines = None if lines is None else (starts + lines).reshape(-1, 2)
    mesh = Geometry(geometry(position, normal, uv, color).table, faces, lines)
    return with_normals(mesh, part.smoothing) if part.normal is None else mesh


def merged(parts: Iterable[Geometry]) -> Geometry:
    if not (found := [part for part in parts if len(part.table)]):
        raise ShadergraphError("holds no vertices")
    return joined(found)


def with_alpha(colors: Floats) -> Floats:
    return np.pad(colors, [(0, 0), (0, 4 - colors.shape[1])], constant_values=1)


class Folder:
    """Reads a mesh file and the files that it names, which must lie in its folder and share its limit on size."""

    def __init__(self, path: Path, needs: Callable[[Path], object]) -> None:
        self._folder, self._needs, self._size = path.parent, needs, 0

    def contents(self, path: Path) -> bytes:
        """No more than the file's size, since a system's file that claims to be empty may never end."""
        size = path.stat().st_size
        self._size += size
        require(self._size, MOST_MEGABYTES << 20, f"is larger than {MOST_MEGABYTES} MB")
        with path.open("rb") as file:
            return file.read(size)

    def find(self, text: str) -> Path:
        name = PureWindowsPath(text)
        file = self._folder.joinpath(*name.parts)
        if name.anchor or ":" in text or not file.resolve().is_relative_to(self._folder.resolve()):
            raise ShadergraphError(f"keeps its data at {text[:80]}, outside its own folder")
        self._needs(file)
        if not file.is_file():
            raise ShadergraphError(f"needs the file {name.as_posix()[:80]} beside it")
        return file


def require_vertices(indices: Indices, count: int) -> None:
    if not 0 <= indices.min() <= indices.max() < count:
        raise ShadergraphError("has a face or a line that names a vertex which is not there")


def require_counts(vertices: int = 0, triangles: int = 0, parts: int = 0) -> None:
    """A line counts as a triangle."""
    require(parts, MOST_PARTS, f"has more than {MOST_PARTS:,} objects")
    require(vertices, MOST_VERTICES, f"has more than {MOST_VERTICES:,} vertices")
    require(triangles, MOST_TRIANGLES, f"has more than {MOST_TRIANGLES:,} triangles and lines")


def require(amount: int, most: int, excess: str) -> None:
    if amount > most:
        raise ShadergraphError(excess)
