"""The one table of mesh formats, and their writers."""

import json
import struct
from base64 import b64encode
from collections.abc import Callable
from itertools import accumulate, count
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from shadergraph.baking.mesh import Mesh
from shadergraph.problems import Problem, ShadergraphError
from shadergraph.recording.camera import Progress

_MATERIAL = {"name": "vertex colours", "pbrMetallicRoughness": {"metallicFactor": 0.0, "roughnessFactor": 0.5}}
"""Without one, glTF shows a mesh as rough metal."""
_UNSIGNED_INT, _FLOAT, _VERTICES, _INDICES = 5125, 5126, 34962, 34963
_LINES = 10_000


class Format(NamedTuple):
    title: str
    write: Callable[[Mesh, BinaryIO, Progress], None]


def _write_glb(mesh: Mesh, stream: BinaryIO, _: Progress) -> None:
    tree, arrays = _gltf(mesh)
    text = json.dumps(tree).encode()
    text += b" " * (-len(text) % 4)
    chunks = [struct.pack("<I4s", len(text), b"JSON"), text]
    chunks += [struct.pack("<I4s", sum(map(len, arrays)), b"BIN\0"), *arrays] if arrays else []
    stream.writelines([struct.pack("<4s2I", b"glTF", 2, 12 + sum(map(len, chunks))), *chunks])


def _write_gltf(mesh: Mesh, stream: BinaryIO, _: Progress) -> None:
    tree, arrays = _gltf(mesh)
    if arrays:
        tree["buffers"][0]["uri"] = "data:application/octet-stream;base64," + b64encode(b"".join(arrays)).decode()
    stream.write(json.dumps(tree).encode())


def _gltf(mesh: Mesh) -> tuple[dict[str, Any], list[bytes]]:
    """The description, and the parts of its one buffer. Importing trimesh would take longer than a small bake."""
    scene = {"asset": {"version": "2.0", "generator": "shadergraph"}, "scene": 0, "scenes": [{"nodes": [0]}]}
    if not len(mesh.triangles):  # glTF allows no empty mesh or buffer.
        return scene | {"nodes": [{"name": "shape"}]}, []
    linear = np.where(mesh.colors <= 0.04045, mesh.colors / 12.92, ((mesh.colors + 0.055) / 1.055) ** 2.4)
    attributes = {"POSITION": mesh.vertices, "NORMAL": mesh.normals, "COLOR_0": linear}
    arrays = [*(each.astype("<f4").tobytes() for each in attributes.values()), mesh.triangles.astype("<u4").tobytes()]
    accessors = [{"componentType": _FLOAT, "type": "VEC3", "count": len(mesh.vertices)} for _ in attributes]
    accessors[0] |= {"min": mesh.vertices.min(0).tolist(), "max": mesh.vertices.max(0).tolist()}
    accessors.append({"componentType": _UNSIGNED_INT, "type": "SCALAR", "count": mesh.triangles.size})
    *starts, size = accumulate(map(len, arrays), initial=0)
    views = zip(starts, arrays, [_VERTICES] * len(attributes) + [_INDICES], strict=True)
    primitive = {"attributes": dict(zip(attributes, count())), "indices": len(attributes), "material": 0}
    return scene | {
        "nodes": [{"name": "shape", "mesh": 0}],
        "meshes": [{"name": "shape", "primitives": [primitive]}],
        "materials": [_MATERIAL],
        "accessors": [each | {"bufferView": index} for index, each in enumerate(accessors)],
        "bufferViews": [
            {"buffer": 0, "byteOffset": start, "byteLength": len(array), "target": use} for start, array, use in views
        ],
        "buffers": [{"byteLength": size}],
    }, arrays


def _write_obj(mesh: Mesh, stream: BinaryIO, progress: Progress) -> None:
    """It is streamed, as trimesh would hold the whole text, and Python's lock, until the end."""
    tables = {
        b"v %.8g %.8g %.8g %.4f %.4f %.4f\n": np.hstack([mesh.vertices, mesh.colors]),
        b"vn %.5f %.5f %.5f\n": mesh.normals,
        b"f %d//%d %d//%d %d//%d\n": (mesh.triangles + 1).repeat(2, axis=1),
    }
    for index, (line, rows) in enumerate(tables.items()):
        for start in range(0, len(rows), _LINES):
            progress((index + start / len(rows)) / len(tables))
            part = rows[start : start + _LINES]
            stream.write(line * len(part) % tuple(part.ravel().tolist()))


FORMATS = {
    ".glb": Format("glTF, binary", _write_glb),
    ".gltf": Format("glTF, text", _write_gltf),
    ".obj": Format("Wavefront OBJ", _write_obj),
}


def format_of(path: Path) -> Format:
    if path.suffix.lower() not in FORMATS:
        raise ShadergraphError(Problem("The name should end in .glb, .gltf or .obj.", file=path))
    return FORMATS[path.suffix.lower()]
