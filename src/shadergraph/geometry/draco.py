"""Decodes Draco's compressed meshes with DracoPy, once their own headers are seen to be within the limits."""

import struct
from collections.abc import Callable, Mapping
from io import BytesIO
from typing import Any, NamedTuple

from numpy.typing import NDArray

from shadergraph.geometry.parts import require_counts
from shadergraph.problems import ShadergraphError

DRACO = "KHR_draco_mesh_compression"
_HEAD = struct.Struct("<5s4BH")
_HAS_METADATA = 0x8000


class Decoded(NamedTuple):
    attributes: Mapping[str, NDArray[Any]]
    indices: NDArray[Any] | None = None


def decode(data: bytes, ids: Mapping[str, int], charge: Callable[[int], object]) -> Decoded:
    """`ids` gives Draco's number for each attribute. `charge` is told how much work it will be."""
    vertices, triangles = _declared_counts(BytesIO(data), charge)
    require_counts(vertices, triangles)
    charge(len(data) + 16 * max(vertices, triangles))
    import DracoPy

    mesh = DracoPy.decode(data)
    found = {each["unique_id"]: each["data"] for each in mesh.attributes}
    return Decoded({name: found[id] for name, id in ids.items()}, mesh.faces.ravel() if triangles else None)


def _declared_counts(stream: BytesIO, charge: Callable[[int], object]) -> tuple[int, int]:
    """The vertices and the triangles. DracoPy cannot give them without unpacking all."""
    magic, major, minor, is_mesh, is_edgebreaker, flags = _HEAD.unpack(stream.read(_HEAD.size))
    if magic != b"DRACO":
        raise ValueError("It is not Draco.")
    if (major, minor) < (2, 2):
        raise ShadergraphError(
            f"is compressed with Draco {major}.{minor}, from before glTF took it up. Export it again"
        )
    if flags & _HAS_METADATA:
        for _ in range(_varint(stream)):
            _varint(stream)
            _skip_metadata(stream, charge)
        _skip_metadata(stream, charge)
    if not is_mesh:
        return int.from_bytes(stream.read(4), "little"), 0
    stream.read(is_edgebreaker)
    first, second = _varint(stream), _varint(stream)
    return (first, second) if is_edgebreaker else (second, first)


def _skip_metadata(stream: BytesIO, charge: Callable[[int], object]) -> None:
    charge(100 * (entries := _varint(stream)))
    for _ in range(entries):
        stream.read(ord(stream.read(1)))
        stream.read(_varint(stream))
    for _ in range(_varint(stream)):
        stream.read(ord(stream.read(1)))
        _skip_metadata(stream, charge)


def _varint(stream: BytesIO) -> int:
    number = 0
    for shift in range(0, 35, 7):
        number |= ((byte := ord(stream.read(1))) & 0x7F) << shift
        if byte < 0x80:
            return number
    raise ValueError("A number has no end.")
