"""The pixels of the image files that a graph names."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shadergraph.document.assets import asset_path, stamp
from shadergraph.document.graph import Graph
from shadergraph.document.readings import reading
from shadergraph.files import RESOURCES
from shadergraph.notation.literals import Text
from shadergraph.problems import ShadergraphError

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TGA", "TIFF")
LARGEST_IMAGE = 8192
STAND_IN = RESOURCES / "images" / "sprite.png"
"""What a node shows until it is given a file."""


@dataclass(frozen=True, eq=False)
class Bitmap:
    pixels: NDArray[np.uint8]
    """RGBA, top row first."""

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


def _decoded(path: Path, _needs: Callable[[Path], object]) -> Bitmap:
    from PIL import Image, ImageOps, UnidentifiedImageError

    too_large = ShadergraphError(f"The image {path.name} is more than {LARGEST_IMAGE:,} pixels wide or high.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as file:
            if max(file.size) > LARGEST_IMAGE:
                raise too_large
            image = ImageOps.exif_transpose(file) or file
            if image.mode.startswith("I"):  # Pillow would clip 16-bit greys, not scale them.
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            return Bitmap(np.asarray(image.convert("RGBA")))
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise ShadergraphError(f"{path.name} is not a {', '.join(FORMATS[:-1])} or {FORMATS[-1]} image.") from None
    except (OSError, ValueError, SyntaxError) as error:
        raise ShadergraphError(f"The image {path.name} cannot be read: {error}.") from error


@lru_cache(maxsize=16)
def as_png(bitmap: Bitmap, comment: str) -> bytes:
    """With no colour profile or rotation left for an engine to treat in its own way."""
    from PIL import Image, PngImagePlugin

    texts = PngImagePlugin.PngInfo()
    texts.add_text("Comment", comment)
    Image.fromarray(bitmap.pixels).save(encoded := BytesIO(), "PNG", pnginfo=texts)
    return encoded.getvalue()
