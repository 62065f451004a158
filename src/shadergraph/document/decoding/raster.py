"""What every image decoder gives: the stored pixels, and what they mean."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from shadergraph.document.bleeding import strips
from shadergraph.document.decoding.color_spaces import ColorSpace

Samples = NDArray[np.uint8] | NDArray[np.float32]
_MAX_HALF = 65504


@dataclass(frozen=True)
class Raster:
    pixels: Samples
    """RGBA, top row first, in an array that may be changed."""
    space: ColorSpace | bytes | None = None
    """Bytes are an ICC profile. None is sRGB."""
    orientation: int = 1
    """As Exif and TIFF number it."""
    is_premultiplied: bool = False


class Decoder(NamedTuple):
    """An open image file, of which only the header has been read."""

    size: tuple[int, int]
    decode: Callable[[], Raster]


def full_scale(samples: Samples) -> int:
    return 255 if samples.dtype == np.uint8 else 1


def normalised(samples: NDArray[Any]) -> Samples:
    """Bytes as they are, 16-bit samples as floats from 0 to 1, and floats with only finite values."""
    if samples.dtype.kind == "f":
        return np.nan_to_num(samples.astype(np.float32), copy=False, posinf=_MAX_HALF, neginf=-_MAX_HALF)
    return samples if samples.itemsize == 1 else samples / np.float32(65535)


def to_rgba(samples: NDArray[Any], channels: Sequence[int | None]) -> Samples:
    """`channels` says which are red, green, blue and alpha. A missing colour is 0, and a missing alpha is opaque."""
    is_bytes = samples.dtype == np.uint8
    in_place = samples.shape[2] == 4 and [*channels] == [0, 1, 2, 3] and (is_bytes or samples.dtype == np.float32)
    pixels: NDArray[Any] = (
        samples if in_place else np.zeros((*samples.shape[:2], 4), np.uint8 if is_bytes else np.float32)
    )
    for rows in strips(*samples.shape[:2]):
        strip = normalised(samples[rows])
        for target, source in enumerate(channels):
            if source is not None:
                pixels[rows, :, target] = strip[..., source]
    if channels[3] is None:
        pixels[..., 3] = full_scale(pixels)
    return pixels


def unpremultiply(pixels: Samples) -> None:
    alpha = pixels[..., 3]
    for channel in np.moveaxis(pixels[..., :3], -1, 0):
        if pixels.dtype == np.uint8:
            channel[:] = np.minimum((channel * np.uint16(255) + alpha // 2) // np.maximum(alpha, 1), 255)
        else:
            np.divide(channel, alpha, out=channel, where=alpha > 0)


def upright(pixels: Samples, orientation: int) -> Samples:
    if orientation in (5, 6, 7, 8):
        pixels = pixels.swapaxes(0, 1)
    flipped = [axis for axis, among in enumerate([(3, 4, 7, 8), (2, 3, 6, 7)]) if orientation in among]
    return np.flip(pixels, tuple(flipped)).copy() if orientation in range(2, 9) else pixels
