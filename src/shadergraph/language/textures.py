"""A GPU's trilinear texture sampler, in numpy."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Texels = NDArray[np.uint8] | NDArray[np.float32]
"""RGBA, top row first."""


class Texture:
    def __init__(self, texels: Texels, repeats: bool) -> None:
        self._texels, self._repeats = texels, repeats

    def sample(self, uv: NDArray[np.float64], dx: NDArray[np.float64], dy: NDArray[np.float64]) -> NDArray[np.float64]:
        """As GLSL's `textureGrad`."""
        size = self._texels.shape[1::-1]
        footprint = np.maximum(*(np.linalg.norm(each * size, axis=-1) for each in (dx, dy)))
        uv, footprint = np.nan_to_num(uv).clip(-1e6, 1e6), np.nan_to_num(footprint)
        if footprint.max(initial=0) <= 1:
            return self._bilinear(self._texels, uv)
        uv, lod = np.broadcast_arrays(uv, np.log2(footprint.clip(1))[..., None].clip(0, len(self._mipmaps) - 1))
        color = np.zeros((*uv.shape[:-1], 4))
        for level, texels in enumerate(self._mipmaps):
            weight = 1 - abs(lod[..., 0] - level)
            color[weight > 0] += weight[weight > 0, None] * self._bilinear(texels, uv[weight > 0])
        return color

    @cached_property
    def _mipmaps(self) -> list[Texels]:
        from PIL import Image

        # One channel at a time, since Pillow would weight the colours by their alphas, and a GPU does not.
        levels, channels = [self._texels], [Image.fromarray(self._texels[..., index]) for index in range(4)]
        while channels[0].size != (1, 1):
            size = max(channels[0].width // 2, 1), max(channels[0].height // 2, 1)
            channels = [each.resize(size, Image.Resampling.BOX) for each in channels]
            levels.append(np.dstack([np.asarray(each) for each in channels]))
        return levels

    def _bilinear(self, texels: Texels, uv: NDArray[np.float64]) -> NDArray[np.float64]:
        size = np.array(texels.shape[1::-1])
        first, past = np.divmod(uv * size - 0.5, 1)
        color = np.zeros((*uv.shape[:-1], 4))
        for corner in ((0, 0), (1, 0), (0, 1), (1, 1)):
            cell = first.astype(np.intp) + corner
            cell = cell % size if self._repeats else cell.clip(0, size - 1)
            color += np.where(corner, past, 1 - past).prod(axis=-1, keepdims=True) * texels[cell[..., 1], cell[..., 0]]
        return color / 255 if texels.dtype == np.uint8 else color
