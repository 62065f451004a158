"""One object of a mesh file, and the limits on them all, which a reader checks before it unpacks anything."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from shadergraph.geometry.normals import unit, with_normals
from shadergraph.geometry.vertices import Floats, Geometry, Indices, geometry
from shadergraph.problems import ShadergraphError

MOST_MEGABYTES = 64
MOST_TRIANGLES = MOST_VERTICES = 1_000_000
MOST_PARTS = 10_000


class Part(NamedTuple):
    position: Floats
    normal: Floats | None = None
    uv: Floats | None = None
    color: Floats | None = None
    faces: Indices | None = None
    lines: Indices | None = None


def placed(part: Part, matrix: Floats) -> Geometry:
    for rows in (part.faces, part.lines):
        if rows is not None and rows.size and not 0 <= rows.min() <= rows.max() < len(part.position):
            raise ShadergraphError("has a face or a line that names a vertex which is not there")
    position = part.position @ matrix[:3, :3].T + matrix[:3, 3]
    normal = (0, 0, 1) if part.normal is None else unit(part.normal @ np.linalg.pinv(matrix[:3, :3]))
    uv = 0.5 if part.uv is None else part.uv[:, :2]
    color = 1.0 if part.color is None else with_alpha(part.color)
    mesh = Geometry(geometry(position, normal, uv, color).table, part.faces, part.lines)
    return with_normals(mesh) if part.normal is None else mesh


def with_alpha(colors: Floats) -> Floats:
    return np.pad(colors, [(0, 0), (0, 4 - colors.shape[1])], constant_values=1)


def contents(path: Path, read_already: int = 0) -> bytes:
    """No more than its size, since a system's file that claims to be empty may never end."""
    size = path.stat().st_size
    require(read_already + size, MOST_MEGABYTES << 20, f"is larger than {MOST_MEGABYTES} MB")
    with path.open("rb") as file:
        return file.read(size)


def require_counts(vertices: int = 0, triangles: int = 0, parts: int = 0) -> None:
    """A line counts as a triangle."""
    require(parts, MOST_PARTS, f"has more than {MOST_PARTS:,} objects")
    require(vertices, MOST_VERTICES, f"has more than {MOST_VERTICES:,} vertices")
    require(triangles, MOST_TRIANGLES, f"has more than {MOST_TRIANGLES:,} triangles and lines")


def require(amount: int, most: int, excess: str) -> None:
    if amount > most:
        raise ShadergraphError(excess)
