"""Reads glTF and GLB files. trimesh would unpack all of one before it can be counted, and drops lines and fans."""

import json
import struct
from base64 import b64decode
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from shadergraph.geometry.parts import Part, contents, placed, require, require_counts, with_alpha
from shadergraph.geometry.vertices import Floats, Geometry, Mode, in_order
from shadergraph.problems import ShadergraphError

_GLB_HEAD = struct.Struct("<4s8xI4x")
_COMPRESSIONS = {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"}
MOST_ENTRIES = 2_000_000
"""Of its JSON, where three bytes can unpack to a hundred."""
_MODES = (Mode.POINTS, Mode.LINES, Mode.LINE_LOOP, Mode.LINE_STRIP, Mode.TRIANGLES, Mode.STRIP, Mode.FAN)
_NUMBERS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}

_Entry = Mapping[str, Any]


def gltf_parts(path: Path, needs: Callable[[Path], object]) -> list[Geometry]:
    text, embedded = contents(path), b""
    size = len(text)
    if text.startswith(b"glTF"):
        end = _GLB_HEAD.size + _GLB_HEAD.unpack_from(text)[1]
        text, embedded = text[_GLB_HEAD.size : end], text[end + 8 :]
    require(sum(map(text.count, b",[{")), MOST_ENTRIES, f"has more than {MOST_ENTRIES:,} entries in its JSON")
    header = json.loads(text)
    if _COMPRESSIONS & {*header.get("extensionsRequired", ())}:
        raise ShadergraphError("is compressed. Export it without compression")
    drawn = _drawn(header)
    counts = [_counts(header, primitive) for primitive, _ in drawn]
    require_counts(*map(sum, zip(*counts, strict=True)))

    require_counts(parts=len(header.get("buffers", ())))
    buffers = []
    for uri in (each.get("uri") for each in header.get("buffers", ())):
        if uri is None or uri.startswith("data:"):
            buffers.append(b64decode(uri.partition(",")[2]) if uri else embedded)
        else:
            buffers.append(contents(_beside(path, uri, needs), size))
            size += len(buffers[-1])
    return [placed(_part(header, buffers, primitive), matrix) for primitive, matrix in drawn]


def _beside(path: Path, uri: str, needs: Callable[[Path], object]) -> Path:
    name = PureWindowsPath(unquote(uri))
    file = path.parent.joinpath(*name.parts)
    if name.anchor or ":" in str(name) or not file.resolve().is_relative_to(path.parent.resolve()):
        raise ShadergraphError(f"keeps its data at {uri[:80]}, outside its own folder")
    needs(file)
    if not file.is_file():
        raise ShadergraphError(f"needs the file {name.as_posix()} beside it")
    return file


def _drawn(header: _Entry) -> list[tuple[_Entry, Floats]]:
    """Each use of each primitive, with the matrix that places it."""
    require_counts(parts=len(header.get("nodes", ())))
    drawn: list[tuple[_Entry, Floats]] = []
    for mesh, matrix in _placings(header):
        primitives = header["meshes"][mesh]["primitives"]
        require_counts(parts=len(drawn) + len(primitives))
        drawn += [(each, matrix) for each in primitives]
    return [(each, matrix) for each, matrix in drawn if "POSITION" in each["attributes"]]


def _placings(header: _Entry) -> Iterator[tuple[int, Floats]]:
    """A file with no scene shows each of its meshes once."""
    if not header.get("scenes"):
        yield from ((mesh, np.eye(4)) for mesh in range(len(header.get("meshes", ()))))
        return
    unseen = dict(enumerate(header.get("nodes", ())))
    pending: list[tuple[list[int], Floats]] = [(header["scenes"][header.get("scene", 0)].get("nodes", []), np.eye(4))]
    while pending:
        children, outer = pending.pop()
        for node in map(unseen.pop, children):  # A node has one parent, so a file that meets one twice is damaged.
            matrix = outer @ _matrix(node)
            pending.append((node.get("children", []), matrix))
            if "mesh" in node:
                yield node["mesh"], matrix


def _matrix(node: _Entry) -> Floats:
    if "matrix" in node:
        return np.array(node["matrix"], float).reshape(4, 4).T
    x, y, z, w = np.divide(turn := node.get("rotation", (0, 0, 0, 1)), np.linalg.norm(turn) or 1)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = np.eye(4)
    matrix[:3, :3] = (np.eye(3) + 2 * w * cross + 2 * cross @ cross) * node.get("scale", 1)
    matrix[:3, 3] = node.get("translation", 0)
    return matrix


def _counts(header: _Entry, primitive: _Entry) -> tuple[int, int]:
    """Its vertices, and its triangles or lines, as the file declares them."""
    position, mode = primitive["attributes"]["POSITION"], _mode(primitive)
    vertices, corners = (header["accessors"][each]["count"] for each in (position, primitive.get("indices", position)))
    if not min(vertices, corners) >= 0:
        raise ValueError("A count is negative.")
    return vertices, corners // {Mode.TRIANGLES: 3, Mode.LINES: 2}.get(mode, 1)


def _mode(primitive: _Entry) -> Mode:
    return _MODES[primitive.get("mode", _MODES.index(Mode.TRIANGLES))]


def _part(header: _Entry, buffers: list[bytes], primitive: _Entry) -> Part:
    attributes, mode = primitive["attributes"], _mode(primitive)
    count = header["accessors"][attributes["POSITION"]]["count"]

    def read(name: str) -> Floats | None:
        if name not in attributes or header["accessors"][attributes[name]]["count"] != count:
            return None
        numbers = _numbers(header, buffers, attributes[name])
        # A colour's whole numbers can only be fractions, even where the file forgets to say so.
        is_scaled = header["accessors"][attributes[name]].get("normalized") or name == "COLOR_0"
        if is_scaled and numbers.dtype.kind != "f":
            return np.asarray(np.maximum(numbers / np.iinfo(numbers.dtype).max, -1))
        return numbers.astype(float)

    position, normal, uv, color = map(read, ("POSITION", "NORMAL", "TEXCOORD_0", "COLOR_0"))
    assert position is not None
    order = _numbers(header, buffers, primitive["indices"])[:, 0] if "indices" in primitive else np.arange(count)
    rows = in_order(order.astype(np.int64), mode)
    if mode is Mode.STRIP:
        rows[1::2] = rows[1::2, ::-1]  # Every other triangle of a strip winds the other way.
    material = header["materials"][primitive["material"]] if "material" in primitive else {}
    uv = None if uv is None else uv * (1, -1) + (0, 1)  # glTF's v runs down.
    part = Part(position, normal, uv, _painted(np.ones((1, 4)) if color is None else color, material))
    return part._replace(faces=rows) if mode.is_filled else part._replace(lines=rows)


def _numbers(header: _Entry, buffers: list[bytes], index: int) -> NDArray[Any]:
    """A row for each item."""
    accessor = header["accessors"][index]
    if "sparse" in accessor:
        raise ShadergraphError("has sparse accessors. Export it without them")
    type, shape = np.dtype(_NUMBERS[accessor["componentType"]]), (accessor["count"], _WIDTHS[accessor["type"]])
    if "bufferView" not in accessor:
        return np.zeros(shape, type)
    view = header["bufferViews"][accessor["bufferView"]]
    data = memoryview(buffers[view["buffer"]])[view.get("byteOffset", 0) :][: view["byteLength"]]
    start, stride = accessor.get("byteOffset", 0), view.get("byteStride") or shape[1] * type.itemsize
    if min(start, stride) < 0 or start + (shape[0] - 1) * stride + shape[1] * type.itemsize > len(data):
        raise ValueError("An accessor lies outside its buffer view.")
    return np.ndarray(shape, type, data, start, (stride, type.itemsize))


def _painted(color: Floats, material: _Entry) -> Floats:
    """As sRGB, since glTF's colours are linear."""
    color = with_alpha(color)
    color *= material.get("pbrMetallicRoughness", {}).get("baseColorFactor", 1.0)
    light = color[:, :3].clip(0, 1)
    color[:, :3] = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    if material.get("alphaMode", "OPAQUE") == "OPAQUE":
        color[:, 3] = 1
    return color
