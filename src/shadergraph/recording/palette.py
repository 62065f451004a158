"""One palette for a whole GIF, and a dither that is fixed to the picture, so that what holds still never flickers."""

import math
from collections.abc import Iterable
from functools import cache
from mmap import mmap

import numpy as np
from numpy.typing import NDArray

from shadergraph.drawing.offscreen import Pixels
from shadergraph.recording.changes import as_words

Colors = NDArray[np.float32]
"""Rows of red, green and blue, from 0 to 255. They are whole, which keeps every sum exact on every machine."""
Areas = NDArray[np.float64]

CLEAR = 255
"""The index of the transparent entry, and so the number of colours."""
_ALL_COLORS, _HALF_OPAQUE = 2**24, 2**31
_MOST_SAMPLES, _ROUNDS, _BATCH = 16384, 6, 256
_BAND_PIXELS = 2**16
_LEAST_ROOM = 2**17
"""How many counts can wait to be merged."""
_FLAT_SHARE = 1 / 200
"""A colour that covers this much is kept exactly."""
_REACH = 2.5
"""How far past a colour its second entry is looked for, in distances from its first."""
_DITHER_BITS = 3


class Palette:
    def __init__(self, frames: Iterable[Pixels]) -> None:
        used, areas = _census(frames)
        self._colors = _choose(_unpacked(used), areas) if len(used) else np.zeros((1, 3), np.float32)
        # numpy would ask for huge pages, and then the first few colours would cost all 64 MB.
        self._recipes = np.frombuffer(mmap(-1, 4 * _ALL_COLORS), "<u4")
        """For each colour met so far, four bytes: two entries, the second's share of 256, and a 1."""

    def __bytes__(self) -> bytes:
        return self._colors.astype(np.uint8).tobytes().ljust(3 * 256, b"\0")

    def indices(self, pixels: Pixels) -> Pixels:
        """A band at a time, which stays in the processor's cache through all the steps."""
        words, side = as_words(pixels), len(_pattern())
        height, width = words.shape
        step = side * math.ceil(_BAND_PIXELS / width / side)
        thresholds = _thresholds(min(step, height), width)
        return np.vstack([self._band(words[top : top + step], thresholds) for top in range(0, height, step)])

    def _band(self, words: NDArray[np.uint32], thresholds: Pixels) -> Pixels:
        colors = words & (_ALL_COLORS - 1)
        recipes = self._recipes.take(colors, mode="wrap")
        if not recipes.all():
            is_new = recipes == 0
            new, places = np.unique(colors[is_new], return_inverse=True)
            self._recipes[new] = mixed = self._mix(_unpacked(new))
            recipes[is_new] = mixed[places]
        first, second, share = ((recipes >> shift).astype(np.uint8) for shift in (0, 8, 16))
        indices: Pixels = first + (second - first) * (share > thresholds[: len(words)])
        indices[words < _HALF_OPAQUE] = CLEAR
        return indices

    def _mix(self, colors: Colors) -> NDArray[np.uint32]:
        """Each colour as a mix of its nearest entry and one on its other side."""
        first = _nearest(colors, self._colors)
        error = colors - self._colors[first]
        second = _nearest(self._colors[first] + _REACH * error, self._colors)
        step = self._colors[second] - self._colors[first]
        share = (error * step).sum(1) / np.maximum((step * step).sum(1), 1)
        return as_words(np.stack([first, second, share.clip(0, 0.5) * 256, np.ones_like(first)], 1).astype(np.uint8))


def _census(frames: Iterable[Pixels]) -> tuple[NDArray[np.uint32], Areas]:
    """The colours that show, and how many frames' worth each covers."""
    parts, room = list[tuple[NDArray[np.uint32], Areas]](), _LEAST_ROOM

    def merged() -> tuple[NDArray[np.uint32], Areas]:
        colors, areas = map(np.concatenate, zip(*parts, strict=True))
        used, places = np.unique(colors, return_inverse=True)
        return used, np.bincount(places, areas).astype(float)

    for words in map(as_words, frames):
        seen, times = np.unique(words, return_counts=True)
        shows = seen >= _HALF_OPAQUE
        parts.append((seen[shows] % _ALL_COLORS, times[shows] / words.size))
        if (room := room - len(seen)) < 0:
            parts = [merged()]
            room = _LEAST_ROOM + len(parts[0][0])
    return merged()


def _choose(colors: Colors, areas: Areas) -> Colors:
    """k-means, started from the flat colours and then from whichever colour is served worst."""
    if len(colors) <= CLEAR:
        return colors
    flat = colors[np.union1d(np.flatnonzero(areas >= _FLAT_SHARE * areas.sum()), areas.argmax())]
    # By the square root, a small highlight gets its say beside a wide background.
    ends = np.sqrt(areas).cumsum(dtype=float)
    picked, weights = np.unique(ends.searchsorted(np.linspace(0, ends[-1], _MOST_SAMPLES)), return_counts=True)
    samples, chosen = colors[picked], list(flat)
    channels, errors = samples.T.copy(), ((samples - flat[_nearest(samples, flat)]) ** 2).sum(1)
    while len(chosen) < CLEAR and errors.any():
        chosen.append(samples[(errors * weights).argmax()])
        errors = np.minimum(errors, ((channels - chosen[-1][:, None]) ** 2).sum(0))
    entries = np.array(chosen)
    for _ in range(_ROUNDS):
        owners = _nearest(samples, entries)
        totals, *sums = (np.bincount(owners, weights * each, len(entries)) for each in (1, *channels))
        moves = (totals > 0) & (np.arange(len(entries)) >= len(flat))
        entries[moves] = (np.transpose(sums)[moves] / totals[moves, None]).round()
    return entries


def _nearest(colors: Colors, entries: Colors) -> NDArray[np.intp]:
    """A fourth column lets one product give half of each squared distance, less what all entries share."""
    rows = np.hstack([colors, np.ones((len(colors), 1), np.float32)])
    columns = np.vstack([-entries.T, (entries * entries).sum(1) / 2])
    return np.concatenate([(rows[top : top + _BATCH] @ columns).argmin(1) for top in range(0, len(rows), _BATCH)])


def _unpacked(words: NDArray[np.integer]) -> Colors:
    return words.astype("<u4")[:, None].view(np.uint8)[:, :3].astype(np.float32)


@cache
def _pattern() -> Pixels:
    """A Bayer matrix: each quarter is the smaller pattern, offset so that like thresholds lie far apart."""
    ranks = np.zeros((1, 1), int)
    for _ in range(_DITHER_BITS):
        ranks = np.block([[4 * ranks, 4 * ranks + 2], [4 * ranks + 3, 4 * ranks + 1]])
    return np.asarray((ranks + 0.5) * 256 / ranks.size, np.uint8)


def _thresholds(height: int, width: int) -> Pixels:
    side = len(_pattern())
    return np.tile(_pattern(), (height // side + 1, width // side + 1))[:height, :width]
