"""Finds the images that a sampler, which blends straight alpha, would give a visible fringe."""

from weakref import WeakKeyDictionary

import numpy as np

from shadergraph.document.images import Bitmap

_VISIBLE = 16 / 255
_MIN_PAIRS = 8
_BAND = 256
_known: WeakKeyDictionary[Bitmap, bool] = WeakKeyDictionary()


def would_fringe(bitmap: Bitmap) -> bool:
    """Whether half-clear pixels lie beside more solid ones of another colour, as where a soft shadow meets a shape."""
    if bitmap not in _known:
        bands = (bitmap.pixels[top : top + _BAND + 1] for top in range(0, bitmap.size[1], _BAND))
        uneven = (band for band in bands if np.ptp(band[..., 3]))
        pairs = (_fringing_pairs(each) for band in uneven for each in (band, band.swapaxes(0, 1)))
        _known[bitmap] = not bitmap.is_data and sum(pairs) >= _MIN_PAIRS
    return _known[bitmap]


def _fringing_pairs(pixels: np.ndarray) -> int:
    """Midway between two rows, a straight blend is off by a quarter of the step in colour times the step in alpha."""
    upper, lower = pixels[:-1], pixels[1:]
    # A wholly clear pixel has been given its neighbours' colour.
    meeting = (upper[..., 3] != lower[..., 3]) & (upper[..., 3] > 0) & (lower[..., 3] > 0)
    steps = abs(upper[meeting].astype(np.float32) - lower[meeting]) / (255 if pixels.dtype == np.uint8 else 1)
    return int(np.count_nonzero(steps[:, :3].max(axis=1) * steps[:, 3] / 4 > _VISIBLE))
