"""Reads OBJ files with trimesh, which is handed their text and so can open nothing itself."""

import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from shadergraph.geometry.obj_text import corner_count, has, loose_lines, plain_faces, plain_indices, plain_lines
from shadergraph.geometry.parts import Part, contents, placed, require, require_counts
from shadergraph.geometry.vertices import Geometry, Indices, Mode, in_order
from shadergraph.problems import ShadergraphError

MOST_TEXT_LINES = 3_000_000
"""More than a real file of the largest size has. Each takes time, however short it is."""
_BRIGHTEST = 2
"""An OBJ with colours past this counts them up to 255, as scanners do."""


def obj_parts(path: Path) -> Iterator[Geometry]:
    data = contents(path)
    require(max(map(data.count, b"\n\r")), MOST_TEXT_LINES, f"has more than {MOST_TEXT_LINES:,} lines of text")
    text = plain_lines(data)
    faces, strips = text.count("\nf "), text.count("\nl ")
    require_counts(text.count("\nv "), faces + strips)
    require_counts(0, corner_count(text) - 2 * faces - strips, len({*re.findall("usemtl (.*)", text)}))
    if has(r"\n[fl](?= ).* 0++(?![^\s/])", text):
        raise ShadergraphError("has a face or a line that names vertex 0, but OBJ counts from 1")
    from trimesh.exchange.obj import load_obj

    text = plain_indices(text)
    read = load_obj(io.BytesIO(plain_faces(text).encode()), skip_materials=True)
    parts = [_part(each) for each in read.get("geometry", {"": read}).values()]
    require_counts(sum(len(part.position) for part in parts))  # A corner with its own uv or normal is a vertex.
    for part in parts:
        if part.faces is None:
            lines = loose_lines(text) if strips else in_order(np.arange(len(part.position)), Mode.POINTS)
            part = part._replace(lines=lines)
        yield placed(part, np.eye(4))


def _part(read: Mapping[str, Any]) -> Part:
    position, normal, color = np.asarray(read["vertices"], float), read.get("vertex_normals"), read.get("vertex_colors")
    return Part(
        position,
        normal if normal is not None and normal.shape == position.shape else None,
        getattr(read.get("visual"), "uv", None),
        color / 255 if color is not None and color.max() > _BRIGHTEST else color,
        _triangles(read.get("faces", ())),
    )


def _triangles(faces: Any) -> Indices | None:
    """trimesh leaves the polygons whole if all have as many sides."""
    polygons = np.asarray(faces, np.int64)
    if not polygons.size:
        return None
    return polygons[:, in_order(np.arange(polygons.shape[1]), Mode.FAN)].reshape(-1, 3)
