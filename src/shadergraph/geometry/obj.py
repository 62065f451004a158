"""Reads OBJ files. trimesh drops their lines and points, and misreads faces that differ in what their corners name."""

import re
from array import array
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from shadergraph.geometry.mtl import material_colors
from shadergraph.geometry.normals import BY_ANGLE, FLAT
from shadergraph.geometry.obj_text import corner_count, corner_table, number_table, pieces, plain_text, statements
from shadergraph.geometry.parts import Folder, Part, merged, placed, require_counts, require_vertices
from shadergraph.geometry.polygons import triangulated
from shadergraph.geometry.vertices import Floats, Geometry, Indices, Mode, in_order
from shadergraph.problems import ShadergraphError

_BRIGHTEST = 2
"""An OBJ with colours past this counts them up to 255, as scanners do."""
_FACE, _LINE, _POINT = range(3)
_ELEMENTS = {"f": _FACE, "fo": _FACE, "l": _LINE, "p": _POINT}


def read_obj(data: bytes, folder: Folder) -> Geometry:
    text = plain_text(data)
    faces, strips = text.count("\nf "), text.count("\nl ")
    require_counts(text.count("\nv "), faces + strips, text.count("\nmtllib "))
    require_counts(0, corner_count(text) - 2 * faces - strips, len({*re.findall("\nusemtl (.*)", text)}))
    if any(re.search(r"\n[flp](?= ).* 0++(?![^\s/])", piece) for piece in pieces(text)):
        raise ShadergraphError("has a face or a line that names vertex 0, but OBJ counts from 1")
    file = _File(text, folder)
    parts = [*file.parts()]
    require_counts(sum(len(part.position) for part in parts))  # A corner with its own uv or normal is a vertex.
    return replace(merged(map(placed, parts)), omissions=tuple(dict.fromkeys(file.omissions)))


class _File:
    def __init__(self, text: str, folder: Folder) -> None:
        self.omissions: list[str] = []
        rows: dict[str, list[str]] = {"v": [], "vt": [], "vn": [], "mtllib": [], "curv": [], "surf": []}
        positions, uvs, normals, *_ = rows.values()
        elements, states, materials, material, group = [], array("q"), {"": 0}, 0, BY_ANGLE
        for keyword, _, rest in statements(text):
            if keyword in rows:
                rows[keyword].append(rest)
            elif keyword in _ELEMENTS:
                elements.append(rest)
                states.extend((len(positions), len(uvs), len(normals), material, group, _ELEMENTS[keyword]))
            elif keyword == "usemtl":
                material = materials.setdefault(rest.strip(), len(materials))
            elif keyword == "s":
                group = int(rest) % 2**31 if rest.strip().isdigit() else 1 if rest.strip() == "on" else FLAT

        if rows["curv"] or rows["surf"]:
            self.omissions.append("has free-form curves or surfaces, which cannot be read. Export them as polygons")
            if not elements:
                raise ShadergraphError(self.omissions[0])
        self._tints = material_colors(materials, dict.fromkeys(map(str.strip, rows["mtllib"])), folder, self.omissions)
        self._vertices, self._widths = number_table(positions, 7)
        if (self._widths < 3).any():
            raise ValueError("A position is short of numbers.")
        if self._vertices[self._widths > 5, 3:].max(initial=0) > _BRIGHTEST:
            self._vertices[:, 3:] /= 255
        # Row 0 serves a corner that names none.
        self._uvs, self._normals = number_table(["0.5 0.5", *uvs], 2)[0], number_table(["0 0 1", *normals], 3)[0]
        corners, self._sides = corner_table(elements)
        state = np.frombuffer(states, np.int64).reshape(-1, 6)
        self._kinds = state[:, 5]
        state = state[:, :5].repeat(self._sides, axis=0)
        # A negative index counts back from its own line.
        self._corners = np.c_[np.where(corners < 0, corners + 1 + state[:, :3], corners) - (1, 0, 0), state[:, 3:]]
        """The position, uv, normal, material and smoothing group of each corner of each element."""
        for column, table in enumerate((self._uvs, self._normals), 1):
            if (is_loose := ~((self._corners[:, column] >= 0) & (self._corners[:, column] < len(table)))).any():
                self._corners[is_loose, column] = 0
                self.omissions.append("names a uv or a normal that it does not have, which is left out")

    def parts(self) -> Iterator[Part]:
        """Faces with normals, faces without, and lines with points. A file with no element is a cloud of points."""
        corners, sides = self._corners, self._sides
        if not len(corners):
            each = np.arange(len(self._vertices))
            own = each + 1 if len(self._normals) == len(each) + 1 else 0 * each
            cloud, vertex = self._welded(np.stack([each, 0 * each, own, 0 * each, 0 * each], axis=1))
            yield cloud._replace(lines=in_order(vertex, Mode.POINTS))
            return
        require_vertices(corners[:, 0], len(self._vertices))
        element = np.arange(len(sides)).repeat(sides)
        is_face = (self._kinds == _FACE) & (sides > 2)
        has_normals = np.bincount(element, corners[:, 2] == 0, len(sides)) == 0
        corners[(has_normals | ~is_face)[element], 4] = 0
        corners[(~has_normals & is_face)[element], 2] = 0
        for chosen in filter(np.any, (is_face & has_normals, is_face & ~has_normals)):
            part, vertex = self._welded(corners[chosen[element]])
            yield part._replace(faces=vertex[triangulated(part.position[vertex], sides[chosen])])
        if (is_loose := ~is_face[element]).any():
            part, vertex = self._welded(corners[is_loose])
            element = element[is_loose]
            is_point = ((self._kinds == _POINT) | (sides == 1))[element]
            starts = np.flatnonzero(is_point | (np.diff(element, append=-1) == 0))
            yield part._replace(lines=vertex[np.stack([starts, starts + ~is_point[starts]], axis=1)])

    def _welded(self, corners: Indices) -> tuple[Part, Indices]:
        """A vertex for each set of like corners, in the order of their positions, and each corner's vertex."""
        vertex = np.zeros(len(corners), np.int64)
        for column in corners.T:
            if len(column) and (spread := np.ptp(column)):
                vertex = np.unique(vertex * (spread + 1) + column - column.min(), return_inverse=True)[1]
        alike = np.empty((vertex.max(initial=-1) + 1, corners.shape[1]), np.int64)
        alike[vertex] = corners
        position, uv, normal, material, group = alike.T
        normals = self._normals[normal] if normal.any() else None
        color = self._colors(position, material)
        return Part(self._vertices[position, :3], normals, self._uvs[uv], color, smoothing=group), vertex

    def _colors(self, position: Indices, material: Indices) -> Floats:
        """A vertex's own colour goes before its material's."""
        color, own, width = self._tints[material], self._vertices[position, 3:], self._widths[position]
        color[width > 5, :3] = own[width > 5, :3]
        color[width > 6, 3] *= own[width > 6, 3]
        return color
