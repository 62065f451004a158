"""Decodes images of more than 8 bits with OpenImageIO."""

import re
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import OpenImageIO as oiio
from numpy.typing import NDArray

from shadergraph.document.decoding.color_spaces import REC_709, ColorSpace, power, rgb_space
from shadergraph.document.decoding.icc import converted_to_srgb
from shadergraph.document.decoding.raster import Decoder, Raster, Samples, to_rgba, unpremultiply
from shadergraph.problems import ShadergraphError

_WHITE_IS_ZERO, _RGB = 0, 2
_TO_16_BITS = (2**31 - 1) / 65535
"""Pillow saves 16-bit greys as signed 32-bit numbers, which would be black on their own scale."""
_OTHER_MODES = {5: "CMYK", 8: "LAB"}
"""Pillow's names for these photometric interpretations of TIFF."""


def decoder(path: Path, format: str, stack: ExitStack) -> Decoder:
    if re.search(r"[\ud800-\udfff]", str(path)):
        raise ShadergraphError(f"The image {path.name} cannot be read, as its path is not in UTF-8. Rename it.")
    config = oiio.ImageSpec()
    config.attribute("oiio:UnassociatedAlpha", 1)
    file = _opened(path, format, config, stack)
    if _photometric(file.spec()) in _OTHER_MODES:
        config.attribute("oiio:RawColor", 1)
        file = _opened(path, format, config, stack)
    spec = file.spec()
    if spec.deep or spec.depth > 1:
        raise ValueError("it is not a flat picture")
    size = max(spec.width, spec.full_width), max(spec.height, spec.full_height)
    return Decoder(size, partial(_decode, file, format))


def _opened(path: Path, format: str, config: oiio.ImageSpec, stack: ExitStack) -> oiio.ImageInput:
    file = oiio.ImageInput.open(str(path), config)
    if file is None:
        raise ValueError(oiio.geterror())
    stack.callback(file.close)
    if file.format_name() != format:
        raise ValueError("its name ends like another format's")
    return file


def _decode(file: oiio.ImageInput, format: str) -> Raster:
    spec = file.spec()
    profile = None if (found := spec.getattribute("ICCProfile")) is None else bytes(found)
    orientation = spec.get_int_attribute("Orientation", 1)
    if mode := _OTHER_MODES.get(_photometric(spec)):
        count = len(mode) + (spec.alpha_channel == len(mode))
        levels = (_read(file, range(count), "uint16") >> 8).astype(np.uint8)
        return Raster(converted_to_srgb(levels, mode, profile), None, orientation)
    channels = _exr_channels(spec.channelnames) if format == "openexr" else _channels(spec)
    pixels = _rgba(file, channels)
    if format == "tiff" and channels[3] is not None and _is_associated(spec):
        unpremultiply(pixels)
    if _photometric(spec) == _WHITE_IS_ZERO and pixels.dtype != np.uint8:
        np.subtract(1, pixels[..., :3], out=pixels[..., :3])
    if format == "openexr":
        return Raster(_in_display_window(pixels, spec), _exr_space(spec), is_premultiplied=True)
    # TIFF does not say that its floats are linear, so without a profile they are taken as they stand.
    is_linear = format != "tiff" and spec.format.basetype in (oiio.HALF, oiio.FLOAT)
    return Raster(pixels, profile or (rgb_space(power(1)) if is_linear else None), orientation)


def _photometric(spec: oiio.ImageSpec) -> int:
    return spec.get_int_attribute("tiff:PhotometricInterpretation", _RGB)


def _is_associated(spec: oiio.ImageSpec) -> bool:
    return not spec.get_int_attribute("tiff:UnassociatedAlpha")


def _channels(spec: oiio.ImageSpec) -> list[int | None]:
    """Which of the file's channels are red, green, blue and alpha."""
    alpha = spec.alpha_channel if spec.alpha_channel >= 0 else None
    is_grey = _photometric(spec) < _RGB
    count = 1 if is_grey else min(spec.nchannels if alpha is None else alpha, 3)
    return [*([0, 0, 0] if count < 2 else [0, 1, 2 if count > 2 else None]), alpha]


def _exr_channels(names: tuple[str, ...]) -> list[int | None]:
    """Those of the layer with no name, or else of Blender's combined pass, or else of the first layer."""
    if {"RY", "BY"} & {*names}:
        raise ValueError("it holds luminance and chroma")
    layers: dict[str, dict[str, int]] = {}
    for index, name in enumerate(names):
        layer, _, channel = name.rpartition(".")
        layers.setdefault(layer, {})[channel.upper()] = index
    found = layers[min(layers, key=lambda each: ("R" not in layers[each], each != "", "Combined" not in each))]
    colors = next(([found.get(name) for name in each] for each in ("RGB", "XYZ") if {*each[:2]} <= {*found}), None)
    return [*(colors or [found.get("Y", min(found.values()))] * 3), found.get("A") if len(found) > 1 else None]


def _read(file: oiio.ImageInput, channels: range, type: str) -> NDArray[Any]:
    samples = file.read_image(0, 0, channels.start, channels.stop, type)
    if samples is None:
        raise ValueError(file.geterror())
    return np.asarray(samples)


def _rgba(file: oiio.ImageInput, channels: list[int | None]) -> Samples:
    spec, used = file.spec(), [each for each in channels if each is not None]
    type = str(spec.format) if str(spec.format) in ("uint8", "uint16", "half") else "float"
    samples = _read(file, range(min(used), max(used) + 1), type)
    if spec.format.basetype == oiio.INT32 and abs(samples).max() * _TO_16_BITS < 1.001:
        samples *= _TO_16_BITS
    return to_rgba(samples, [None if each is None else each - min(used) for each in channels])


def _in_display_window(pixels: Samples, spec: oiio.ImageSpec) -> Samples:
    """An EXR may store only the part of its picture that has something in it, or more than all of it."""
    if spec.roi == spec.roi_full:
        return pixels
    window = np.zeros((spec.full_height, spec.full_width, 4), np.float32)
    top, left = spec.y - spec.full_y, spec.x - spec.full_x
    target, source = window[max(top, 0) :, max(left, 0) :], pixels[max(-top, 0) :, max(-left, 0) :]
    height, width = np.minimum(target.shape, source.shape)[:2]
    target[:height, :width] = source[:height, :width]
    return window


def _exr_space(spec: oiio.ImageSpec) -> ColorSpace:
    found = spec.getattribute("chromaticities")
    return rgb_space(power(1), (*found[6:], *found[:6]) if isinstance(found, tuple) and len(found) == 8 else REC_709)
