"""ICC profiles. Pillow's LittleCMS applies them, but only to 8 bits, so deeper pixels use a profile's own curves."""

import struct
from contextlib import suppress
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

from shadergraph.document.bleeding import strips
from shadergraph.document.decoding.color_spaces import REC_709, Array, ColorSpace, Transfer, power, to_d50
from shadergraph.document.decoding.raster import Samples

_MODES = {b"RGB ": "RGB", b"GRAY": "L"}
_PARAMETER_COUNTS = (1, 3, 4, 5, 7)


def apply_profile(pixels: Samples, profile: bytes) -> None:
    """Make RGBA pixels sRGB, in place. A profile that is damaged or does not suit them is ignored, as viewers do."""
    mode = _MODES.get(profile[16:20])
    if not mode or not (transform := _transform(profile, mode)) or _changes_nothing(transform, mode):
        return
    if mode == "L" and (pixels[..., :2] != pixels[..., 1:3]).any():
        return
    if pixels.dtype != np.uint8 and (space := _matrix_space(profile)):
        space.convert(pixels)
        return
    for rows in strips(*pixels.shape[:2]):
        color = pixels[rows, :, :3]
        levels = color if pixels.dtype == np.uint8 else np.rint(color.clip(0, 1) * 255).astype(np.uint8)
        shown = np.asarray(transform.apply(Image.fromarray(levels if mode == "RGB" else levels[..., 0])))
        color[:] = shown if pixels.dtype == np.uint8 else shown / 255


def as_rgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A CMYK or a Lab image in sRGB. With no profile for its inks, each simply takes away its opposite."""
    transform = _transform(profile, "CMYK") if profile and image.mode == "CMYK" else None
    return transform.apply(image) if transform else image.convert("RGB")


def converted_to_srgb(samples: NDArray[np.uint8], mode: str, profile: bytes | None) -> Samples:
    """RGBA from CMYK or Lab samples as a TIFF lays them out, which an alpha may follow."""
    bands = Image.getmodebands(mode)
    image = Image.frombytes(mode, samples.shape[1::-1], samples[..., :bands].tobytes())
    pixels = np.array(as_rgb(image, profile).convert("RGBA"))
    if samples.shape[2] > bands:
        pixels[..., 3] = samples[..., bands]
    return pixels


def linear_space(profile: bytes | None) -> ColorSpace:
    """Linear light with the profile's primaries, whatever its curves."""
    space = _matrix_space(profile) if profile else None
    return ColorSpace([power(1)] * 3, space.to_d50 if space else to_d50(REC_709))


def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    # The tables that LittleCMS usually makes, to be faster, are coarse in the darks.
    flags = ImageCms.Flags.NOOPTIMIZE if mode == "L" else ImageCms.Flags.HIGHRESPRECALC
    with suppress(ImageCms.PyCMSError, OSError):
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB", flags=flags)
    return None


def _changes_nothing(transform: ImageCms.ImageCmsTransform, mode: str) -> bool:
    """Whether the profile is one of the many for sRGB, which differ only in their rounding."""
    lattice = np.moveaxis(np.indices((18, 18, 18), np.uint8) * 15, 0, -1)
    probe = Image.fromarray(lattice.reshape(18, -1, 3)).convert(mode)
    return bool(abs(np.asarray(transform.apply(probe), int) - np.asarray(probe.convert("RGB"))).max() <= 1)


def _matrix_space(profile: bytes) -> ColorSpace | None:
    """None for a profile that is made of look-up tables."""
    with suppress(KeyError, IndexError, ValueError, struct.error):
        entries = struct.iter_unpack(">4s2I", profile[132 : 132 + 12 * int.from_bytes(profile[128:132])])
        tags = {name: memoryview(profile)[start : start + length] for name, start, length in entries}
        if b"A2B0" in tags:
            return None
        if b"kTRC" in tags:
            return ColorSpace([_curve(tags[b"kTRC"])] * 3, to_d50(REC_709)) if profile[20:24] == b"XYZ " else None
        colorants = [np.frombuffer(tags[name], ">i4", 3, 8) / 2**16 for name in (b"rXYZ", b"gXYZ", b"bXYZ")]
        return ColorSpace([_curve(tags[name]) for name in (b"rTRC", b"gTRC", b"bTRC")], np.transpose(colorants))
    return None


def _curve(tag: memoryview) -> Transfer:
    """A curveType or a parametricCurveType, as ICC.1 defines them."""
    if bytes(tag[:4]) == b"curv":
        table = np.frombuffer(tag, ">u2", int.from_bytes(tag[8:12]), 12)
        if len(table) < 2:
            return power(int(table[0]) / 256 if len(table) else 1)
        places, heights = np.linspace(0, 1, len(table)), table / 65535
        return lambda values: np.interp(values, places, heights)
    kind = int.from_bytes(tag[8:10])
    given = (np.frombuffer(tag, ">i4", _PARAMETER_COUNTS[kind], 12) / 2**16).tolist()
    g, a, b, c, d, e, f = given + [1, 1, 0, 0, 0, 0, 0][len(given) :]
    if kind == 2:
        c, e = 0, c

    def parametric(values: Array) -> Array:
        return np.asarray(np.where(values >= d, (a * values + b).clip(0) ** g + e, c * values + f))

    return parametric
