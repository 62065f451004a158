"""The pixels of the image files that a graph names."""

import warnings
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
from shadergraph.document.graph import Graph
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


def pixel_count(path: Path) -> int:
    """From its header alone. It is 0 for a file that would be refused."""
    return 0 if (found := stamp(path)) is None else _declared_pixels(path, found)


@lru_cache(maxsize=256)
def _declared_pixels(path: Path, stamp: tuple[int, int]) -> int:
    with suppress(ShadergraphError), _opened(path) as image:
        return image.width * image.height
    return 0


def _decoded(path: Path, _needs: Callable[[Path], object]) -> Bitmap:
    from PIL import Image, ImageOps

    with _opened(path) as image:
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # Pillow would clip 16-bit greys, not scale them.
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        return Bitmap(np.asarray(image if image.mode == "RGBA" else image.convert("RGBA")))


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

    texts = PngImagePlugin.PngInfo()
    texts.add_text("Comment", comment)
    Image.fromarray(bitmap.pixels).save(encoded := BytesIO(), "PNG", pnginfo=texts)
    return encoded.getvalue()
