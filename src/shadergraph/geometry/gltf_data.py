"""A glTF or GLB file's JSON, and the arrays that its accessors hold: interleaved, sparse, quantised or compressed."""

import json
import struct
from base64 import b64decode
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from shadergraph.geometry.parts import Folder, require, require_counts
from shadergraph.geometry.vertices import Floats
from shadergraph.problems import ShadergraphError

MOST_ENTRIES = 2_000_000
"""Of its JSON, where three bytes can unpack to a hundred."""
MAX_NUMBERS = 100_000_000
"""Unpacked in all. Any number of morph targets can name one accessor, and a few compressed bytes can claim any size."""
MESHOPT = ("EXT_meshopt_compression", "KHR_meshopt_compression")
_MIN_CHARGE = 500
"""Reading the shortest array takes about as long as reading this many numbers."""
_GLB_HEAD = struct.Struct("<4s8xI4x")
_NUMBERS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}

Entry = Mapping[str, Any]


def extension(entry: Entry, *names: str) -> Entry:
    """The first of these extensions that the entry has, or an empty one."""
    found = entry.get("extensions", {})
    return next((found[name] for name in names if name in found), {})


class GltfData:
    def __init__(self, text: bytes, folder: Folder) -> None:
        self._folder, self._embedded, self._unpacked = folder, b"", 0
        if text.startswith(b"glTF"):
            end = _GLB_HEAD.size + _GLB_HEAD.unpack_from(text)[1]
            text, self._embedded = text[_GLB_HEAD.size : end], text[end + 8 :]
        require(sum(map(text.count, b",[{")), MOST_ENTRIES, f"has more than {MOST_ENTRIES:,} entries in its JSON")
        self.header: Entry = json.loads(text)
        version = str(self.header.get("asset", {}).get("version", "2.0"))
        if version.partition(".")[0] != "2":
            raise ShadergraphError(f"is glTF {version[:8]}. Export it as glTF 2.0")
        require_counts(parts=len(self.header.get("buffers", ())))
        self._buffers: dict[int, bytes] = {}
        self._decoded: dict[int, memoryview] = {}

    def charge(self, numbers: int) -> None:
        """Counts work against `MAX_NUMBERS`, before it is done."""
        self._unpacked += max(numbers, _MIN_CHARGE)
        require(self._unpacked, MAX_NUMBERS, f"unpacks to more than {MAX_NUMBERS:,} numbers")

    def count(self, accessor: int) -> int:
        if not isinstance(count := self.header["accessors"][accessor]["count"], int) or count < 0:
            raise ValueError("A count is not a count.")
        return count

    def floats(self, index: int, decoded: NDArray[Any] | None = None, is_fraction: bool = False) -> Floats:
        """An accessor's values, or those that Draco `decoded` for it. A fraction's whole numbers are normalised."""
        accessor = self.header["accessors"][index]
        numbers, type = self.numbers(index) if decoded is None else decoded, _type(accessor)
        if (is_fraction or accessor.get("normalized")) and numbers.dtype.kind != "f":
            return np.asarray(np.maximum(numbers.astype(type) / np.iinfo(type).max, -1))
        return numbers.astype(float)

    def numbers(self, index: int) -> NDArray[Any]:
        """An accessor's values as they are stored, in a row for each item."""
        accessor, count = self.header["accessors"][index], self.count(index)
        type, width = _type(accessor), _WIDTHS[accessor["type"]]
        self.charge(count * width)
        found = (
            self._array(accessor, type, count, width) if "bufferView" in accessor else np.zeros((count, width), type)
        )
        if sparse := accessor.get("sparse"):
            self.charge(sparse["count"] * width)
            rows = self._array(sparse["indices"], _type(sparse["indices"]), sparse["count"], 1)[:, 0]
            found = found.copy()
            found[rows] = self._array(sparse["values"], type, sparse["count"], width)
        return found

    def view(self, index: int) -> memoryview:
        view = self.header["bufferViews"][index]
        if not (packed := extension(view, *MESHOPT)):
            return self._slice(view)
        if index not in self._decoded:
            import meshopt

            self.charge(packed["count"] * packed["byteStride"] // 4)
            layout = packed["count"], packed["byteStride"], packed["mode"], packed.get("filter")
            self._decoded[index] = memoryview(meshopt.decode_gltf_buffer(bytes(self._slice(packed)), *layout).tobytes())
        return self._decoded[index]

    def _array(self, place: Entry, type: np.dtype[Any], count: int, width: int) -> NDArray[Any]:
        data, start = self.view(place["bufferView"]), place.get("byteOffset", 0)
        stride = self.header["bufferViews"][place["bufferView"]].get("byteStride") or width * type.itemsize
        if min(start, stride) < 0 or start + (count - 1) * stride + width * type.itemsize > len(data):
            raise ValueError("An accessor lies outside its buffer view.")
        return np.ndarray((count, width), type, data, start, (stride, type.itemsize))

    def _slice(self, view: Entry) -> memoryview:
        if (index := view["buffer"]) not in self._buffers:
            uri = self.header["buffers"][index].get("uri")
            if uri is None or uri.startswith("data:"):
                self._buffers[index] = b64decode(uri.partition(",")[2]) if uri else self._embedded
            else:
                self._buffers[index] = self._folder.contents(self._folder.find(unquote(uri)))
        return memoryview(self._buffers[index])[view.get("byteOffset", 0) :][: view["byteLength"]]


def _type(accessor: Entry) -> np.dtype[Any]:
    return np.dtype(_NUMBERS[accessor["componentType"]])
