"""Saves that fail, and files that other programs change."""

import os
import tempfile
from pathlib import Path

import pytest
from artist import Button, wait_until
from disks import bound_by_permissions, room_for
from pictures import at
from PySide6.QtCore import QPoint
from specimens import DISC

import shadergraph
from shadergraph.document import writing
from shadergraph.document.graph import Setting
from shadergraph.notation.literals import Text

THEIRS = DISC.replace("0.41", "0.9")


@pytest.fixture
def file():
    """Any user can reach it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        Path(folder, "disc.yaml").write_text(DISC)
        yield Path(folder, "disc.yaml")


@pytest.fixture
def artist(open_editor, file):
    return open_editor(shadergraph.load(file))


def edit(artist):
    artist.click(artist.value("disc", "radius"))
    artist.type("0.2")


def refusal_to_save(artist, file):
    said = artist.answering(Button.Ok)
    artist.keys("Ctrl+S")
    assert said[0].startswith("The graph was not saved.") and artist.window.isWindowModified()
    assert file.read_text() == DISC and [*file.parent.iterdir()] == [file]
    return said[0]


def test_a_save_on_a_full_disk_keeps_the_old_file_says_why_and_keeps_the_window_open(artist, file):
    edit(artist)
    artist.settle()
    with room_for(40):
        assert "File too large" in refusal_to_save(artist, file)
        artist.answering(Button.Save, Button.Ok)
        assert not artist.window.close()


def test_a_save_in_a_read_only_folder_keeps_the_old_file_and_says_why(artist, file, monkeypatch):
    def as_a_user(*arguments, write=writing.write_atomically):
        with bound_by_permissions():
            write(*arguments)

    edit(artist)
    artist.settle()
    monkeypatch.setattr(writing, "write_atomically", as_a_user)
    file.parent.chmod(0o555)
    assert "Permission denied" in refusal_to_save(artist, file)


def test_a_value_that_would_not_be_read_back_is_not_saved(artist, file):
    image = artist.add("image", 0, 300)
    artist.workspace.set_value(Setting(None, image, "file"), Text(os.fsdecode(b"caf\xe9.png")))
    assert "caf" in refusal_to_save(artist, file)


@pytest.mark.qt_no_exception_capture
def test_a_fault_in_writing_the_text_is_a_failed_save(artist, file, monkeypatch, catching_faults):
    catching_faults(artist)
    edit(artist)
    monkeypatch.setattr(writing, "to_text", lambda _: float(object()))
    assert "TypeError" in refusal_to_save(artist, file)


def test_saving_through_a_link_keeps_the_link_and_the_permissions(open_editor, file, tmp_path):
    file.chmod(0o640)
    (link := tmp_path / "link.yaml").symlink_to(file)
    edit(artist := open_editor(shadergraph.load(link)))
    artist.keys("Ctrl+S")
    artist.look_at_files()
    assert link.is_symlink() and "0.2" in file.read_text() and file.stat().st_mode & 0o777 == 0o640
    assert not artist.news and artist.workspace.history.undo_label == "Set radius"


def test_a_changed_file_reloads_as_one_undo_step(artist, file):
    outside = at(artist.pixels(), 0.7, 0)
    file.write_text(THEIRS)
    wait_until(lambda: artist.held("disc", "radius") == 0.9)
    assert at(artist.pixels(), 0.7, 0) != outside and not artist.window.isWindowModified() and not artist.news
    artist.keys("Ctrl+Z")
    artist.look_at_files()
    assert artist.held("disc", "radius") == 0.41 and artist.window.isWindowModified()


def test_a_slip_in_one_line_reloads_as_a_problem_and_undo_has_the_good_graph(artist, file):
    before = artist.graph
    file.write_text(DISC.replace("0.41}}", "0.41}"))
    wait_until(artist.window.preview.overlay.stale.isVisible)
    assert "never closed" in artist.canvas.sheet.nodes["disc"].face.problem
    artist.keys("Ctrl+Z", "Ctrl+S")
    assert shadergraph.load(file) == before


def test_a_comment_that_is_added_on_disk_survives_the_next_save(artist, file):
    file.write_text(f"# Mind the rim.\n{DISC}")
    artist.look_at_files()
    edit(artist)
    artist.keys("Ctrl+S")
    assert file.read_text().startswith("# Mind the rim.") and "0.2" in file.read_text()


def test_with_unsaved_edits_it_asks_and_either_answer_holds(artist, file):
    edit(artist)
    file.write_text(DISC)
    artist.look_at_files()
    assert not artist.news
    file.write_text(THEIRS)
    artist.look_at_files()
    assert "unsaved edits" in artist.news and artist.held("disc", "radius") == 0.2
    artist.reply("Reload")
    assert artist.held("disc", "radius") == 0.9 and not artist.window.isWindowModified()
    artist.keys("Ctrl+Z")
    file.write_text(THEIRS.replace("0.9", "0.75"))
    artist.look_at_files()
    artist.reply("Keep Mine")
    artist.keys("Ctrl+S")
    assert "0.2" in file.read_text() and not artist.news


def test_a_save_asks_about_a_change_that_it_has_not_seen_yet(artist, file):
    edit(artist)
    artist.window.panels.watch.stop()
    file.write_text(THEIRS)
    for answer, radius in ((Button.Cancel, "0.9"), (Button.Yes, "0.2")):
        said = artist.answering(answer)
        artist.keys("Ctrl+S")
        artist.focus()
        assert "Another program has changed it" in said[0] and radius in file.read_text()


def test_a_change_waits_for_a_drag_and_for_what_is_half_typed(artist, file):
    artist.press(artist.on_node("disc"))
    artist.glide(artist.on_node("disc") + QPoint(0, 40))
    file.write_text(THEIRS)
    artist.look_at_files()
    assert artist.workspace.is_trying_out and not artist.news
    artist.keys("Esc")
    artist.release()
    artist.window.panels.watch.stop()
    artist.click(artist.value("disc", "radius"))
    artist.type("0.2", then=None)
    artist.look_at_files()
    assert artist.held("disc", "radius") == 0.2 and "unsaved edits" in artist.news


@pytest.mark.parametrize("content", [None, "", DISC[:-20], f"<<<<<<< HEAD\n{DISC}=======\n{THEIRS}>>>>>>> theirs\n"])
def test_a_deleted_or_broken_file_loses_nothing_and_is_followed_once_it_is_mended(artist, file, content):
    before = artist.graph
    file.unlink() if content is None else file.write_text(content)
    artist.look_at_files()
    assert ("deleted" if content is None else "cannot be read") in artist.news
    assert artist.graph is before and artist.window.isWindowModified()
    if content is not None:
        artist.answering(Button.Cancel)
        artist.keys("Ctrl+S")
        assert file.read_text() == content
    file.write_text(THEIRS if content else DISC)
    artist.look_at_files()
    assert artist.held("disc", "radius") == (0.9 if content else 0.41)
    assert not artist.news and not artist.window.isWindowModified()


def test_save_writes_a_deleted_file_again(artist, file):
    file.unlink()
    artist.look_at_files()
    artist.keys("Ctrl+S")
    assert shadergraph.load(file) == artist.graph and not artist.news
