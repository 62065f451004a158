"""PNG's container: a signature, and then chunks that each have a length, a type and a checksum."""

import struct

from zlib_ng import zlib_ng as zlib

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGBA = 6


def chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(content, zlib.crc32(kind)))


def rgba_header(size: tuple[int, int], depth: int) -> bytes:
    return SIGNATURE + chunk(b"IHDR", struct.pack(">2I5B", *size, depth, _RGBA, 0, 0, 0))
