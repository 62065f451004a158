"""Uploads a live shader's images as mipmapped textures."""

from collections.abc import Sequence

import moderngl
import numpy as np

from shadergraph.compiler.holding import Sampler


def bind_textures(context: moderngl.Context, samplers: Sequence[Sampler]) -> None:
    """The context's programs share one texture for each sampler, and it keeps only those that were last bound."""
    kept: dict[Sampler, moderngl.Texture] = context.extra or {}
    context.extra = kept
    for sampler in kept.keys() - samplers:
        kept.pop(sampler).release()
    for sampler in samplers:
        if sampler not in kept:
            kept[sampler] = _uploaded(context, sampler)
    for slot, sampler in enumerate(samplers):
        kept[sampler].use(slot)


def _uploaded(context: moderngl.Context, sampler: Sampler) -> moderngl.Texture:
    bitmap = sampler.bitmap
    texture = context.texture(bitmap.size, 4, np.ascontiguousarray(bitmap.pixels), dtype=f"f{bitmap.pixels.itemsize}")
    texture.repeat_x = texture.repeat_y = sampler.repeats
    texture.build_mipmaps()
    return texture
