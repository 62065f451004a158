"""What files declare of their colours and their alpha, and the decoders do not apply."""

import re
import struct
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import ExifTags, Image

from shadergraph.document.decoding.color_spaces import (
    REC_709,
    ColorSpace,
    adobe_rgb,
    cicp_space,
    power,
    rgb_space,
    srgb_decoded,
)
from shadergraph.document.png_chunks import SIGNATURE

_PNG_DEPTH = 24
"""Where in a PNG its bit depth is."""
_NCLX = re.compile(rb"colrnclx\0(.)\0(.)", re.DOTALL)
_AVIF_HEADER_BYTES, _MAX_METADATA_BYTES = 2**16, 2**26
_WEBP_SIZES = {b"VP8 ": (26, 14, 2, 0), b"VP8L": (21, 14, 0, 1), b"VP8X": (24, 24, 0, 1)}
"""Where the width starts, its bits, those between it and the height, and what is added to both."""
_TGA_FOOTER, _TGA_ALPHA_TYPE = 26, 494


def declared_space(image: Image.Image, exif: Image.Exif, path: Path) -> ColorSpace | bytes | None:
    profile: bytes | None = image.info.get("icc_profile") or None
    with path.open("rb") as stream:
        if image.format == "PNG":
            return _png_cicp(stream) or profile or _png_gamma(image)
        if profile:
            return profile
        if image.format == "AVIF" and (found := _NCLX.search(stream.read(_AVIF_HEADER_BYTES))):
            return cicp_space(ord(found[1]), ord(found[2]))
        if image.format == "BMP":
            return _bmp_profile(stream)
    return adobe_rgb() if _is_adobe_rgb_photo(exif) else None


def tga_alpha_type(path: Path) -> int | None:
    """From the extension area of TGA 2.0: 1 and 2 are a fourth channel that is no alpha, and 4 is premultiplied."""
    with path.open("rb") as stream:
        stream.seek(max(0, path.stat().st_size - _TGA_FOOTER))
        footer = stream.read()
        if footer[8:24] != b"TRUEVISION-XFILE" or not (start := int.from_bytes(footer[:4], "little")):
            return None
        stream.seek(start + _TGA_ALPHA_TYPE)
        return int.from_bytes(stream.read(1))


def webp_pixels(head: bytes) -> int:
    """How many pixels a WebP's first chunk declares."""
    start, bits, gap, least = _WEBP_SIZES.get(head[12:16], (0, 0, 0, 0))
    fields = int.from_bytes(head[start : start + 6], "little")
    return (fields % (1 << bits) + least) * ((fields >> bits + gap) % (1 << bits) + least)


def is_deep_png(head: bytes) -> bool:
    return head.startswith(SIGNATURE) and head[_PNG_DEPTH : _PNG_DEPTH + 1] == b"\x10"


def _png_cicp(stream: BinaryIO) -> ColorSpace | None:
    top = 65535 / 256 if is_deep_png(stream.read(_PNG_DEPTH + 1)) else 255
    stream.seek(len(SIGNATURE))
    while len(header := stream.read(8)) == 8 and header[4:] != b"IDAT":
        if header == b"\0\0\0\4cICP":
            primaries, transfer, _, is_full_range = stream.read(4)
            return cicp_space(primaries, transfer, (0, 1) if is_full_range else (16 / top, 235 / top))
        stream.seek(int.from_bytes(header[:4]) + 4, 1)
    return None


def _png_gamma(image: Image.Image) -> ColorSpace | None:
    """A gamma of 1/2.2 with sRGB's primaries is how a PNG says sRGB to old readers, so it counts as that."""
    gamma, chromaticities = image.info.get("gamma"), image.info.get("chromaticity", REC_709)
    is_srgb = abs((gamma or 1 / 2.2) - 1 / 2.2) < 0.005 and np.allclose(chromaticities, REC_709, atol=1e-3)
    if is_srgb or "srgb" in image.info:
        return None
    return rgb_space(power(1 / gamma) if gamma else srgb_decoded, chromaticities)


def _bmp_profile(stream: BinaryIO) -> bytes | None:
    """Only the fifth version of the header can embed one."""
    header_size, kind, start, length = struct.unpack("<14xI52x4s52x2I", stream.read(134).ljust(134))
    if (header_size, kind) != (124, b"DEBM"):
        return None
    stream.seek(14 + start)
    return stream.read(min(length, _MAX_METADATA_BYTES))


def _is_adobe_rgb_photo(exif: Image.Exif) -> bool:
    """A camera embeds no profile. It marks the file as the DCF standard's optional colour space."""
    return (
        ExifTags.IFD.Interop in exif.get_ifd(ExifTags.IFD.Exif)
        and exif.get_ifd(ExifTags.IFD.Interop).get(ExifTags.Interop.InteropIndex) == "R03"
    )
