import json
import re
import zlib
from itertools import pairwise
from pathlib import Path

import av
import numpy as np
import pytest
from films import HIDDEN_GREEN, SIZE, drawn, orbiting, over, read_animation, read_picture, read_video, visible
from hypothesis import given
from hypothesis import strategies as st
from pictures import difference, showing
from PIL import Image

from shadergraph import render, render_file, save
from shadergraph.drawing import offscreen
from shadergraph.recording import bands
from shadergraph.recording.job import plan

TENTHS = np.arange(10) / 10


@pytest.mark.parametrize("size", [(1, 1), (101, 75), (3, 400)])
def test_a_png_of_many_tiles_and_bands_is_the_rendered_picture(size, tmp_path, monkeypatch):
    monkeypatch.setattr(offscreen, "_TILE", 32)
    monkeypatch.setattr(bands, "BAND_PIXELS", 1111)
    graph = orbiting(HIDDEN_GREEN)
    render_file(graph, tmp_path / "a.png", size=size, time=0.3)
    render_file(graph, tmp_path / "raw.png", size=size, time=0.3, bleed=False)
    assert np.array_equal(read_picture(tmp_path / "raw.png"), render(graph, size, 0.3))
    assert np.array_equal(visible(read_picture(tmp_path / "a.png")), visible(render(graph, size, 0.3)))
    chunks = (tmp_path / "a.png").read_bytes().split(b"IDAT")
    stream = b"".join(chunk[: int.from_bytes(before[-4:])] for before, chunk in pairwise(chunks))
    assert len(zlib.decompress(stream)) == size[1] * (1 + 4 * size[0])  # Pillow does not read the checksum.


@pytest.mark.parametrize("size", [(16384, 3), (3, 16384)])
def test_a_side_can_be_as_long_as_the_limit(size, tmp_path):
    render_file(showing("it: {type: uv}"), tmp_path / "a.png", size=size)
    pixels = read_picture(tmp_path / "a.png")
    ramp = pixels[0, :, 0] if size[0] > 3 else pixels[::-1, 0, 1]
    assert difference(ramp, (np.arange(16384) + 0.5) / 16384 * 255) < 0.51


def test_a_background_goes_under_what_is_transparent(tmp_path):
    graph = orbiting(HIDDEN_GREEN)
    render_file(graph, tmp_path / "a.png", background="#102080")
    pixels = read_picture(tmp_path / "a.png")
    assert difference(pixels[..., :3], over(render(graph), (16, 32, 128))) <= 1 and pixels[..., 3].min() == 255


def test_a_frame_is_the_same_bytes_whichever_range_made_it(tmp_path, monkeypatch):
    graph = orbiting(loop=1.03)
    render_file(graph, tmp_path / "all_###.png", fps=10)
    monkeypatch.setattr(offscreen, "_STROKE_SECONDS", 0)  # As on a much slower machine.
    render_file(graph, tmp_path / "part_###.png", fps=10, frames=range(7, 12))
    assert sorted(file.name for file in tmp_path.glob("all*")) == [f"all_00{n}.png" for n in range(10)]
    assert sorted(file.stem[-2:] for file in tmp_path.glob("part*")) == ["07", "08", "09", "10", "11"]
    for n in (7, 8, 9):
        assert (tmp_path / f"all_00{n}.png").read_bytes() == (tmp_path / f"part_00{n}.png").read_bytes()
    assert difference(read_picture(tmp_path / "all_007.png"), render(graph, time=0.721)) <= 1
    assert difference(read_picture(tmp_path / "part_010.png"), read_picture(tmp_path / "all_000.png")) <= 1


@given(st.floats(0.02, 30), st.floats(0.5, 50))
def test_any_loop_closes_and_its_gif_delays_add_up(loop, fps):
    timing = plan(showing("it: {type: uv}"), "a.gif", duration=loop, fps=fps).timing
    count = len(timing.frames)
    delays = [timing.delay(index, 100) for index in range(count)]
    assert timing.seconds(count) == pytest.approx(loop) and abs(count - loop * fps) <= 1
    assert abs(sum(delays) - 100 * loop) <= 0.5001 and min(delays) >= 2 and max(delays) - min(delays) <= 1


def test_a_graph_with_no_loop_keeps_the_exact_rate():
    timing = plan(showing("it: {type: uv}"), "a.mp4", fps=29.97).timing
    assert len(timing.frames) == 120 and timing.seconds(2997) == pytest.approx(100)


@pytest.mark.parametrize("background", ["#203040", HIDDEN_GREEN])
def test_a_gif_shows_each_frame_in_two_decoders(background, tmp_path):
    graph = orbiting(background)
    render_file(graph, tmp_path / "a.gif", fps=30, size=(200, 120))
    frames, delays, loops = read_animation(tmp_path / "a.gif")
    assert loops == 0 and sum(delays) == 1000 and set(delays) == {30, 40}
    expected = drawn(graph, np.arange(30) / 30, (200, 120))
    is_solid = expected[..., 3] >= 128
    for decoded in (frames, read_video(tmp_path / "a.gif")):
        assert np.array_equal(decoded[..., 3] == 255, is_solid)
        errors = np.abs(decoded.astype(int) - expected)[is_solid][:, :3]
        assert errors.mean() < 0.4 and errors.max() < 32


def test_in_a_gif_flat_colours_are_exact_and_what_holds_still_does_not_flicker(tmp_path):
    graph = showing(
        """
        path: {type: orbit, values: {reach: [0.8, 0.5], speed: 1}}
        ball: {type: circle, values: {radius: 0.4, color: "#fd67b3"}, wires: {center: path}}
        ramp: {type: uv}
        it: {type: fill, wires: {shape: ball, background: ramp}}
        """
    )
    render_file(graph, tmp_path / "a.gif", size=(200, 120), fps=10, duration=1)
    frames, expected = read_animation(tmp_path / "a.gif")[0], drawn(graph, TENTHS, (200, 120))
    is_still, is_flat = (expected[1:] == expected[:-1]).all(-1), (expected == (0xFD, 0x67, 0xB3, 255)).all(-1)
    assert is_still.mean() > 0.5 and np.array_equal(frames[1:][is_still], frames[:-1][is_still])
    assert is_flat.any() and np.array_equal(frames[is_flat], expected[is_flat])
    errors = (frames[0] - expected[0].astype(float))[..., :2]
    assert np.abs(errors.reshape(30, 4, 50, 4, 2).mean((1, 3))).mean() < 0.5 * np.abs(errors).mean()  # It dithers.


@pytest.mark.parametrize("size", [(15, 17), (16, 16), (64, 64)])
def test_a_gif_takes_any_number_of_equally_common_colours(size, tmp_path):
    graph = showing("it: {type: uv}")
    render_file(graph, tmp_path / "a.gif", size=size, duration=0.1)
    assert difference(read_animation(tmp_path / "a.gif")[0], render(graph, size)) <= (0 if size == (15, 17) else 32)


def test_a_gif_is_the_same_however_its_colours_are_counted_and_its_rows_are_banded(tmp_path, monkeypatch):
    graph, options = showing("it: {type: uv}"), {"size": (100, 70), "duration": 0.2}
    render_file(graph, tmp_path / "a.gif", **options)
    monkeypatch.setattr("shadergraph.recording.palette._LEAST_ROOM", 0)
    monkeypatch.setattr("shadergraph.recording.palette._BAND_PIXELS", 1)
    render_file(graph, tmp_path / "b.gif", **options)
    assert (tmp_path / "a.gif").read_bytes() == (tmp_path / "b.gif").read_bytes()


def test_a_flash_of_one_frame_gets_its_colour_in_a_gif(tmp_path):
    graph = showing(
        """
        t: {type: time}
        since: {type: subtract, values: {b: 0.7}, wires: {a: t}}
        gap: {type: abs, wires: {x: since}}
        flash: {type: smoothstep, values: {low: 0.02, high: 0.01}, wires: {x: gap}}
        ramp: {type: uv}
        it: {type: mix, values: {b: "#4080ff"}, wires: {a: ramp, t: flash}}
        """
    )
    render_file(graph, tmp_path / "a.gif", size=(200, 120), fps=20, duration=1)
    assert difference(read_animation(tmp_path / "a.gif")[0][14], (0x40, 0x80, 0xFF, 255)) == 0


@pytest.mark.parametrize("suffix", ["gif", "webp"])
@pytest.mark.parametrize("color", ["#00000000", "#336699"])
def test_a_blank_that_never_changes_still_lasts_its_length(suffix, color, tmp_path):
    graph = showing(f'it: {{type: parameter, values: {{value: "{color}"}}}}')
    render_file(graph, tmp_path / f"a.{suffix}", size=(5, 3), duration=0.2)
    frames, delays, _ = read_animation(tmp_path / f"a.{suffix}")
    assert sum(delays) == 200 and difference(over(frames, 255), over(render(graph, (5, 3)), 255)) <= 3


@pytest.mark.parametrize("background", ["#203040", HIDDEN_GREEN])
@pytest.mark.parametrize(("quality", "tolerance"), [(100, 0), (None, 2.5)])
def test_a_webp_keeps_its_colours_and_its_soft_alpha(background, quality, tolerance, tmp_path):
    graph = orbiting(background)
    render_file(graph, tmp_path / "a.webp", fps=12, size=(161, 99), quality=quality)
    frames, delays, loops = read_animation(tmp_path / "a.webp")
    expected = drawn(graph, np.arange(12) / 12, (161, 99))
    assert loops == 0 and sum(delays) == 1000 and set(delays) == {83, 84}
    assert np.array_equal(frames[..., 3], expected[..., 3])
    assert np.abs(over(frames, 0) - over(expected, 0)).mean() <= tolerance


def test_an_mp4_is_tagged_to_play_anywhere(tmp_path):
    render_file(orbiting(), tmp_path / "a.mp4", fps=29.97, quality=100)
    with av.open(str(tmp_path / "a.mp4")) as container:
        stream = container.streams.video[0]
        codec = stream.codec_context
        assert (codec.name, codec.profile, codec.pix_fmt) == ("h264", "High", "yuv420p")
        assert (codec.colorspace, codec.color_primaries, codec.color_trc, codec.color_range) == (1, 1, 13, 1)
        assert stream.frames == 30 and float(stream.average_rate) == pytest.approx(29.97)
    content = (tmp_path / "a.mp4").read_bytes()
    assert content.index(b"moov") < content.index(b"mdat")


def test_an_mp4_holds_the_numbers_that_its_tags_promise(tmp_path):
    render_file(
        showing('it: {type: parameter, values: {value: "#ff0000"}}'), tmp_path / "a.mp4", size=SIZE, duration=0.1
    )
    luma, blue, red = np.split(read_video(tmp_path / "a.mp4", "yuv420p")[0], [64, 80])
    assert difference(luma, 16 + 219 * 0.2126) <= 1 and difference(red, 240) <= 1
    assert difference(blue, 128 - 224 * 0.2126 / 1.8556) <= 1


@pytest.mark.parametrize(("background", "color"), [(None, 0), ("#ffffff", 255)])
def test_an_mp4_of_odd_sides_shows_its_frames_over_the_background(background, color, tmp_path):
    graph = orbiting(HIDDEN_GREEN)
    render_file(graph, tmp_path / "a.mp4", fps=10, size=(161, 99), background=background)
    frames = read_video(tmp_path / "a.mp4")[..., :3]
    assert frames.shape == (10, 100, 162, 3) and difference(frames[:, -1, -1], color) <= 3
    assert np.abs(frames[:, :99, :161] - over(drawn(graph, TENTHS, (161, 99)), color)).mean() < 2.5


@pytest.mark.parametrize(("options", "size"), [({}, (288, 256)), ({"columns": 4, "padding": 3}, (393, 198))])
def test_a_sheet_holds_each_frame_where_its_json_says(options, size, tmp_path, monkeypatch):
    monkeypatch.setattr(bands, "BAND_PIXELS", 9000)
    graph = orbiting(HIDDEN_GREEN)
    render_file(graph, tmp_path / "moon.png", format="sheet", fps=10, **options)
    data = json.loads((tmp_path / "moon.json").read_text())
    sheet = read_picture(tmp_path / data["meta"]["image"]).copy()
    assert Image.fromarray(sheet).size == size == (data["meta"]["size"]["w"], data["meta"]["size"]["h"])
    assert data["meta"]["frameTags"] == [{"name": "moon", "from": 0, "to": 9, "direction": "forward"}]
    assert list(data["frames"]) == data["animations"]["moon"] == list("0123456789")
    for entry, expected in zip(data["frames"].values(), drawn(graph, TENTHS), strict=True):
        x, y, width, height = (entry["frame"][key] for key in "xywh")
        assert (
            np.array_equal(visible(sheet[y : y + height, x : x + width]), visible(expected))
            and entry["duration"] == 100
        )
        sheet[y : y + height, x : x + width] = 0
    assert not sheet[..., 3].any()


def test_the_manuals_example_runs(tmp_path, monkeypatch):
    [example] = re.findall(
        "```python\n(.*?)```", (Path(__file__).parents[2] / "docs/pictures.md").read_text("utf-8"), re.S
    )
    monkeypatch.chdir(tmp_path)
    save(orbiting(), "blob.yaml")
    exec(example)
    assert {"blob.webp", "frame_30.png", "frame_31.png", "sheet.json"} < {path.name for path in tmp_path.iterdir()}
