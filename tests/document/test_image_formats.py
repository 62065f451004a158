"""An image file means what its format's specification says."""

import os
import struct
import sys

import numpy as np
import pytest
import tifffile
from image_writers import (
    COLORANTS,
    SRGB_CURVE,
    exr,
    gamma_curve,
    grey_profile,
    iccp,
    linear,
    png,
    press_profile,
    psd,
    radiance,
    rgb_profile,
    srgb,
    table_curve,
)
from pictures import difference
from PIL import ExifTags, Image, ImageOps

from shadergraph import ShadergraphError
from shadergraph.document.assets import file_kind
from shadergraph.document.images import read_bitmap
from shadergraph.library.definition import Kind

DEEP = np.random.default_rng(1).integers(1, 2**16, (5, 6, 4), np.uint16)
BYTES = (DEEP >> 8).astype(np.uint8) | 1
RGB, LEVELS = BYTES[..., :3], BYTES[..., :3] / 255
ADOBE = rgb_profile("adobe", gamma_curve(563 / 256))
PROFILES = {
    "adobe": (ADOBE, lambda values: values ** (563 / 256)),
    "prophoto": (rgb_profile("prophoto", table_curve(np.linspace(0, 1, 4096) ** 1.8)), lambda values: values**1.8),
    "p3": (rgb_profile("p3", SRGB_CURVE), linear),
}
LINEAR, USUAL_GAMMA = struct.pack(">I", 100_000), struct.pack(">I", 45_455)
ADOBE_POINTS = struct.pack(">8I", 31270, 32900, 64000, 33000, 21000, 71000, 15000, 6000)


@pytest.fixture
def file(tmp_path):
    """Files are known by their content, so most of these have no suffix."""
    return tmp_path / "é image"


def read(file, content=None, **options):
    """Its levels from 0 to 255, whatever its depth."""
    if content:
        file.write_bytes(content)
    pixels = read_bitmap(file, **options).pixels
    return pixels.astype(float) * (1 if pixels.dtype == np.uint8 else 255)


def stored(file):
    with Image.open(file) as image:
        return np.asarray(image.convert("RGB"))


@pytest.mark.parametrize("space", PROFILES)
@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "AVIF"])
def test_a_profile_gives_the_true_colours(space, format, file):
    profile, light = PROFILES[space]
    Image.fromarray(RGB).save(file, format, icc_profile=profile)
    assert difference(read(file)[..., :3], srgb(light(stored(file) / 255), space)) <= 1.5
    assert difference(read(file, is_data=True)[..., :3], stored(file)) == 0


@pytest.mark.parametrize("space", PROFILES)
@pytest.mark.parametrize("format", ["png", "tiff", "psd"])
def test_a_profile_keeps_sixteen_bits(space, format, file):
    (profile, light), samples = PROFILES[space], DEEP[..., :3]
    if format == "tiff":
        tifffile.imwrite(file, samples, photometric="rgb", iccprofile=profile)
    else:
        file.write_bytes(png(samples, iCCP=iccp(profile)) if format == "png" else psd(samples, 3, {1039: profile}))
    assert difference(linear(read(file)[..., :3] / 255), linear(srgb(light(samples / 65535), space) / 255)) < 6e-4


@pytest.mark.parametrize("samples", [BYTES, DEEP], ids=["8", "16"])
def test_a_grey_profile_leaves_alpha_alone(samples, file):
    values = samples / np.iinfo(samples.dtype).max
    shown = read(file, png(samples[..., :2], iCCP=iccp(grey_profile(gamma_curve(1.5)))))
    assert difference(shown[..., :3], srgb(values[..., :1] ** 1.5)) <= 0.6
    assert difference(shown[..., 3], values[..., 1] * 255) < 1e-3


@pytest.mark.parametrize("format", ["JPEG", "TIFF", "deep TIFF", "PSD"])
def test_inks_go_through_their_profile(format, file):
    inks = np.full((8, 8, 4), (255, 0, 51, 102), np.uint8)
    if format == "PSD":
        file.write_bytes(psd(255 - inks, 4, {1039: press_profile()}))
    elif format == "deep TIFF":
        tifffile.imwrite(file, inks * np.uint16(257), photometric="separated", iccprofile=press_profile())
    else:
        Image.frombytes("CMYK", (8, 8), inks.tobytes()).save(file, format, icc_profile=press_profile(), quality=100)
    # The darkest that the press prints becomes black.
    light, darkest = (((100 - 20 * total + 16) / 116) ** 3 for total in (1.6, 4))
    assert difference(read(file), [*[srgb((light - darkest) / (1 - darkest))] * 3, 255]) <= 2


@pytest.mark.parametrize(
    ("chunks", "expected"),
    [
        ({"gAMA": LINEAR}, srgb(LEVELS)),
        ({"gAMA": struct.pack(">I", 55_556)}, srgb(LEVELS**1.8)),
        ({"gAMA": USUAL_GAMMA, "cHRM": ADOBE_POINTS}, srgb(LEVELS**2.2, "adobe")),
        ({"cHRM": ADOBE_POINTS}, srgb(linear(LEVELS), "adobe")),
        ({"cICP": bytes([12, 13, 0, 1])}, srgb(linear(LEVELS), "p3")),
        ({"cICP": bytes([1, 8, 0, 0])}, srgb((RGB - 16.0) / 219)),
        ({"gAMA": LINEAR, "cHRM": ADOBE_POINTS, "sRGB": b"\0"}, RGB),
        ({"gAMA": LINEAR, "sRGB": b"\0", "iCCP": iccp(ADOBE)}, srgb(LEVELS ** (563 / 256), "adobe")),
        ({"iCCP": iccp(ADOBE), "cICP": bytes([9, 8, 0, 1])}, srgb(LEVELS, "2020")),
    ],
)
def test_a_png_s_colour_chunks_count_in_their_order(chunks, expected, file):
    assert difference(read(file, png(RGB, **chunks))[..., :3], expected) <= 1


@pytest.mark.parametrize(("transfer", "white"), [(16, 0.58069), (18, 0.75)])
def test_the_reference_white_of_hdr_video_is_white(transfer, white, file):
    samples = np.rint(np.array([[[0], [0.95 * white], [white]]]) * 65535).astype(np.uint16)
    black, light, full = read(file, png(samples, cICP=bytes([9, transfer, 0, 1])))[0, :, 0]
    assert black == 0 and 220 < light < 240 and full > 254.9


@pytest.mark.parametrize(
    "chunks",
    [
        {"gAMA": USUAL_GAMMA},
        {"iCCP": iccp(rgb_profile("srgb", SRGB_CURVE))},
        {"cICP": bytes([1, 13, 0, 1])},
        {"iCCP": iccp(ADOBE[:200])},
        {"iCCP": iccp(grey_profile(gamma_curve(1)))},
        {"gAMA": bytes(4), "cHRM": bytes(32)},
    ],
)
def test_what_means_srgb_or_means_nothing_changes_no_level(chunks, file):
    assert difference(read(file, png(BYTES, **chunks)), BYTES) == 0


def test_a_camera_says_adobe_rgb_in_its_exif(file):
    (exif := Image.Exif())[ExifTags.IFD.Exif] = {ExifTags.Base.ColorSpace: 0xFFFF, ExifTags.IFD.Interop: {1: "R03"}}
    Image.fromarray(RGB).save(file, "JPEG", exif=exif)
    assert difference(read(file)[..., :3], srgb((stored(file) / 255) ** 2.2, "adobe")) <= 1


def test_an_avif_says_its_space_in_code_points(file):
    Image.fromarray(RGB).save(file, "AVIF")
    content = file.read_bytes().replace(b"nclx\0\1\0\x0d", b"nclx\0\x0c\0\x0d")
    assert difference(read(file, content)[..., :3], srgb(linear(stored(file) / 255), "p3")) <= 1


def test_a_bmp_can_embed_a_profile(file):
    header = struct.pack("<I2i2HI36x4s52x2I4x", 124, 1, 1, 1, 24, 0, b"DEBM", 128, len(ADOBE))
    shown = read(file, b"BM" + struct.pack("<8xI", 138) + header + bytes([40, 160, 100, 0]) + ADOBE)
    assert difference(shown[0, 0, :3], srgb((np.array([100, 160, 40]) / 255) ** 2.2, "adobe")) <= 1


@pytest.mark.parametrize("channels", [[0], [0, 3], [0, 1, 2], [0, 1, 2, 3]])
@pytest.mark.parametrize("format", ["png", "tiff", "tiled tiff"])
def test_all_sixteen_bits_are_kept(channels, format, file):
    if format == "png":
        file.write_bytes(png(DEEP[..., channels]))
    else:
        options = {"tile": (16, 16), "compression": "zlib", "byteorder": ">"} if "tiled" in format else {}
        options |= {"extrasamples": ["unassalpha"] * (3 in channels), "photometric": 1 + (2 in channels)}
        tifffile.imwrite(file, DEEP[..., channels].squeeze(), **options)
    alpha = DEEP[..., 3] if 3 in channels else np.full((5, 6), 65535)
    assert difference(read(file) * 257, np.dstack([DEEP[..., [0, 1, 2] if 2 in channels else [0] * 3], alpha])) < 0.01


@pytest.mark.parametrize("channels", [1, 3])
def test_only_the_very_colour_that_a_deep_png_names_is_clear(channels, file):
    samples = np.array([[[0x1234] * channels, [0x1235] * channels]], np.uint16)
    assert read(file, png(samples, tRNS=b"\x12\x34" * channels))[0, :, 3].tolist() == [0, 255]


@pytest.mark.parametrize("type", ["f2", "f4", "f8"])
@pytest.mark.parametrize("shape", [(5, 6), (5, 6, 3)])
def test_a_tiff_s_floats_are_taken_as_they_stand(type, shape, file):
    values = np.linspace(-1, 3, np.prod(shape)).reshape(shape).astype(type)
    tifffile.imwrite(file, values, photometric="rgb" if shape[2:] else "minisblack")
    assert difference(read(file, is_data=True)[..., :3] / 255, np.atleast_3d(values)) < 1e-6
    assert difference(read(file)[..., :3] / 255, np.atleast_3d(values).clip(0, 1)) < 1e-6


def test_floats_that_are_no_numbers_become_finite(file):
    tifffile.imwrite(file, np.array([[np.nan, np.inf, 0.5]], "f4"))
    assert read(file)[0, :, 0].tolist() == [0, 255, 127.5] and np.isfinite(read(file, is_data=True)).all()


@pytest.mark.parametrize("channels", [[0, 3], [0, 1, 2, 3]])
@pytest.mark.parametrize(("type", "top"), [("u1", 255), ("u2", 65535), ("f4", 1)])
def test_a_tiff_s_premultiplied_alpha_is_undone(channels, type, top, file):
    samples = np.full((2, 2, 4), np.multiply([0.2, 0.2, 0.2, 0.4], top).round(3)).astype(type)[..., channels]
    tifffile.imwrite(file, samples, photometric=len(channels) // 2, extrasamples=["assocalpha"])
    assert difference(read(file), (127.5, 127.5, 127.5, 102)) <= 0.5


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["tiff", "zipped tiff", "deep tiff", "png", "deep png"])
def test_every_orientation_is_turned_upright(orientation, kind, file):
    (image := Image.fromarray(RGB)).getexif()[ExifTags.Base.Orientation] = orientation
    samples = RGB * np.uint16(257) if "deep" in kind else RGB
    if "png" in kind:
        file.write_bytes(png(samples, eXIf=image.getexif().tobytes()[6:]))
    else:
        tags, compression = [(274, "H", 1, orientation)], "zlib" if "zipped" in kind else None
        tifffile.imwrite(file, samples, photometric="rgb", extratags=tags, compression=compression)
    assert difference(read(file)[..., :3], ImageOps.exif_transpose(image)) < 1e-3


@pytest.mark.parametrize("samples", [BYTES, DEEP], ids=["8", "16"])
def test_a_psd_s_spare_channel_is_not_its_alpha(samples, file):
    expected = np.dstack([samples[..., :3] / np.iinfo(samples.dtype).max * 255, np.full((5, 6), 255)])
    assert difference(read(file, psd(samples)), expected) < 1e-3


@pytest.mark.parametrize(("mode", "color"), [(1, [100]), (3, [200, 100, 0]), (4, [200, 100, 0, 255])])
def test_the_white_under_a_psd_s_soft_edges_is_taken_out(mode, color, file):
    samples = np.full((2, 2, len(color) + 1), [*np.multiply(color, 0.4) + 153, 102]).round().astype(np.uint8)
    assert difference(read(file, psd(samples, mode, is_transparent=True)), [*(color * 3)[:3], 102]) <= 2


@pytest.mark.parametrize("samples", [BYTES, DEEP], ids=["8", "16"])
@pytest.mark.parametrize("is_large", [False, True], ids=["psd", "psb"])
def test_a_packed_psd_keeps_its_alpha(samples, is_large, file):
    top, samples = np.iinfo(samples.dtype).max, samples.copy()
    samples[..., 3], samples[0] = top, (top, top, top, 0)
    shown = read(file, psd(samples, is_transparent=True, is_packed=True, is_large=is_large))
    assert difference(shown[1:], samples[1:] / top * 255) < 1e-3 and not shown[0, :, 3].any()


def test_a_psd_of_floats_is_linear(file):
    assert difference(read(file, psd(LEVELS.astype("f4")))[..., :3], srgb(LEVELS)) < 0.01


@pytest.mark.parametrize("format", ["tiff", "deep tiff", "psd"])
def test_lab_is_converted(format, file):
    lab = np.full((2, 2, 3), (153, 30, 40), np.uint8)
    xyz = ((60 + 16) / 116 + np.array([30 / 500, 0, -40 / 200])) ** 3 * (0.9642, 1, 0.8249)
    if format == "psd":
        file.write_bytes(psd(lab + np.uint8([0, 128, 128]), 9))
    else:
        tifffile.imwrite(file, lab * np.uint16(257) if "deep" in format else lab, photometric="cielab")
    assert difference(read(file), [*srgb(np.linalg.solve(np.transpose(COLORANTS["srgb"]), xyz)), 255]) <= 2


@pytest.mark.parametrize("samples", [BYTES, DEEP], ids=["8", "16"])
def test_a_tiff_can_count_from_white(samples, file):
    tifffile.imwrite(file, samples[..., 0], photometric="miniswhite")
    assert difference(read(file)[..., :3] / 255, 1 - samples[..., :1] / np.iinfo(samples.dtype).max) < 1e-6


def test_a_psd_that_holds_only_its_layers_is_refused(file):
    no_composite = {1057: struct.pack(">IB3I", 1, 0, 0, 0, 1)}
    assert difference(read(file, psd(RGB, 3, no_composite))[..., :3], RGB) == 0
    with pytest.raises(ShadergraphError, match="Maximize Compatibility"):
        read(file, psd(RGB, 3, no_composite, has_layer=True))


@pytest.mark.parametrize("layer", ["", "ViewLayer.Combined."])
def test_an_exr_is_linear_and_premultiplied(layer, file):
    values = DEEP / 65535
    weighted = np.dstack([values[..., :3] * values[..., 3:], values[..., 3]])
    channels = {layer + name: weighted[..., index] for index, name in enumerate("RGBA")}
    channels |= {f"ViewLayer.AO.{name}": np.zeros((5, 6)) for name in "RGB"}
    assert difference(read(file, exr(channels)), np.dstack([srgb(values[..., :3]), values[..., 3] * 255])) < 0.01
    assert difference(read(file, is_data=True), weighted * 255) < 0.01


def test_an_exr_has_its_own_primaries_and_lies_in_its_display_window(file):
    channels = {name: LEVELS[..., index] for index, name in enumerate("RGB")}
    rec_2020 = (0.708, 0.292, 0.17, 0.797, 0.131, 0.046, 0.3127, 0.329)
    shown = read(file, exr(channels, corner=(3, -1), size=(8, 7), chromaticities=rec_2020))
    assert shown.shape == (7, 8, 4) and shown[..., 3].sum() == 255 * 4 * 5
    assert difference(shown[:4, 3:, :3], srgb(LEVELS, "2020")[1:, :5]) < 0.1


@pytest.mark.parametrize("name", ["Y", "Z", "R"])
def test_an_exr_of_one_channel_is_grey(name, file):
    assert difference(read(file, exr({name: LEVELS[..., 0]}), is_data=True)[..., :3], RGB[..., :1]) < 0.01


def test_an_hdr_is_linear(file):
    mantissas = RGB | 128
    assert difference(read(file, radiance(mantissas, -1))[..., :3], srgb(mantissas / 512)) < 0.5
    assert difference(read(file, radiance(mantissas, 3) + b"\0", is_data=True)[..., :3] / 255, mantissas / 32) < 0.02


@pytest.mark.parametrize("options", [{}, {"pixel_format": "DXT5"}])
def test_a_dds_is_read(options, file):
    Image.new("RGBA", (8, 8), (255, 0, 255, 128)).save(file, "DDS", **options)
    assert difference(read(file), (255, 0, 255, 128)) == 0


@pytest.mark.parametrize(
    ("kind", "expected"), [(2, (20, 40, 60, 255)), (3, (20, 40, 60, 51)), (4, (100, 200, 255, 51))]
)
def test_a_tga_says_what_its_fourth_channel_is(kind, expected, file):
    start = struct.pack("<2xB9x2H2B", 2, 1, 1, 32, 8) + bytes([60, 40, 20, 51])
    extension = struct.pack("<H492xB", 495, kind) + struct.pack("<I4x", len(start)) + b"TRUEVISION-XFILE.\0"
    assert difference(read(file, start + extension), expected) == 0


@pytest.mark.parametrize("suffix", ["psd", "EXR", "hdr", "avif", "dds"])
def test_dialogs_and_drops_take_it(suffix, tmp_path):
    assert file_kind(tmp_path / f"a.{suffix}") is Kind.IMAGE


@pytest.mark.parametrize(
    "content",
    [
        psd(DEEP[..., :3]),
        exr({"Y": LEVELS[..., 0]}),
        radiance(RGB | 128, 0),
        png(DEEP),
        b"II*\0" + bytes(20),
        b"DDS " * 40,
    ],
    ids=["psd", "exr", "hdr", "png", "tiff", "dds"],
)
def test_a_file_that_was_cut_short_is_not_called_another_format(content, file, capfd):
    with pytest.raises(ShadergraphError, match=r"é image cannot be read: .+\. Save it as a PNG"):
        read(file, content[:-50] or content)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    "content",
    [
        exr({"Y": np.zeros((1, 1))}, size=(8193, 1)),
        psd(np.zeros((1, 8193, 3), "u1")),
        png(np.zeros((8193, 1, 1), "u2")),
    ],
    ids=["exr", "psd", "png"],
)
def test_the_limit_holds_in_every_decoder(content, file):
    with pytest.raises(ShadergraphError, match="more than 8,192 pixels"):
        read(file, content)


@pytest.mark.parametrize("top", [65535, 2**31 - 1])
def test_a_tiff_of_signed_32_bit_numbers_may_hold_only_16_bits(top, file):
    Image.fromarray(np.array([[0, top // 5, top]], np.int32)).save(file, "TIFF")
    assert difference(read(file)[0, :, 0], np.array([0, 51, 255])) < 0.01


@pytest.mark.parametrize("format", ["PNG", "WEBP", "JPEG"])
@pytest.mark.parametrize("exif", [b"not a TIFF header", b"II*\0"])
def test_damaged_exif_does_not_cost_the_picture(format, exif, file):
    Image.fromarray(RGB).save(file, format, exif=b"Exif\0\0" + exif)
    assert difference(read(file)[..., :3], stored(file)) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems keep names as Unicode.")
def test_a_deep_image_whose_path_is_not_utf_8_says_so(tmp_path):
    with pytest.raises(ShadergraphError, match="not in UTF-8"):
        read(tmp_path / os.fsdecode(b"caf\xe9.png"), png(DEEP))
