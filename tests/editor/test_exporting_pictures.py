import numpy as np
import pytest
from artist import wait_until
from exporting import Exporting
from films import HIDDEN_GREEN, orbiting, read_animation, read_picture, visible
from pictures import showing
from PySide6.QtWidgets import QMessageBox

import shadergraph


def test_a_png_is_the_previews_moment(open_editor, tmp_path):
    artist = open_editor(orbiting(HIDDEN_GREEN))
    artist.window.preview.clock.seek(0.25)
    exporting = Exporting(artist)
    assert exporting.dialog.proof.image.size().toTuple() == (96, 64) and not artist.named(exporting.dialog, "Length")
    exporting.export(tmp_path / "moon")
    exporting.wait_until_closed()
    expected = shadergraph.render(artist.graph, time=0.25)
    assert np.array_equal(visible(read_picture(tmp_path / "moon.png")), visible(expected))


def test_an_animation_takes_the_choices_and_they_are_remembered(open_editor, tmp_path):
    artist = open_editor(orbiting(HIDDEN_GREEN))
    artist.window.preview.clock.set_playing(True)
    exporting = Exporting(artist, "gif", Size="50x40", Frame_rate="12,5", Length="0.4", Background="white")
    exporting.export(tmp_path / "moon.gif")
    exporting.wait_until_closed()
    frames, delays, _ = read_animation(tmp_path / "moon.gif")
    assert frames.shape == (5, 40, 50, 4) and delays == [80] * 5 and frames[:, 0, 0].min() == 255
    assert artist.window.preview.clock.is_playing
    artist.window.preview.clock.set_playing(False)

    again = Exporting(artist)
    assert again.dialog.status.text() == "5 frames in 0.4 s, at 50 × 40"
    again.escape()
    artist.window.filing.show(orbiting(loop=2))
    other = Exporting(artist)
    assert other.dialog.status.text() == "25 frames in 2 s, at 96 × 64"
    other.escape()


def test_a_huge_picture_shows_its_progress_and_can_be_cancelled(open_editor, tmp_path):
    (folder := tmp_path / "out").mkdir()
    (folder / "old.png").write_text("precious")
    exporting = Exporting(open_editor(orbiting()), Size="16384x16384")
    exporting.export(folder / "new.png")
    wait_until(lambda: exporting.dialog.bar.value() > 0)
    exporting.escape()
    wait_until(lambda: "Stopped" in exporting.dialog.status.text())
    assert [file.name for file in folder.iterdir()] == ["old.png"] and exporting.part("Export…").isEnabled()
    exporting.escape()
    exporting.wait_until_closed()


def test_it_asks_before_replacing_files_that_were_not_named(open_editor, tmp_path):
    (tmp_path / "moon_0001.png").write_text("precious")
    exporting = Exporting(open_editor(orbiting()), "frames", Only_frames="0-2")
    [question] = exporting.export(tmp_path / "moon.png", QMessageBox.StandardButton.Cancel)
    assert "moon_0001.png" in question and (tmp_path / "moon_0001.png").read_text() == "precious"
    exporting.export(tmp_path / "moon.png", QMessageBox.StandardButton.Yes)
    exporting.wait_until_closed()
    assert [read_picture(file).shape for file in tmp_path.glob("moon*")] == [(64, 96, 4)] * 3


@pytest.mark.parametrize(
    ("graph", "format", "fields", "cause"),
    [
        (orbiting(), "sheet", {"Size": "4096x4096"}, "at most 16384"),
        (orbiting(), "gif", {"Length": "long"}, "Length: 'long' is not a number"),
        (showing("it: {type: cirkle}"), "png", {}, "Did you mean 'circle'?"),
    ],
)
def test_what_cannot_be_exported_is_said_before_a_file_is_chosen(graph, format, fields, cause, open_editor):
    exporting = Exporting(open_editor(graph), format, **fields)
    assert cause in exporting.dialog.status.text() and not exporting.part("Export…").isEnabled()
    exporting.escape()
