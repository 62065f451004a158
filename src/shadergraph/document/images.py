"""The pixels of the image files that a graph names."""

import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from shadergraph.document.assets import asset_path, stamp
from shadergraph.document.bleeding import bleed
from shadergraph.document.graph import Graph
from shadergraph.document.png_chunks import chunk, rgba_header
from shadergraph.document.readings import reading
from shadergraph.files import RESOURCES
from shadergraph.notation.literals import Text
from shadergraph.problems import ShadergraphError

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TGA", "TIFF")
"""Pillow is offered no others, since for some it would run another program."""
LARGEST_IMAGE = 8192
STAND_IN = RESOURCES / "images" / "sprite.png"
"""What a node shows until it is given a file."""
_UP_FILTER = b"\x02"


@dataclass(frozen=True, eq=False)
class Bitmap:
    pixels: NDArray[np.uint8] | NDArray[np.float32]
    """RGBA with straight alpha, top row first. A file of more than 8 bits gives floats, nominally from 0 to 1.

    In a colour image, clear pixels have the colour of the visible ones near them.
    """

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]


BLANK = Bitmap(np.zeros((1, 1, 4), np.uint8))
"""In place of an image whose reading was put off."""


def image_path(graph: Graph, name: Text) -> Path:
    return asset_path(graph, name) if name.text else STAND_IN


def read_bitmap(path: Path) -> Bitmap:
    if stamp(path) is None:
        raise ShadergraphError(f"There is no image at {path}.")
    found = read.found if (read := reading(path, _decoded)) else BLANK
    if isinstance(found, str):
        raise ShadergraphError(found)
    return found


def pixel_count(path: Path) -> int:
    """From its header alone. It is 0 for a file that would be refused."""
    return 0 if (found := stamp(path)) is None else _declared_pixels(path, found)


@lru_cache(maxsize=256)
def _declared_pixels(path: Path, stamp: tuple[int, int]) -> int:
    with suppress(ShadergraphError), _opened(path) as image:
        return image.width * image.height
    return 0


def _decoded(path: Path, _needs: Callable[[Path], object]) -> Bitmap:
    from PIL import ImageOps

    with _opened(path) as image:
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # Pillow would clip 16-bit greys, not scale them.
            grey = np.asarray(image, np.float32) / 65535
            return Bitmap(np.dstack([grey, grey, grey, np.ones_like(grey)]).astype(np.float32))
        pixels = np.array(image if image.mode == "RGBA" else image.convert("RGBA"))
    bleed(pixels)
    return Bitmap(pixels)


@contextmanager
def _opened(path: Path) -> Iterator["Image"]:
    from PIL import Image, UnidentifiedImageError

    too_large = ShadergraphError(f"The image {path.name} is more than {LARGEST_IMAGE:,} pixels wide or high.")
    try:
        if not path.stat().st_size:  # A system's file that claims to be empty may never end.
            raise UnidentifiedImageError
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
            if max(image.size) > LARGEST_IMAGE:
                raise too_large
            yield image
    except (ShadergraphError, Image.DecompressionBombError):
        raise too_large from None
    except UnidentifiedImageError:
        raise ShadergraphError(f"{path.name} is not a {', '.join(FORMATS[:-1])} or {FORMATS[-1]} image.") from None
    except Exception as error:  # Pillow's readers raise many kinds for a damaged file.
        raise ShadergraphError(f"The image {path.name} cannot be read: {str(error) or 'it is damaged'}.") from error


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
    deflate, above, parts = zlib.compressobj(), np.zeros(8 * bitmap.size[0], np.uint8), []
    for row in bitmap.pixels:
        plain = np.rint(row.clip(0, 1) * 65535).astype(">u2").view(np.uint8).ravel()
        parts.append(deflate.compress(_UP_FILTER + (plain - above).tobytes()))
        above = plain
    text, data = b"Comment\0" + comment.encode("latin-1"), b"".join([*parts, deflate.flush()])
    return rgba_header(bitmap.size, 16) + chunk(b"tEXt", text) + chunk(b"IDAT", data) + chunk(b"IEND", b"")
