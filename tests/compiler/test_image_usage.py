"""A graph shows an image in its true colours, and reads a data image as it is stored, with no setting touched."""

import struct

import numpy as np
import pytest
import tifffile
from image_writers import exr, gamma_curve, iccp, png, read_deep_png, rgb_profile, srgb
from pictures import difference, showing
from PIL import Image

from shadergraph import export, render, save
from shadergraph.cli.main import main

LINEAR, STORED = struct.pack(">I", 100_000), 51
TRUE = float(srgb(np.array(STORED / 255)))
SPLIT = "parts: {type: split, wires: {vector: i}}\n"


def using(file, nodes, more=""):
    return showing(f"i: {{type: image, values: {{file: '{file}', radius: 1{more}}}}}\n{nodes}")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "a.png"


@pytest.mark.parametrize(
    ("nodes", "red"),
    [
        ("it: {type: reroute, wires: {input: i}}", TRUE),
        ("it: {type: invert, wires: {input: i}}", 255 - TRUE),
        ("l: {type: luminance, wires: {color: i}}\nit: {type: reroute, wires: {input: l.lightness}}", TRUE),
        (SPLIT + "it: {type: combine, wires: {x: parts.z, y: parts.y, z: parts.x}}", TRUE),
        (SPLIT + "it: {type: mix, values: {b: '#000000'}, wires: {a: i, t: parts.x}}", TRUE * (1 - TRUE / 255)),
        (SPLIT + "it: {type: reroute, wires: {input: parts.x}}", STORED),
        (SPLIT + "it: {type: mix, values: {a: '#000000', b: '#ffffff'}, wires: {t: parts.y}}", STORED),
        ("it: {type: dot, values: {b: [1, 0, 0, 0]}, wires: {a: i}}", STORED),
        ("g: {type: linear_gradient}\nit: {type: warp, values: {amount: [1, 0]}, wires: {input: g, by: i}}", None),
        ("it: {type: diffuse, wires: {normal: i}}", None),
    ],
)
def test_its_use_decides_whether_an_image_is_colour_or_data(nodes, red, file):
    """With no level given, the picture is that of the same numbers in a file that names no gamma."""
    samples = np.full((16, 16, 3), STORED if red else (51, 102, 204), np.uint8)
    file.write_bytes(png(samples, gAMA=LINEAR))
    (plain := file.with_name("plain.png")).write_bytes(png(samples))
    expected = red or render(using(plain, nodes), (16, 16))[8, 8, 0]
    assert abs(int(render(using(file, nodes), (16, 16))[8, 8, 0]) - expected) <= 1


@pytest.mark.parametrize(("choice", "port", "red"), [("data", "i", STORED), ("color", "parts.x", TRUE)])
def test_read_as_overrides_the_use(choice, port, red, file):
    file.write_bytes(png(np.full((16, 16, 3), STORED, np.uint8), gAMA=LINEAR))
    graph = using(file, SPLIT + f"it: {{type: reroute, wires: {{input: {port}}}}}", f", read_as: {choice}")
    assert abs(int(render(graph, (16, 16))[8, 8, 0]) - red) <= 1


def test_a_photo_in_a_wide_space_is_drawn_in_its_true_colours(file):
    Image.new("RGB", (16, 16), (90, 160, 70)).save(file, icc_profile=rgb_profile("adobe", gamma_curve(2.2)))
    drawn = render(using(file, "it: {type: reroute, wires: {input: i}}"), (16, 16))[8, 8, :3]
    assert difference(drawn, srgb((np.array([90, 160, 70]) / 255) ** 2.2, "adobe")) <= 1.5


@pytest.mark.parametrize("channel", ["parts.x", "l.lightness"])
@pytest.mark.parametrize("format", ["grey png", "colour png", "tiff", "exr"])
def test_a_gentle_slope_has_one_normal(format, channel, file):
    heights = np.tile(0.3 + 0.25 * (np.arange(512) + 0.5) / 512, (512, 1))
    deep = np.rint(heights * 65535).astype(np.uint16)[..., None]
    if format == "tiff":
        tifffile.imwrite(file, heights.astype("f4"))
    elif format == "exr":
        file.write_bytes(exr({"Y": heights}))
    elif format == "grey png":
        file.write_bytes(png(deep, gAMA=LINEAR))
    else:
        file.write_bytes(png(deep.repeat(3, 2), iCCP=iccp(rgb_profile("adobe", gamma_curve(1)))))
    nodes = (
        SPLIT + f"l: {{type: luminance, wires: {{color: i}}}}\nit: {{type: normal_map, wires: {{height: {channel}}}}}"
    )
    reds = render(using(file, nodes), (512, 512))[8:-8, 8:-8, 0]
    assert difference(reds, 127.5 * (1 - 0.125 / np.hypot(1, 0.125))) < 1


def exported(file, heights, node="image", target="glsl330"):
    file.write_bytes(exr({"Y": heights}))
    nodes = (
        f"i: {{type: {node}, values: {{file: '{file}'}}}}\n{SPLIT}it: {{type: normal_map, wires: {{height: parts.x}}}}"
    )
    save(showing(nodes), graph := file.with_name("g.yaml"))
    return main(["export", str(graph), "--target", target, "-o", f"{file.parent}/"])


def test_an_export_carries_sixteen_bits_of_a_data_image_in_any_range(file):
    heights = np.random.default_rng(1).uniform(-2, 30, (4, 5))
    heights[0, :2] = -2, 30
    assert exported(file, heights) == 0
    coarse, fine = (np.asarray(Image.open(each))[..., 0] / 255 for each in sorted(file.parent.glob("g_*.png")))
    assert difference(-2 + 32 * (coarse + (fine - 0.5) / 255), heights) < 32e-5


def test_a_page_does_not_clip_a_sprites_stand_in_in_silence(file, capsys):
    assert exported(file, np.array([[-2.0, 30.0]]), "sprite", "webgl2") == 1
    assert "from -2 to 30" in capsys.readouterr().err


def test_a_deep_colour_image_goes_out_in_sixteen_bits(file):
    file.write_bytes(png(samples := np.random.default_rng(1).integers(1, 2**16, (4, 5, 4), np.uint16)))
    _, copy = export(using(file, "it: {type: reroute, wires: {input: i}}"), file.with_name("g.frag"))
    assert difference(read_deep_png(copy), samples / 65535) < 1e-5
