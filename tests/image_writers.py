"""Image files and ICC profiles, written from their specifications, and the published numbers of colour spaces."""

import struct
import zlib

import av
import numpy as np

# From each space's linear RGB to sRGB's, and to the XYZ of an ICC profile.
TO_SRGB = {
    "adobe": [[1.39836, -0.39836, 0], [0, 1, 0], [0, -0.04293, 1.04293]],
    "p3": [[1.22494, -0.22494, 0], [-0.04206, 1.04206, 0], [-0.01964, -0.07864, 1.09827]],
    "prophoto": [[2.03419, -0.72742, -0.30677], [-0.22881, 1.23173, -0.00292], [-0.00856, -0.15328, 1.16184]],
    "2020": [[1.66049, -0.58764, -0.07285], [-0.12455, 1.13290, -0.00835], [-0.01815, -0.10058, 1.11873]],
}
COLORANTS = {
    "srgb": [[0.43607, 0.22249, 0.01392], [0.38515, 0.71687, 0.09708], [0.14307, 0.06061, 0.71410]],
    "adobe": [[0.60974, 0.31111, 0.01947], [0.20528, 0.62567, 0.06087], [0.14919, 0.06322, 0.74457]],
    "p3": [[0.51512, 0.24120, -0.00105], [0.29198, 0.69225, 0.04189], [0.15710, 0.06657, 0.78407]],
    "prophoto": [[0.79767, 0.28804, 0], [0.13519, 0.71187, 0], [0.03134, 0.00009, 0.82491]],
}


def linear(values):
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def srgb(light, space=None):
    """The levels, from 0 to 255, that show this light."""
    light = np.clip(light @ np.transpose(TO_SRGB[space]) if space else light, 0, 1)
    return 255 * np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def _fixed(*numbers):
    return np.rint(np.multiply(numbers, 2**16)).astype(">i4").tobytes()


def gamma_curve(gamma):
    return b"curv" + struct.pack(">4xIH2x", 1, round(gamma * 256))


def table_curve(light):
    return b"curv" + struct.pack(">4xI", len(light)) + np.rint(light * 65535).astype(">u2").tobytes()


SRGB_CURVE = b"para" + struct.pack(">4xH2x", 3) + _fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)


def _profile(kind, space, connection, tags):
    tags = {b"wtpt": b"XYZ \0\0\0\0" + _fixed(0.9642, 1, 0.8249), **tags}
    start, table = 132 + 12 * len(tags), b""
    for name, content in tags.items():
        table += struct.pack(">4s2I", name, start, len(content))
        start += len(content)
    header = struct.pack(">I4xI4s4s4s12x4s28x", start, 0x02100000, kind, space, connection, b"acsp")
    return (header + _fixed(0.9642, 1, 0.8249)).ljust(128, b"\0") + b"".join(
        [struct.pack(">I", len(tags)), table, *tags.values()]
    )


def rgb_profile(space, curve):
    colorants = zip((b"rXYZ", b"gXYZ", b"bXYZ"), COLORANTS[space], strict=True)
    tags = {name: b"XYZ \0\0\0\0" + _fixed(*each) for name, each in colorants}
    return _profile(b"mntr", b"RGB ", b"XYZ ", tags | dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), curve))


def grey_profile(curve):
    return _profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": curve})


def press_profile():
    """A press whose four inks are all grey. Each takes 20 off the lightness L*."""
    lightness = 100 - 20 * np.indices((2, 2, 2, 2)).sum(0).ravel()
    grid = np.column_stack([lightness * 652.8, np.full((16, 2), 0x8000)]).astype(">u2").tobytes()
    start = b"mft2\0\0\0\0" + bytes([4, 3, 2, 0]) + _fixed(*np.eye(3).ravel()) + struct.pack(">2H", 2, 2)
    return _profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": start + b"\0\0\xff\xff" * 4 + grid + b"\0\0\xff\xff" * 3})


def png(samples, **chunks):
    """The samples are uint8 or uint16, with one to four channels."""
    height, width, channels = samples.shape
    header = struct.pack(">2I5B", width, height, 8 * samples.itemsize, (0, 4, 2, 6)[channels - 1], 0, 0, 0)
    rows = b"".join(b"\0" + row.astype(f">u{samples.itemsize}").tobytes() for row in samples)
    parts = {"IHDR": header, **chunks, "IDAT": zlib.compress(rows), "IEND": b""}
    named = [name.encode() + content for name, content in parts.items()]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in named
    )


def iccp(profile):
    return b"profile\0\0" + zlib.compress(profile)


def psd(samples, mode=3, resources=None, is_transparent=False, has_layer=False, is_packed=False, is_large=False):
    """Modes 1, 3, 4 and 9 are grey, RGB, CMYK and Lab. A negative count of layers makes the last channel the alpha."""
    (height, width, channels), wide = samples.shape, 8 if is_large else 4

    def sized(content, length=4):
        return len(content).to_bytes(length) + content

    header = b"8BPS" + struct.pack(">H6xH2I2HI", 1 + is_large, channels, height, width, 8 * samples.itemsize, mode, 0)
    blocks = b"".join(
        b"8BIM" + struct.pack(">H2x", id) + sized(each) + bytes(len(each) % 2) for id, each in (resources or {}).items()
    )
    layers = b""
    if is_transparent or has_layer:
        empty_layer = bytes(18) + b"8BIMnorm\xff\0\0\0" + sized(bytes(12))
        layers = sized(struct.pack(">h", -1 if is_transparent else 1) + empty_layer, wide)
        layers = layers + bytes(4) if samples.itemsize == 1 else bytes(wide + 4) + b"8BIMLr16" + layers
    big_endian = samples.astype(samples.dtype.newbyteorder(">"))
    rows = [row.tobytes() for plane in np.moveaxis(big_endian, -1, 0) for row in plane]
    if is_packed:
        rows = [(len(row) + 1).to_bytes(wide // 2) for row in rows] + [bytes([len(row) - 1]) + row for row in rows]
    return header + sized(blocks) + sized(layers, wide) + bytes([0, is_packed]) + b"".join(rows)


def exr(channels, corner=(0, 0), size=None, chromaticities=None):
    """Planes of floats by their names. They lie at `corner` in a picture of `size`."""
    names, (height, width), (left, top) = sorted(channels), next(iter(channels.values())).shape, corner
    attributes = {
        "channels\0chlist": b"".join(name.encode() + struct.pack("<xI4x2I", 2, 1, 1) for name in names) + b"\0",
        "compression\0compression": b"\0",
        "dataWindow\0box2i": struct.pack("<4i", left, top, left + width - 1, top + height - 1),
        "displayWindow\0box2i": struct.pack("<4i", 0, 0, *np.subtract(size or (width, height), 1)),
        "lineOrder\0lineOrder": b"\0",
        "pixelAspectRatio\0float": struct.pack("<f", 1),
        "screenWindowCenter\0v2f": bytes(8),
        "screenWindowWidth\0float": struct.pack("<f", 1),
    } | ({"chromaticities\0chromaticities": struct.pack("<8f", *chromaticities)} if chromaticities else {})
    header = b"".join(name.encode() + struct.pack("<xI", len(each)) + each for name, each in attributes.items())
    header, length = b"v/1\x01\x02\0\0\0" + header + b"\0", 4 * width * len(names)
    offsets = len(header) + 8 * height + (8 + length) * np.arange(height, dtype="<u8")
    rows = np.stack([channels[name] for name in names], 1).astype("<f4")
    lines = (struct.pack("<iI", top + y, length) + row.tobytes() for y, row in enumerate(rows))
    return header + offsets.tobytes() + b"".join(lines)


def radiance(mantissas, exponent):
    height, width = mantissas.shape[:2]
    pixels = np.dstack([mantissas, np.full((height, width), 128 + exponent, np.uint8)])
    return b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y %d +X %d\n" % (height, width) + pixels.tobytes()


def read_deep_png(path):
    """By FFmpeg, as RGBA from 0 to 1."""
    with av.open(str(path)) as container:
        return next(container.decode(video=0)).to_ndarray(format="rgba64be") / 65535
