"""A mesh's vertices, and the points, lines or triangles that each way of drawing makes of them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]

MODEL_SUFFIXES = (".glb", ".gltf", ".obj")
ATTRIBUTES = {"position": 3, "normal": 3, "uv": 2, "color": 4}
"""What each vertex holds, in order, and how many numbers each is."""


class Mode(StrEnum):
    TRIANGLES = "triangles"
    STRIP = "strip"
    FAN = "fan"
    POINTS = "points"
    LINES = "lines"
    LINE_STRIP = "line_strip"
    LINE_LOOP = "line_loop"

    @property
    def is_filled(self) -> bool:
        return self in (Mode.TRIANGLES, Mode.STRIP, Mode.FAN)


@dataclass(frozen=True, eq=False)
class Geometry:
    table: NDArray[np.float32]
    """A row for each vertex, with its `ATTRIBUTES` side by side."""
    faces: Indices | None = None
    """Its triangles. With neither these nor lines, vertices are joined in the order that they come."""
    lines: Indices | None = None
    """Those that a file has apart from its faces. A point is a line with no length."""
    omissions: tuple[str, ...] = ()
    """What its file holds that is not shown, each as the end of a sentence that starts with the file's name."""
    object_matrix: Floats | None = None
    """From its objects' own space to its file's, if they all share one that is not the file's."""
    has_one_space: bool = True
    """Whether its objects all share one transform."""
    has_linear_colors: bool = False
    """Whether its file stores vertex colours as light. The table's are always sRGB."""

    @cached_property
    def mode(self) -> Mode:
        """How it is drawn until a node says otherwise."""
        if self.faces is not None or self.lines is None:
            return Mode.TRIANGLES
        return Mode.LINES if np.diff(self.lines).any() else Mode.POINTS

    @cached_property
    def loose(self) -> NDArray[np.uint32]:
        """The lines and points that it has beside faces."""
        return np.ascontiguousarray(np.empty((0, 2)) if self.faces is None or self.lines is None else self.lines, "u4")

    def attribute(self, name: str) -> NDArray[np.float32]:
        return self.table[:, start_of(name) :][:, : ATTRIBUTES[name]]

    @cached_property
    def is_flat(self) -> bool:
        return not self.attribute("position")[:, 2].any()

    @cached_property
    def bounds(self) -> tuple[tuple[float, ...], float]:
        """The middle of the box around it, and how far its farthest vertex is from there."""
        positions = self.attribute("position").astype(float)
        middle = (positions.min(axis=0) + positions.max(axis=0)) / 2
        return tuple(map(float, middle)), float(np.linalg.norm(positions - middle, axis=1).max())


def start_of(attribute: str) -> int:
    return sum([*ATTRIBUTES.values()][: [*ATTRIBUTES].index(attribute)])


def geometry(
    position: ArrayLike, normal: ArrayLike, uv: ArrayLike, color: ArrayLike = 1.0, faces: Indices | None = None
) -> Geometry:
    """One normal, uv or colour serves for all the vertices."""
    count = len(np.asarray(position))
    columns = zip((position, normal, uv, color), ATTRIBUTES.values(), strict=True)
    return Geometry(np.hstack([np.broadcast_to(each, (count, width)) for each, width in columns], dtype="f4"), faces)


def joined(parts: list[Geometry]) -> Geometry:
    starts = np.cumsum([0, *(len(part.table) for part in parts)])

    def renumbered(own: list[Indices | None]) -> Indices | None:
        rows = [each + start for each, start in zip(own, starts, strict=False) if each is not None]
        return np.concatenate(rows) if rows else None

    table = np.concatenate([part.table for part in parts])
    return Geometry(table, renumbered([part.faces for part in parts]), renumbered([part.lines for part in parts]))


@lru_cache(maxsize=16)
def primitives(mesh: Geometry, mode: Mode) -> NDArray[np.uint32]:
    """A row of three vertices for each triangle, or of two for each line. A point is a line with no length."""
    if mode is Mode.TRIANGLES and mesh.faces is not None:
        rows = mesh.faces
    elif mode is Mode.LINES and mesh.faces is not None:
        rows = _edges(mesh.faces) if mesh.lines is None else np.concatenate([_edges(mesh.faces), mesh.lines])
    elif mode is mesh.mode and mesh.lines is not None:
        rows = mesh.lines
    else:
        rows = in_order(np.arange(len(mesh.table)), mode)
    return np.ascontiguousarray(rows, np.uint32)


def in_order(each: Indices, mode: Mode) -> Indices:
    """The rows that join these vertices as they come."""
    match mode:
        case Mode.TRIANGLES:
            return each[: len(each) // 3 * 3].reshape(-1, 3)
        case Mode.LINES:
            return each[: len(each) // 2 * 2].reshape(-1, 2)
        case Mode.STRIP:
            return np.stack([each[:-2], each[1:-1], each[2:]], axis=1)
        case Mode.FAN:
            return each[fan(len(each))]
        case Mode.POINTS:
            return np.stack([each, each], axis=1)
        case Mode.LINE_STRIP:
            return np.stack([each[:-1], each[1:]], axis=1)
        case Mode.LINE_LOOP:
            return np.stack([each, np.roll(each, -1)], axis=1)


def fan(count: int) -> Indices:
    rim = np.arange(1, count)
    return np.stack([0 * rim[1:], rim[:-1], rim[1:]], axis=1)


def _edges(faces: Indices) -> Indices:
    """Each once, though two faces share it."""
    low, high = np.sort(faces[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2).astype(np.int64), axis=1).T
    return np.stack(np.divmod(np.unique(low << 32 | high), 1 << 32), axis=1)
