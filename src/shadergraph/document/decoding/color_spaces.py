"""RGB colour spaces, each a transfer function and a matrix, and their conversion to sRGB."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shadergraph.document.bleeding import strips

Array = NDArray[Any]
Transfer = Callable[[Array], Array]
"""From stored values to linear light, where 1 is white."""
Chromaticities = Sequence[float]
"""The x and y of white, red, green and blue, as PNG orders them."""

_D65 = (0.3127, 0.3290)
REC_709 = (*_D65, 0.64, 0.33, 0.30, 0.60, 0.15, 0.06)
_P3 = (0.680, 0.320, 0.265, 0.690, 0.150, 0.060)
_SMPTE_C = (*_D65, 0.630, 0.340, 0.310, 0.595, 0.155, 0.070)
_BRADFORD = np.array([[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]])
_D50_XYZ = np.array([0.9642, 1.0, 0.8249])
_HDR_WHITE_NITS, _HLG_WHITE = 203, 0.26496
"""The reference white of ITU-R BT.2408, in PQ's light and in HLG's."""


def power(exponent: float) -> Transfer:
    return lambda values: values**exponent


def srgb_decoded(values: Array) -> Array:
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def _srgb_encoded(light: Array) -> Array:
    return np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)


def _rec_709_decoded(values: Array) -> Array:
    return np.where(values < 0.081, values / 4.5, ((values + 0.099) / 1.099) ** (1 / 0.45))


def _pq_decoded(values: Array) -> Array:
    root = values ** (32 / 2523)
    light = (np.maximum(root - 107 / 128, 0) / (2413 / 128 - 2392 / 128 * root)) ** (8192 / 1305)
    return np.asarray(light * (10_000 / _HDR_WHITE_NITS))


def _hlg_decoded(values: Array) -> Array:
    upper = (np.exp((values - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return np.asarray(np.where(values <= 0.5, values**2 / 3, upper) / _HLG_WHITE)


def to_d50(chromaticities: Chromaticities) -> Array:
    """The matrix from linear RGB to XYZ, with its white adapted to D50 as in an ICC profile."""
    x, y = np.reshape(chromaticities, (4, 2)).T
    columns = np.array([x, y, 1 - x - y])
    white, primaries = columns[:, 0] / y[0], columns[:, 1:]
    adaptation = np.linalg.solve(_BRADFORD, np.diag((_BRADFORD @ _D50_XYZ) / (_BRADFORD @ white)) @ _BRADFORD)
    return np.asarray(adaptation @ (primaries * np.linalg.solve(primaries, white)))


@dataclass(frozen=True, eq=False)
class ColorSpace:
    transfers: Sequence[Transfer]
    """For red, green and blue."""
    to_d50: Array

    def convert(self, pixels: Array) -> None:
        """Make RGBA pixels sRGB, in place. Colours that sRGB cannot show are clipped."""
        matrix = np.linalg.solve(to_d50(REC_709), self.to_d50).astype(np.float32)
        ramp = np.linspace(0, 1, 256, dtype=np.float32)
        tables = [transfer(ramp) for transfer in self.transfers]
        if np.allclose(matrix, np.eye(3), atol=1e-3):
            matrix = np.eye(3, dtype=np.float32)
            if np.allclose(_srgb_encoded(np.clip(tables, 0, 1)), ramp, atol=0.5 / 255):
                return
        for rows in strips(*pixels.shape[:2]):
            planes = np.moveaxis(pixels[rows, :, :3], -1, 0)
            if pixels.dtype == np.uint8:
                light = [table.take(plane) for table, plane in zip(tables, planes, strict=True)]
            else:
                light = [transfer(plane.clip(0)) for transfer, plane in zip(self.transfers, planes, strict=True)]
            for plane, (red, green, blue) in zip(planes, matrix, strict=True):
                encoded = _srgb_encoded((red * light[0] + green * light[1] + blue * light[2]).clip(0, 1))
                plane[:] = np.rint(encoded * 255) if pixels.dtype == np.uint8 else encoded


def rgb_space(transfer: Transfer, chromaticities: Chromaticities = REC_709) -> ColorSpace:
    """Chromaticities that span no colours, such as the zeros that some programs write, count as sRGB's."""
    x, y = np.reshape(chromaticities, (4, 2)).T
    spans_colors = y[0] > 0 and abs(np.linalg.det([x[1:], y[1:], np.ones(3)])) > 1e-6
    return ColorSpace([transfer] * 3, to_d50(chromaticities if spans_colors else REC_709))


def adobe_rgb() -> ColorSpace:
    return rgb_space(power(563 / 256), (*_D65, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06))


_CICP_PRIMARIES = {
    1: REC_709,
    4: (0.310, 0.316, 0.67, 0.33, 0.21, 0.71, 0.14, 0.08),
    5: (*_D65, 0.64, 0.33, 0.29, 0.60, 0.15, 0.06),
    6: _SMPTE_C,
    7: _SMPTE_C,
    8: (0.310, 0.316, 0.681, 0.319, 0.243, 0.692, 0.145, 0.049),
    9: (*_D65, 0.708, 0.292, 0.170, 0.797, 0.131, 0.046),
    10: (1 / 3, 1 / 3, 1, 0, 0, 1, 0, 0),
    11: (0.314, 0.351, *_P3),
    12: (*_D65, *_P3),
    22: (*_D65, 0.630, 0.340, 0.295, 0.605, 0.155, 0.077),
}
_CICP_TRANSFERS: dict[int, Transfer] = {
    **dict.fromkeys((1, 6, 11, 12, 14, 15), _rec_709_decoded),
    4: power(2.2),
    5: power(2.8),
    8: power(1),
    13: srgb_decoded,
    16: _pq_decoded,
    17: lambda values: values**2.6 * (52.37 / 48),
    18: _hlg_decoded,
}


def cicp_space(primaries: int, transfer: int, levels: tuple[float, float] = (0, 1)) -> ColorSpace | None:
    """The space of ITU-T H.273's code points, whose black and white are at `levels`. None if neither is known."""
    if primaries not in _CICP_PRIMARIES and transfer not in _CICP_TRANSFERS:
        return None
    decoded, (black, white) = _CICP_TRANSFERS.get(transfer, srgb_decoded), levels
    return rgb_space(
        lambda values: decoded(((values - black) / (white - black)).clip(0, 1)), _CICP_PRIMARIES.get(primaries, REC_709)
    )
