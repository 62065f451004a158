"""The flattened picture that a Photoshop file keeps after its layers.

Pillow reads only 8 bits of it and takes any spare channel for alpha. OpenImageIO loses a grey or 32-bit file's alpha.
"""

import struct
from dataclasses import dataclass
from io import SEEK_CUR
from typing import BinaryIO

import numpy as np
from PIL import Image

from shadergraph.document.bleeding import strips
from shadergraph.document.decoding.icc import converted_to_srgb, linear_space
from shadergraph.document.decoding.raster import Decoder, Raster, Samples, full_scale, normalised, to_rgba

_MODES = {0: "1", 1: "L", 2: "P", 3: "RGB", 4: "CMYK", 8: "L", 9: "LAB"}
"""Pillow's name for each colour mode. The specification says to treat duotone, 8, as grey."""
_SAMPLE_TYPES = {1: "u1", 8: "u1", 16: ">u2", 32: ">f4"}
_PROFILE, _CLEAR_INDEX, _VERSION_INFO = 1039, 1047, 1057
_MAX_RESOURCES, _MAX_RESOURCE_BYTES = 10_000, 2**26


def decoder(stream: BinaryIO) -> Decoder:
    version, channels, height, width, depth, mode = struct.unpack(">4xH6xH2I2H", _exactly(stream, 26))
    if mode not in _MODES or depth not in _SAMPLE_TYPES:
        raise ValueError("it is not an RGB, grey, CMYK, Lab or indexed picture")
    file = _File(stream, version, channels, width, height, depth, _MODES[mode])
    return Decoder((width, height), file.decode)


@dataclass
class _File:
    stream: BinaryIO
    version: int
    """2 is a PSB, whose lengths take twice the bytes."""
    channels: int
    width: int
    height: int
    depth: int
    mode: str

    def decode(self) -> Raster:
        palette, resources, layer_count = self._block(), self._resources(), self._layer_count()
        if layer_count and resources.get(_VERSION_INFO, b"")[4:5] == b"\0":
            raise ValueError("it holds only its layers, as it was saved without Maximize Compatibility")
        bands, profile = Image.getmodebands(self.mode), resources.get(_PROFILE)
        has_alpha = layer_count < 0 and self.channels > bands
        samples = self._samples(bands + has_alpha)
        if has_alpha:
            _remove_matte(samples, (1, 128 / 255, 128 / 255) if self.mode == "LAB" else (1,) * bands)
        if self.mode == "P":
            colors = np.vstack([np.frombuffer(palette, np.uint8).reshape(3, 256), np.full(256, 255, np.uint8)])
            colors[3, np.frombuffer(resources.get(_CLEAR_INDEX, b""), ">u2")] = 0
            return Raster(colors.T[samples[..., 0].astype(np.uint8)], profile)
        if self.mode in ("CMYK", "LAB"):
            levels = samples if samples.dtype == np.uint8 else np.rint(samples * 255)
            stored = levels.astype(np.uint8)
            stored[..., :bands] ^= np.uint8(255 if bands == 4 else (0, 128, 128))  # Inks are inverted, a and b offset.
            return Raster(converted_to_srgb(stored, self.mode, profile))
        pixels = to_rgba(samples, [*([0, 1, 2] if bands == 3 else [0] * 3), bands if has_alpha else None])
        return Raster(pixels, linear_space(profile) if self.depth == 32 else profile)

    def _resources(self) -> dict[int, bytes]:
        end, found = self._number(4) + self.stream.tell(), {}
        for _ in range(_MAX_RESOURCES):
            if self.stream.tell() >= end:
                break
            id, name_length = struct.unpack(">4xHB", _exactly(self.stream, 7))
            self.stream.seek(name_length | 1, SEEK_CUR)
            after = (length := self._number(4)) + length % 2 + self.stream.tell()
            if id in (_PROFILE, _CLEAR_INDEX, _VERSION_INFO):
                found[id] = self.stream.read(min(length, _MAX_RESOURCE_BYTES))
            self.stream.seek(after)
        self.stream.seek(end)
        return found

    def _layer_count(self) -> int:
        """Skips the layers. The count is negative if the first spare channel is the picture's transparency."""
        wide, count = 4 * self.version, 0
        end = (length := self._number(wide)) + self.stream.tell()
        if length and self._number(wide):
            count = self._number(2, signed=True)
        elif length > 2 * wide + 12:  # Deeper files keep their layers in a tagged block, after the global mask.
            self.stream.seek(self._number(4) + 4, SEEK_CUR)
            if (key := self.stream.read(4)) in (b"Lr16", b"Lr32", b"Layr") and self._number(wide):
                count = self._number(2, signed=True)
            elif key in (b"Mt16", b"Mt32", b"Mtrn"):
                count = -1
        self.stream.seek(end)
        return count

    def _samples(self, count: int) -> Samples:
        if (compression := self._number(2)) > 1:
            raise ValueError("its compression is an unusual one")
        row_bytes = (self.width * self.depth + 7) // 8
        lengths = [row_bytes * self.height] * count
        if compression:
            table = _exactly(self.stream, 2 * self.version * self.height * count)
            lengths = np.frombuffer(table, f">u{2 * self.version}").reshape(count, -1).sum(1).tolist()
            self.stream.seek(2 * self.version * self.height * (self.channels - count), SEEK_CUR)
        samples = np.empty((self.height, self.width, count), np.uint8 if self.depth <= 8 else np.float32)
        for index, length in enumerate(lengths):
            if length > (2 * row_bytes + 2) * self.height:
                raise ValueError("it is damaged")
            data = _exactly(self.stream, length)
            if compression:
                data = Image.frombytes("L", (row_bytes, self.height), data, "packbits", "L").tobytes()
            plane = np.frombuffer(data, _SAMPLE_TYPES[self.depth]).reshape(self.height, -1)
            samples[..., index] = 255 * np.unpackbits(~plane, 1, self.width) if self.depth == 1 else normalised(plane)
        return samples

    def _block(self) -> bytes:
        return _exactly(self.stream, min(self._number(4), _MAX_RESOURCE_BYTES))

    def _number(self, length: int, signed: bool = False) -> int:
        return int.from_bytes(_exactly(self.stream, length), signed=signed)


def _exactly(stream: BinaryIO, length: int) -> bytes:
    if len(data := stream.read(length)) < length:
        raise ValueError("it is cut short")
    return data


def _remove_matte(samples: Samples, white: tuple[float, ...]) -> None:
    """Photoshop stores the picture as it looks over white."""
    top = full_scale(samples)
    for rows in strips(*samples.shape[:2]):
        color, alpha = samples[rows, :, :-1], samples[rows, :, -1:] / np.float32(top)
        straight = (color - np.float32(white) * top * (1 - alpha)) / np.where(alpha > 0, alpha, 1)
        color[:] = np.rint(straight).clip(0, 255) if top > 1 else straight
