"""PNG, written in bands that are compressed side by side. Pillow would need the whole picture in memory."""

import struct
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from zlib_ng import zlib_ng as zlib

from shadergraph.document.png_chunks import chunk, rgba_header
from shadergraph.drawing.offscreen import Pixels, Size
from shadergraph.files import replacing
from shadergraph.recording.bands import BAND_PIXELS, Band, bands
from shadergraph.recording.camera import Camera
from shadergraph.recording.job import Job
from shadergraph.recording.overlap import overlapped

Packed = tuple[Pixels, bytes]
"""A band's filtered rows, and their compressed form."""

_LEVEL = 6
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x9c", b"\x03\x00"
_AS_IT_IS, _MINUS_ABOVE = 0, 2


def write(job: Job, camera: Camera) -> None:
    """One file for each frame. Each is in place as soon as it is whole."""
    packed = pack(
        job, (band for frame in job.timing.frames for band in bands(camera, job.grid, range(frame, frame + 1)))
    )
    for file in job.files():
        with replacing(file) as draft:
            save(draft, job.size, packed)


def pack(job: Job, bands: Iterable[Band]) -> Iterator[Packed]:
    return overlapped(lambda band: _pack(band.assembled(job.bleeds)), bands, BAND_PIXELS)


def save(file: Path, size: Size, packed: Iterator[Packed]) -> None:
    """Takes only as many bands as fill the picture."""
    with file.open("wb") as stream:
        stream.write(rgba_header(size, 8))
        stream.write(chunk(b"IDAT", _ZLIB_HEADER))
        rows_left, checksum = size[1], zlib.adler32(b"")
        while rows_left:
            rows, compressed = next(packed)
            stream.write(chunk(b"IDAT", compressed))
            rows_left, checksum = rows_left - len(rows), zlib.adler32(rows.data, checksum)
        stream.write(chunk(b"IDAT", _LAST_BLOCK + struct.pack(">I", checksum)) + chunk(b"IEND", b""))


def _pack(band: Pixels) -> Packed:
    """No band refers to another, and each ends on a whole byte, so they join into one deflate stream."""
    plain = band.reshape(len(band), -1)
    rows = np.empty((len(plain), 1 + plain.shape[1]), np.uint8)
    rows[0, 0], rows[0, 1:], rows[1:, 0] = _AS_IT_IS, plain[0], _MINUS_ABOVE
    np.subtract(plain[1:], plain[:-1], out=rows[1:, 1:])
    deflate = zlib.compressobj(_LEVEL, wbits=-zlib.MAX_WBITS)
    return rows, deflate.compress(rows.data) + deflate.flush(zlib.Z_SYNC_FLUSH)
