"""Reads glTF, GLB and OBJ files with trimesh, which is handed their bytes and so can open nothing itself."""

import io
import json
import re
import struct
import warnings
from base64 import b64decode
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import unquote

import numpy as np

from shadergraph.geometry.normals import unit, with_normals
from shadergraph.geometry.obj_text import plain_faces, plain_lines
from shadergraph.geometry.vertices import MODEL_SUFFIXES, Floats, Geometry, Indices, geometry, joined
from shadergraph.problems import ShadergraphError

MOST_MEGABYTES = 64
MOST_TRIANGLES = MOST_VERTICES = 1_000_000
MOST_PARTS = 10_000
_BRIGHTEST = 2
"""An OBJ with colours past this counts them up to 255, as scanners do."""
_GLB_HEAD = struct.Struct("<4s8xI4x")
_COMPRESSIONS = {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"}

_Part = tuple[Mapping[str, Any], Floats]
"""What trimesh read of one object, and the matrix that places it."""


def read_model(path: Path, needs: Callable[[Path], object]) -> Geometry:
    """All the file's objects as one mesh. `needs` is told of each other file before that is read."""
    if path.suffix.lower() not in MODEL_SUFFIXES:
        raise ShadergraphError(f"{path.name} is not a glTF, GLB or OBJ file.")
    try:
        _require(path.stat().st_size, MOST_MEGABYTES << 20, f"is larger than {MOST_MEGABYTES} MB")
        with warnings.catch_warnings(action="ignore"):
            parts = list(_obj_parts(path) if path.suffix.lower() == ".obj" else _gltf_parts(path, needs))
            _require_counts(*(sum(len(part.get(key, ())) for part, _ in parts) for key in ("vertices", "faces")))
            if not any(len(part["vertices"]) for part, _ in parts):
                raise ShadergraphError("holds no vertices")
            mesh = joined([_placed(*part) for part in parts])
        if not np.isfinite(mesh.table).all():
            raise ShadergraphError("holds numbers that are not finite")
        return mesh
    except ShadergraphError as error:
        raise ShadergraphError(f"The mesh {path.name} {error}.") from None
    except OSError as error:
        raise ShadergraphError(f"The mesh {path.name} cannot be read: {error.strerror}.") from error
    except Exception as error:  # trimesh checks little, so a damaged file can raise anything.
        raise ShadergraphError(f"The mesh {path.name} is damaged, or is not what its name says.") from error


def _require(amount: int, most: int, excess: str) -> None:
    if amount > most:
        raise ShadergraphError(excess)


def _require_counts(vertices: int, triangles: int) -> None:
    _require(vertices, MOST_VERTICES, f"has more than {MOST_VERTICES:,} vertices")
    _require(triangles, MOST_TRIANGLES, f"has more than {MOST_TRIANGLES:,} triangles")


def _obj_parts(path: Path) -> Iterator[_Part]:
    text = plain_lines(path.read_bytes())
    _require_counts(text.count("\nv "), text.count("\nf "))
    if re.search(r"\nf(?: +\S+)*? +0+[\s/]", f"{text}\n"):
        raise ShadergraphError("has a face that names vertex 0, but OBJ counts from 1")
    from trimesh.exchange.obj import load_obj

    read = load_obj(io.StringIO(plain_faces(text)), skip_materials=True)
    for part in read.get("geometry", {"": read}).values():
        color = part.get("vertex_colors")
        if color is not None and color.max() > _BRIGHTEST:
            color = color / 255
        yield {**part, "uv": getattr(part.get("visual"), "uv", None), "color": color}, np.eye(4)


def _gltf_parts(path: Path, needs: Callable[[Path], object]) -> Iterator[_Part]:
    header, buffers = _gltf_contents(path, needs)
    if _COMPRESSIONS & {*header.get("extensionsRequired", ())}:
        raise ShadergraphError("is compressed. Export it without compression")
    most = max((each["count"] for each in header.get("accessors", ())), default=0)
    _require_counts(0, most // 3)
    _require(sum(each["count"] for each in header.get("accessors", ())), MOST_MEGABYTES << 18, "holds too much data")
    _require(len(header.get("nodes", ())), MOST_PARTS, f"has more than {MOST_PARTS:,} objects")
    # Morph targets are often sparse, but they are not read.
    drawn = (
        index
        for mesh in header.get("meshes", ())
        for each in mesh["primitives"]
        for index in each["attributes"].values()
    )
    if any("sparse" in header["accessors"][index] for index in drawn):
        raise ShadergraphError("has sparse accessors. Export it without them")
    from trimesh.exchange.gltf import load_gltf
    from trimesh.scene.transforms import SceneGraph

    # trimesh keeps a uv only with a material and its images, but hands on any attribute whose name starts with _.
    materials = header.get("materials", ())
    for primitive in (each for mesh in header.get("meshes", ()) for each in mesh["primitives"]):
        attributes = primitive["attributes"]
        if "TEXCOORD_0" in attributes:
            attributes["_UV"] = attributes["TEXCOORD_0"]
        material = materials[primitive["material"]] if "material" in primitive else {}
        paint = material.get("pbrMetallicRoughness", {}).get("baseColorFactor", (1, 1, 1, 1))
        if material.get("alphaMode", "OPAQUE") != "OPAQUE":
            attributes["_SEE_THROUGH"] = len(header["accessors"])
        attributes["_PAINT"] = len(header["accessors"])
        header["accessors"].append(_accessor(header, buffers, paint))
    for node in header.get("nodes", ()):
        node.pop("camera", None)  # trimesh drops such a node, with its mesh and its children.
    header["buffers"] = [{"uri": str(index)} for index in range(len(buffers))]
    resolver = {str(index): buffer for index, buffer in enumerate(buffers)}
    read = load_gltf(io.StringIO(json.dumps(header)), resolver, skip_materials=True)

    scene = SceneGraph(read["base_frame"])
    for edge in read["graph"]:
        scene.update(**edge)
    parts = {name: _painted(part) for name, part in read["geometry"].items()}
    for matrix, name in map(scene.get, scene.nodes_geometry):
        yield parts[name], matrix


def _accessor(header: dict[str, Any], buffers: list[bytes], color: list[float]) -> dict[str, Any]:
    """Stores one colour among the file's data."""
    header["bufferViews"].append({"buffer": len(buffers), "byteLength": 16})
    buffers.append(struct.pack("<4f", *color))
    return {"bufferView": len(header["bufferViews"]) - 1, "componentType": 5126, "count": 1, "type": "VEC4"}


def _gltf_contents(path: Path, needs: Callable[[Path], object]) -> tuple[dict[str, Any], list[bytes]]:
    text, embedded = path.read_bytes(), b""
    if text.startswith(b"glTF"):
        end = _GLB_HEAD.size + _GLB_HEAD.unpack_from(text)[1]
        text, embedded = text[_GLB_HEAD.size : end], text[end + 8 :]
    header, buffers, size = json.loads(text), [], path.stat().st_size
    for uri in (each.get("uri") for each in header.get("buffers", ())):
        if uri is None or uri.startswith("data:"):
            buffers.append(b64decode(uri.partition(",")[2]) if uri else embedded)
            continue
        name = PureWindowsPath(unquote(uri))
        file = path.parent.joinpath(*name.parts)
        if name.anchor or ":" in str(name) or not file.resolve().is_relative_to(path.parent.resolve()):
            raise ShadergraphError(f"keeps its data at {uri[:80]}, outside its own folder")
        needs(file)
        if not file.is_file():
            raise ShadergraphError(f"needs the file {name.as_posix()} beside it")
        size += file.stat().st_size
        _require(size, MOST_MEGABYTES << 20, f"is larger than {MOST_MEGABYTES} MB")
        buffers.append(file.read_bytes())
    return header, buffers


def _painted(part: Mapping[str, Any]) -> dict[str, Any]:
    """glTF's colours are linear, and its v runs down."""
    extras = {name: _fractions(numbers) for name, numbers in part.get("vertex_attributes", {}).items()}
    color = _opaque(_fractions(part.get("vertex_colors", np.ones((1, 4))))) * extras.get("_PAINT", 1.0)
    light = color[:, :3].clip(0, 1)
    color[:, :3] = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    if "_SEE_THROUGH" not in extras:
        color[:, 3] = 1
    uv = extras["_UV"] * (1, -1) + (0, 1) if "_UV" in extras else None
    return {**part, "uv": uv, "color": color}


def _fractions(numbers: Any) -> Floats:
    return np.asarray(numbers / (np.iinfo(numbers.dtype).max if numbers.dtype.kind in "iu" else 1), float)


def _opaque(colors: Floats) -> Floats:
    return np.pad(colors, [(0, 0), (0, 4 - colors.shape[1])], constant_values=1)


def _placed(part: Mapping[str, Any], matrix: Floats) -> Geometry:
    own, faces = np.asarray(part["vertices"], float), _triangles(part.get("faces", ()))
    if faces is not None and not 0 <= faces.min() <= faces.max() < len(own):
        raise ShadergraphError("has a face that names a vertex which is not there")
    position = own @ matrix[:3, :3].T + matrix[:3, 3]
    uv = 0.5 if part["uv"] is None else part["uv"][:, :2]
    color = 1.0 if part["color"] is None else _opaque(part["color"])
    if np.shape(part.get("vertex_normals", ())) == own.shape:
        return geometry(position, unit(part["vertex_normals"] @ np.linalg.pinv(matrix[:3, :3])), uv, color, faces)
    return with_normals(geometry(position, (0, 0, 1), uv, color, faces))


def _triangles(faces: Any) -> Indices | None:
    """trimesh leaves an OBJ's polygons whole if all have as many sides."""
    polygons = np.asarray(faces, np.int64)
    if not polygons.size:
        return None
    return polygons[:, [(0, n, n + 1) for n in range(1, polygons.shape[1] - 1)]].reshape(-1, 3)
