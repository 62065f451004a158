"""Picks the decoder for an image file by its content, and words whatever goes wrong."""

import math
import re
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from shadergraph.document.bleeding import bleed
from shadergraph.document.decoding import psd, with_pillow
from shadergraph.document.decoding.icc import apply_profile
from shadergraph.document.decoding.raster import Decoder, Raster, Samples, unpremultiply, upright
from shadergraph.document.decoding.tags import is_deep_png, webp_pixels
from shadergraph.problems import OutOfMemory, ShadergraphError, is_out_of_memory

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8",
    "BMP": rb"BM",
    "TGA": rb"(?!)",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "PSD": rb"8BPS",
    "EXR": rb"v/1\x01",
    "HDR": rb"#\?",
    "AVIF": rb"....ftypavi[fs]",
    "DDS": rb"DDS ",
}
"""How each format's files start. A TGA has no signature."""
_OIIO_NAMES = {"TIFF": "tiff", "EXR": "openexr", "HDR": "hdr", "DDS": "dds"}
_DECODER_BYTES_A_PIXEL = 8
_ADVICE = "Save it as a PNG, or as an EXR if it holds floats."


def image_size(path: Path, largest: int) -> tuple[int, int]:
    with _opened(path, largest) as decoder:
        return decoder.size


def decode(path: Path, largest: int, is_data: bool) -> Samples:
    """Upright RGBA. Data stays as it is stored. Colours become sRGB with straight alpha, and are bled."""
    with _opened(path, largest) as decoder:
        raster = decoder.decode()
    with _worded(path), np.errstate(all="ignore"):
        pixels = upright(raster.pixels, raster.orientation)
        if not is_data:
            if raster.is_premultiplied:
                unpremultiply(pixels)
            if isinstance(raster.space, bytes):
                apply_profile(pixels, raster.space)
            elif raster.space:
                raster.space.convert(pixels)
            if pixels.dtype != np.uint8:
                np.fmin(np.fmax(pixels, 0, out=pixels), 1, out=pixels)
            bleed(pixels)
    return pixels


@contextmanager
def _opened(path: Path, largest: int) -> Iterator[Decoder]:
    too_large = ShadergraphError(f"The image {path.name} is more than {largest:,} pixels wide or high.")
    with _worded(path), warnings.catch_warnings(action="ignore"), ExitStack() as stack:
        try:
            decoder = _decoder(path, stack)
        except Image.DecompressionBombError:
            raise too_large from None
        if max(decoder.size) > largest:
            raise too_large
        with _worded(path, math.prod(decoder.size)):
            yield decoder


def _decoder(path: Path, stack: ExitStack) -> Decoder:
    with path.open("rb") as stream:
        head = stream.read(min(path.stat().st_size, 32))  # A system's file that claims to be empty may never end.
    format = next((name for name, start in _SIGNATURES.items() if re.match(start, head, re.DOTALL)), None)
    if format == "PSD":
        return psd.decoder(stack.enter_context(path.open("rb")))
    # libwebp makes room for the whole picture as it opens the file.
    with _worded(path, webp_pixels(head) if format == "WebP" else 0):
        image = with_pillow.open_image(path, stack) if head else None
    if image and not is_deep_png(head) and not with_pillow.is_deep(image):
        return with_pillow.decoder(image, path)
    if image or format in _OIIO_NAMES:
        from shadergraph.document.decoding import with_oiio

        deep = with_oiio.decoder(path, _OIIO_NAMES.get(format or "", "png"), stack)
        if image and format == "PNG":
            return deep._replace(decode=partial(_deep_png, deep, image, path))
        return deep
    if format:
        raise ValueError(f"it is damaged, or an unusual kind of {format}")
    *most, last = _SIGNATURES
    raise ShadergraphError(f"{path.name} is not a {', '.join(most)} or {last} image. Save it as a PNG.")


def _deep_png(deep: Decoder, image: Image.Image, path: Path) -> Raster:
    image.verify()  # libpng would print its own complaint about a damaged file.
    return with_pillow.described(deep.decode().pixels, image, path)


@contextmanager
def _worded(path: Path, pixels: int = 0) -> Iterator[None]:
    try:
        yield
    except (ShadergraphError, Image.DecompressionBombError):
        raise
    except Exception as error:  # The decoders raise many kinds for a damaged file.
        if is_out_of_memory(error, _DECODER_BYTES_A_PIXEL * pixels):
            raise OutOfMemory(f"Out of memory while reading the image {path.name}.") from error
        if isinstance(error, OSError) and error.strerror:
            raise ShadergraphError(f"The image {path.name} cannot be read: {error.strerror}.") from error
        cause = str(error).strip().partition("\n")[0].replace(str(path), path.name).rstrip(".") or "it is damaged"
        raise ShadergraphError(f"The image {path.name} cannot be read: {cause}. {_ADVICE}") from error
