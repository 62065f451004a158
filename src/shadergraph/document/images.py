"""The pixels of the image files that a graph names."""

import math
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shadergraph.document.assets import asset_path, stamp
from shadergraph.document.graph import Graph
from shadergraph.document.png_chunks import chunk, rgba_header
from shadergraph.document.readings import reading
from shadergraph.files import RESOURCES
from shadergraph.notation.literals import Text
from shadergraph.problems import ShadergraphError

LARGEST_IMAGE = 8192
STAND_IN = RESOURCES / "images" / "sprite.png"
"""What a node shows until it is given a file."""
_UP_FILTER = b"\x02"
_LEEWAY = 1 / 255


@dataclass(frozen=True, eq=False)
class Bitmap:
    pixels: NDArray[np.uint8] | NDArray[np.float32]
    """RGBA with straight alpha, top row first. A file of more than 8 bits gives floats.

    Colours are sRGB from 0 to 1, and clear pixels have the colour of the visible ones near them.
    """
    is_data: bool = False
    """Whether the pixels are the numbers that the file stores instead, whose floats can have any range."""

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]


BLANK = Bitmap(np.zeros((1, 1, 4), np.uint8))
"""In place of an image whose reading was put off."""


def image_path(graph: Graph, name: Text) -> Path:
    return asset_path(graph, name) if name.text else STAND_IN


def read_bitmap(path: Path, is_data: bool = False) -> Bitmap:
    if stamp(path) is None:
        raise ShadergraphError(f"There is no image at {path}.")
    found = read.found if (read := reading(path, _stored if is_data else _decoded)) else BLANK
    if isinstance(found, str):
        raise ShadergraphError(found)
    return found


def pixel_count(path: Path) -> int:
    """From its header alone. It is 0 for a file that would be refused."""
    return 0 if (found := stamp(path)) is None else _declared_pixels(path, found)


@lru_cache(maxsize=256)
def _declared_pixels(path: Path, stamp: tuple[int, int]) -> int:
    from shadergraph.document.decoding.files import image_size

    with suppress(ShadergraphError):
        return math.prod(image_size(path, LARGEST_IMAGE))
    return 0


def _decoded(path: Path, _needs: Callable[[Path], object], is_data: bool = False) -> Bitmap:
    from shadergraph.document.decoding.files import decode

    return Bitmap(decode(path, LARGEST_IMAGE, is_data), is_data)


_stored = partial(_decoded, is_data=True)


@lru_cache(maxsize=16)
def as_png(bitmap: Bitmap, comment: str) -> bytes:
    """With no colour profile or rotation left for an engine to treat in its own way."""
    from PIL import Image, PngImagePlugin

    if bitmap.pixels.dtype != np.uint8:
        return _as_deep_png(bitmap, comment)
    texts = PngImagePlugin.PngInfo()
    texts.add_text("Comment", comment)
    Image.fromarray(bitmap.pixels).save(encoded := BytesIO(), "PNG", pnginfo=texts)
    return encoded.getvalue()


def _as_deep_png(bitmap: Bitmap, comment: str) -> bytes:
    """A PNG of 16 bits a channel, which Pillow cannot write in colour."""
    low, high = float(bitmap.pixels.min()), float(bitmap.pixels.max())
    if low < -_LEEWAY or high > 1 + _LEEWAY:
        raise ShadergraphError(
            f"An image holds numbers from {low:.3g} to {high:.3g}, but an export carries a PNG, which holds 0 to 1. "
            "Save it in that range, and stretch it back with a Remap node."
        )
    deflate, above, parts = zlib.compressobj(), np.zeros(8 * bitmap.size[0], np.uint8), []
    for row in bitmap.pixels:
        plain = np.rint(row.clip(0, 1) * 65535).astype(">u2").view(np.uint8).ravel()
        parts.append(deflate.compress(_UP_FILTER + (plain - above).tobytes()))
        above = plain
    text, data = b"Comment\0" + comment.encode("latin-1"), b"".join([*parts, deflate.flush()])
    return rgba_header(bitmap.size, 16) + chunk(b"tEXt", text) + chunk(b"IDAT", data) + chunk(b"IEND", b"")
