"""Splits a deep data image into two of 8 bits a channel, since most engines cut a deeper file down as they load it."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from shadergraph.document.images import Bitmap


class BytePlanes(NamedTuple):
    """Red, green and blue are `low + (high - low) * (coarse + (fine - 0.5) / 255)`. Alpha is that of `coarse`."""

    coarse: Bitmap
    fine: Bitmap
    low: float
    high: float


_known: WeakKeyDictionary[Bitmap, BytePlanes] = WeakKeyDictionary()


def byte_planes(bitmap: Bitmap) -> BytePlanes | None:
    """None for an image that one plane serves."""
    if not bitmap.is_data or bitmap.pixels.dtype == np.uint8:
        return None
    if bitmap not in _known:
        numbers, alpha = bitmap.pixels[..., :3], bitmap.pixels[..., 3]
        low, high = float(numbers.min(initial=0)), float(numbers.max(initial=1))
        levels = (numbers - low) * (255 / (high - low))
        coarse, fine = np.empty((2, *bitmap.pixels.shape), np.uint8)
        coarse[..., :3], coarse[..., 3] = np.rint(levels), np.rint(255 * alpha.clip(0, 1))
        fine[..., :3], fine[..., 3] = np.rint(255 * (levels - coarse[..., :3] + 0.5)), 255
        _known[bitmap] = BytePlanes(Bitmap(coarse, is_data=True), Bitmap(fine, is_data=True), low, high)
    return _known[bitmap]
