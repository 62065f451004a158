"""The checksum after the signature in an exported file. It tells whether anybody has edited the file since."""

import re
import struct
import zlib

from shadergraph.targets.names import SIGNATURE

_SIGNATURE = SIGNATURE.encode()
_SEAL = re.compile(_SIGNATURE + rb" \(seal [0-9a-f]{8}\)")
_PNG = b"\x89PNG"


def sealed(content: bytes) -> bytes:
    return _reworded(content, _SIGNATURE, b"%s (seal %08x)" % (_SIGNATURE, zlib.crc32(content)))


def unsealed(content: bytes) -> bytes:
    return _reworded(content, seal[0], _SIGNATURE) if (seal := _SEAL.search(content)) else content


def is_intact(content: bytes) -> bool:
    """Other line endings are no edit, since git changes them unasked."""
    if not content.startswith(_PNG):
        content = content.replace(b"\r\n", b"\n")
    return (bare := unsealed(content)) != content == sealed(bare)


def _reworded(content: bytes, old: bytes, new: bytes) -> bytes:
    if content.startswith(_PNG):
        old, new = _comment_chunk(old), _comment_chunk(new)
    return content.replace(old, new, 1)


def _comment_chunk(text: bytes) -> bytes:
    kind, data = b"tEXt", b"Comment\0" + text
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
