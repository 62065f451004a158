"""Alpha bleeding: gives fully clear pixels the colour of the visible ones near them.

A sampler that filters straight alpha mixes in the colour of clear pixels, which shows as a fringe if that is black.
This is a pull-push fill. Every level of an alpha-weighted pyramid is dilated by one pixel and takes the rest from the
next coarser level, so that each mipmap is bled too.
"""

from collections.abc import Iterable
from itertools import product

import numpy as np
from numpy.typing import NDArray

_STRIP_PIXELS = 2**16


def bleed[Channel: np.generic](pixels: NDArray[Channel]) -> None:
    """Fill in the colour of each pixel whose alpha is 0, in place. `pixels` is RGBA, of uint8 or float32."""
    clear = pixels[..., 3] == 0
    if clear.all() or not clear.any():
        return
    coarse = _halved(pixels)
    bleed(coarse)
    coarse[..., 3] = 0
    height, width = clear.shape
    visible = np.pad(~clear, 1)
    for rows in strips(height, width):
        if clear[rows].any():
            doubled = _whole(coarse)[rows.start // 2 : rows.stop // 2].repeat(2, 1).repeat(2, 0)
            np.copyto(_whole(pixels)[rows], doubled[: height - rows.start, :width], where=clear[rows])
            near = visible[rows.start : rows.stop + 2]
            near = near[:-2] | near[1:-1] | near[2:]
            ring = np.flatnonzero((near[:, :-2] | near[:, 1:-1] | near[:, 2:]) & clear[rows])
            _dilate(pixels, *np.divmod(ring + rows.start * width, width))


def strips(height: int, width: int) -> Iterable[slice]:
    """A picture's rows, an even number at a time. A strip fits the processor's cache, and bounds the extra memory."""
    step = 2 * max(1, _STRIP_PIXELS // width // 2)
    return (slice(top, top + step) for top in range(0, height, step))


def _whole[Channel: np.generic](pixels: NDArray[Channel]) -> NDArray[np.void]:
    """A view with each pixel as one item, which numpy copies much faster than four."""
    return pixels.view("u4" if pixels.itemsize == 1 else "c16")[..., 0]


def _halved[Channel: np.generic](pixels: NDArray[Channel]) -> NDArray[Channel]:
    """The next mipmap, weighted by alpha. A pixel of it is clear only if all four of its sources are."""
    height, width = pixels.shape[:2]
    coarse = np.zeros(((height + 1) // 2, (width + 1) // 2, 4), pixels.dtype)
    for rows in strips(height, width):
        if len(used := np.flatnonzero(pixels[rows, :, 3].any(0))):
            left, right = used[0] // 2, used[-1] // 2 + 1
            strip = pixels[rows, 2 * left : 2 * right]
            planes = np.zeros((4, len(strip) + len(strip) % 2, 2 * (right - left)), np.float32)
            planes[:, : len(strip), : strip.shape[1]] = np.moveaxis(strip, -1, 0)
            planes[:3] *= planes[3]
            sums = planes[:, ::2] + planes[:, 1::2]
            sums = sums[..., ::2] + sums[..., 1::2]
            target = coarse[rows.start // 2 : rows.stop // 2, left:right]
            for channel, plane in enumerate(_mean_color(sums, pixels.itemsize == 1)):
                target[..., channel] = plane
            target[..., 3] = np.ceil(sums[3] / 4) if pixels.itemsize == 1 else sums[3] / 4
    return coarse


def _dilate[Channel: np.generic](pixels: NDArray[Channel], rows: NDArray[np.intp], columns: NDArray[np.intp]) -> None:
    """Give the listed pixels the mean colour of their neighbours, of which those at the corners count for little."""
    height, width = pixels.shape[:2]
    down, across = np.array(list(product((-1, 0, 1), repeat=2))).T[..., None]
    around = _whole(pixels)[(rows + down).clip(0, height - 1), (columns + across).clip(0, width - 1)]
    planes = np.moveaxis(around[..., None].view(pixels.dtype), -1, 0).astype(np.float32, order="C")
    planes[3, [0, 2, 6, 8]] /= 8
    planes[:3] *= planes[3]
    pixels[rows, columns, :3] = _mean_color(planes.sum(1), pixels.itemsize == 1).T


def _mean_color(premultiplied: NDArray[np.float32], rounded: bool) -> NDArray[np.float32]:
    color = premultiplied[:3] / np.maximum(premultiplied[3], np.float32(1e-30))
    return np.asarray(np.rint(color) if rounded else color)
