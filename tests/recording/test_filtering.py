"""What is written stays clean when an engine filters it: with straight alpha, bilinearly and from mipmaps."""

import json

import numpy as np
import pytest
from films import HIDDEN_GREEN, orbiting, over, read_animation, read_picture
from pictures import difference, showing
from scipy.ndimage import map_coordinates

from shadergraph import render, render_file, save
from shadergraph.cli.main import main
from shadergraph.recording import bands

FLASHING = """
t: {type: time}
it: {type: combine, wires: {x: t}}
"""


def disc(color="#ffffff", background="#00000000", radius=0.6):
    return showing(
        f"""
        disc: {{type: circle, values: {{radius: {radius}, color: "{color}"}}}}
        it: {{type: fill, values: {{background: "{background}"}}, wires: {{shape: disc}}}}
        """
    )


def sampled(pixels, box=None, level=0):
    """A box of a mipmap, enlarged four times by a bilinear sampler that clamps."""
    x, y, width, height = box or (0, 0, *pixels.shape[1::-1])
    side = 2**level
    mipmap = pixels.reshape(len(pixels) // side, side, -1, side, 4).mean((1, 3))
    places = (np.mgrid[y : y + height : 0.25, x : x + width : 0.25] + 0.125) / side - 0.5
    return np.dstack([map_coordinates(each, places, order=1, mode="nearest") for each in np.moveaxis(mipmap, -1, 0)])


def sheet(graph, folder, **options):
    render_file(graph, folder / "a.png", format="sheet", **{"size": (16, 16), "fps": 5, "duration": 1} | options)
    frames = json.loads((folder / "a.json").read_text())["frames"].values()
    return read_picture(folder / "a.png"), [[each["frame"][key] for key in "xywh"] for each in frames]


@pytest.mark.parametrize(("color", "background"), [("#ffffff", "#00000000"), ("#102080", HIDDEN_GREEN)])
@pytest.mark.parametrize(("name", "options"), [("a", {}), ("a##", {"frames": range(1)}), ("a", {"format": "sheet"})])
def test_a_disc_has_no_fringe_over_its_own_colour(color, background, name, options, tmp_path):
    render_file(disc(color, background), tmp_path / f"{name}.png", size=(32, 32), **options)
    pixels, levels = read_picture(next(tmp_path.glob("*.png"))), [*bytes.fromhex(color[1:])]
    for level in range(6):
        assert difference(over(sampled(pixels, level=level), levels), levels) <= 1


@pytest.mark.parametrize("radius", [0.49, 0.5, 0.55])
def test_colour_bleeds_from_one_band_into_the_next(radius, tmp_path, monkeypatch):
    monkeypatch.setattr(bands, "BAND_PIXELS", 1)
    render_file(disc(radius=radius), tmp_path / "a.png", size=(256, 256))
    for level in range(5):
        assert over(sampled(read_picture(tmp_path / "a.png"), level=level), 255).min() >= 254


@pytest.mark.parametrize(("options", "levels"), [({}, 3), ({"padding": 2}, 1), ({"padding": 5}, 1)])
def test_no_frame_bleeds_into_its_neighbour(options, levels, tmp_path):
    pixels, boxes = sheet(showing(FLASHING), tmp_path, **options)
    for index, box in enumerate(boxes):
        for level in range(levels):
            assert difference(sampled(pixels, box, level), (51 * index, 0, 0, 255)) <= 0.5


def test_a_shape_that_reaches_the_edge_only_late_gets_even_cells(tmp_path, monkeypatch):
    monkeypatch.setattr(bands, "BAND_PIXELS", 1)
    graph = showing(
        """
        t: {type: time}
        r: {type: multiply, values: {b: 1.4}, wires: {a: t}}
        disc: {type: circle, wires: {radius: r}}
        it: {type: fill, values: {background: "#00000000"}, wires: {shape: disc}}
        """
    )
    pixels, boxes = sheet(graph, tmp_path, size=(72, 72), columns=3, progress=(shares := []).append)
    assert pixels.shape[:2] == (2 * 76, 3 * 76) and shares == sorted(set(shares))
    for index, box in enumerate(boxes):
        assert box == [2 + 76 * (index % 3), 2 + 76 * (index // 3), 72, 72]
        assert difference(sampled(pixels, box)[..., 3], sampled(render(graph, (72, 72), index / 5))[..., 3]) < 1e-6


@pytest.mark.parametrize("background", ["#203040", HIDDEN_GREEN])
def test_frames_with_plain_edges_still_touch(background, tmp_path):
    graph = orbiting(background)
    pixels, boxes = sheet(graph, tmp_path, size=(48, 32), columns=3)
    assert pixels.shape[:2] == (2 * 32, 3 * 48)
    for index, box in enumerate(boxes):
        alone = sampled(render(graph, (48, 32), index / 5))
        for edge in (np.s_[[0, -1]], np.s_[:, [0, -1]]):
            assert difference(over(sampled(pixels, box), 255)[edge], over(alone, 255)[edge]) < 1


def test_a_padding_of_nothing_is_obeyed(tmp_path):
    assert sheet(showing(FLASHING), tmp_path, columns=5, padding=0)[0].shape[:2] == (16, 80)


def test_numbers_under_clear_pixels_can_be_kept(tmp_path):
    save(graph := disc(background=HIDDEN_GREEN), tmp_path / "a.yaml")
    assert main(["render", str(tmp_path / "a.yaml"), "-o", str(tmp_path / "a.png"), "--size=9x9", "--no-bleed"]) == 0
    assert np.array_equal(read_picture(tmp_path / "a.png"), render(graph, (9, 9)))


def test_a_lossy_webp_takes_no_colour_from_its_clear_pixels(tmp_path):
    render_file(disc(), tmp_path / "a.webp", size=(64, 64), duration=0.1)
    assert over(read_animation(tmp_path / "a.webp")[0], 255).min() >= 250
