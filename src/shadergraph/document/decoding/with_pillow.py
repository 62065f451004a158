"""Decodes ordinary images, of 8 bits a channel, with Pillow."""

import struct
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, TiffImagePlugin, UnidentifiedImageError

from shadergraph.document.bleeding import strips
from shadergraph.document.decoding.icc import as_rgb
from shadergraph.document.decoding.raster import Decoder, Raster, Samples, unpremultiply
from shadergraph.document.decoding.tags import declared_space, tga_alpha_type

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "DDS", "TGA")
"""Pillow is offered no others, since for some it would run another program."""


def open_image(path: Path, stack: ExitStack) -> Image.Image | None:
    try:
        return stack.enter_context(Image.open(path, formats=_FORMATS))
    except (UnidentifiedImageError, NotImplementedError):
        return None


def is_deep(image: Image.Image) -> bool:
    """Whether a TIFF or a DDS has more bits than Pillow would keep."""
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        return bool(max(image.tag_v2.get(TiffImagePlugin.BITSPERSAMPLE, (1,))) > 8)
    return str(getattr(image, "pixel_format", "")).startswith("BC6")


def decoder(image: Image.Image, path: Path) -> Decoder:
    return Decoder(image.size, partial(_decode, image, path))


def described(pixels: Samples, image: Image.Image, path: Path) -> Raster:
    """The pixels, with what the file says of their colour space and their orientation."""
    try:
        # A PNG's own method would decode all of it, to look for Exif after the pixels.
        exif = Image.Image.getexif(image)
    except (SyntaxError, struct.error):  # Damaged Exif is ignored, as viewers do.
        exif = Image.Exif()
    return Raster(pixels, declared_space(image, exif, path), exif.get(ExifTags.Base.Orientation, 1))


def _decode(image: Image.Image, path: Path) -> Raster:
    image.load()  # It turns a TIFF upright, and then drops that tag.
    colors = as_rgb(image, image.info.get("icc_profile")) if image.mode in ("CMYK", "LAB") else image
    pixels = np.empty((image.height, image.width, 4), np.uint8)
    for rows in strips(image.height, image.width):  # Whole, it would be copied three times over.
        strip = colors.crop((0, rows.start, image.width, min(rows.stop, image.height)))
        pixels[rows] = np.asarray(strip.convert("RGBA"))
    if image.format == "TGA":
        _settle_alpha(pixels, tga_alpha_type(path))
    return described(pixels, image, path)


def _settle_alpha(pixels: Samples, tga_type: int | None) -> None:
    """Programs write type 0, for no alpha, even when there is one. So that counts only if the channel is empty."""
    if tga_type == 4:
        unpremultiply(pixels)
    elif tga_type in (1, 2) or (tga_type == 0 and not pixels[..., 3].any()):
        pixels[..., 3] = 255
