"""PNG, written in bands that are compressed side by side. Pillow would need the whole picture in memory."""

import struct
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from zlib_ng import zlib_ng as zlib

from shadergraph.drawing.offscreen import Pixels, Size
from shadergraph.files import replacing
from shadergraph.recording.camera import Camera
from shadergraph.recording.grid import Grid
from shadergraph.recording.job import Job
from shadergraph.recording.overlap import overlapped

Packed = tuple[Pixels, bytes]
"""A band's filtered rows, and their compressed form."""

_BAND_PIXELS = 2**20
_LEVEL = 6
_SIGNATURE, _ZLIB_HEADER, _LAST_BLOCK = b"\x89PNG\r\n\x1a\n", b"\x78\x9c", b"\x03\x00"
_DEPTH, _RGBA = 8, 6
_AS_IT_IS, _MINUS_ABOVE = 0, 2


def write(job: Job, camera: Camera) -> None:
    """One file for each frame. Each is in place as soon as it is whole."""
    packed = pack(band for frame in job.timing.frames for band in bands(camera, job.grid, range(frame, frame + 1)))
    for file in job.files():
        with replacing(file) as draft:
            save(draft, job.size, packed)


def bands(camera: Camera, grid: Grid, frames: range) -> Iterator[Pixels]:
    """The frames on the grid, a few rows of pixels at a time."""
    width, (cell_width, cell_height) = grid.size[0], grid.cell
    step = _BAND_PIXELS // width
    for first in range(0, grid.count, grid.columns):
        if first and grid.padding:
            yield np.zeros((grid.padding, width, 4), np.uint8)
        for top in range(0, cell_height, step):
            band = np.zeros((min(step, cell_height - top), width, 4), np.uint8)
            for column, frame in enumerate(frames[first : first + grid.columns]):
                left, _ = grid.corner(column)
                camera.fill(band[:, left : left + cell_width], frame, top)
            yield band


def pack(bands: Iterable[Pixels]) -> Iterator[Packed]:
    return overlapped(_pack, bands, _BAND_PIXELS)


def save(file: Path, size: Size, packed: Iterator[Packed]) -> None:
    """Takes only as many bands as fill the picture."""
    with file.open("wb") as stream:
        stream.write(_SIGNATURE + _chunk(b"IHDR", struct.pack(">2I5B", *size, _DEPTH, _RGBA, 0, 0, 0)))
        stream.write(_chunk(b"IDAT", _ZLIB_HEADER))
        rows_left, checksum = size[1], zlib.adler32(b"")
        while rows_left:
            rows, compressed = next(packed)
            stream.write(_chunk(b"IDAT", compressed))
            rows_left, checksum = rows_left - len(rows), zlib.adler32(rows.data, checksum)
        stream.write(_chunk(b"IDAT", _LAST_BLOCK + struct.pack(">I", checksum)) + _chunk(b"IEND", b""))


def _pack(band: Pixels) -> Packed:
    """No band refers to another, and each ends on a whole byte, so they join into one deflate stream."""
    plain = band.reshape(len(band), -1)
    rows = np.empty((len(plain), 1 + plain.shape[1]), np.uint8)
    rows[0, 0], rows[0, 1:], rows[1:, 0] = _AS_IT_IS, plain[0], _MINUS_ABOVE
    np.subtract(plain[1:], plain[:-1], out=rows[1:, 1:])
    deflate = zlib.compressobj(_LEVEL, wbits=-zlib.MAX_WBITS)
    return rows, deflate.compress(rows.data) + deflate.flush(zlib.Z_SYNC_FLUSH)


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
