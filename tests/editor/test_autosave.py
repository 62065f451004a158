"""Unsaved work outlives a crash."""

import threading

import pytest
from artist import Button, files, wait_until
from disks import room_for
from endurance import edit_in, kill, text_after
from PIL import Image
from specimens import DISC

import shadergraph
from shadergraph.document.writing import to_text
from shadergraph.editor.keeping import autosave
from shadergraph.files import user_folder


def stashes():
    return sorted(user_folder().glob("unsaved/*/graph.yaml"))


def autosaved(artist):
    """Lets the wait after an edit run out at once."""
    timer = artist.window.filing.autosave.soon
    assert timer.isActive()
    timer.start(0)
    wait_until(lambda: not timer.isActive())
    timer.setInterval(60_000)
    artist.settle()


def crash(artist):
    """All that a killed editor leaves, with no wait for another process to start."""
    autosaved(artist)
    artist.window.filing.autosave.stash.release()
    artist.workspace.mark_saved()
    artist.window.close()


@pytest.fixture
def file(tmp_path):
    (tmp_path / "disc.yaml").write_text(DISC)
    return tmp_path / "disc.yaml"


@pytest.mark.parametrize("delay", [0, 0.004])
def test_an_editor_that_is_killed_as_it_saves_leaves_the_file_whole(file, delay):
    last = kill(file, saves=True, delay=delay)
    assert file.read_text() in (text_after(last - 1), text_after(last))


def test_an_editor_that_is_killed_as_it_autosaves_leaves_work_that_the_next_offers_back(open_editor, file):
    last = kill(file, saves=False, delay=0, autosave_interval=100)
    assert file.read_text() == text_after(0)
    artist = open_editor()
    assert "unsaved work on disc.yaml" in artist.news
    artist.reply("Restore")
    artist.keys("Ctrl+S")
    artist.settle()
    assert edit_in(file.read_text(), last) > 0 and not artist.news
    assert not [*user_folder().glob("unsaved/*")]


def type_a_note(artist):
    artist.keys("Shift+N")
    autosaved(artist)
    artist.type("half a thought", then=None)
    return lambda graph: [note.text for note in graph.main.notes.values()] == ["half a thought"]


def type_a_name(artist):
    artist.double_click(artist.on_node("a"))
    artist.type("nose", then=None)
    return lambda graph: [*map(str, graph.main.nodes["blob"].wires["shapes"])] == ["nose", "b"]


def type_a_name_in_the_inspector(artist):
    artist.click(artist.on_node("a"))
    artist.click(*artist.named(artist.window.panels.inspector, "Name"))
    artist.keys("Ctrl+A")
    artist.type("nose", then=None)
    return lambda graph: "nose" in graph.main.nodes


def type_a_number(artist):
    artist.click(artist.value("a", "radius"))
    artist.type("0.125", then=None)
    return lambda graph: graph.main.nodes["a"].values["radius"] == 0.125


def type_code(artist):
    artist.add("code", 500, 300)
    artist.window.panels.code_pane._pause.setInterval(60_000)
    artist.keys("E", "Ctrl+A")
    artist.type("sin(p.x", then=None)
    return lambda graph: graph.main.nodes["code"].values["code"].text == "sin(p.x"


@pytest.mark.parametrize("typing", [type_a_note, type_a_name, type_a_name_in_the_inspector, type_a_number, type_code])
def test_text_that_is_still_being_typed_is_kept(artist, typing):
    artist.window.filing.autosave.soon.setInterval(60_000)
    has_the_text = typing(artist)
    autosaved(artist)
    kept = [*map(shadergraph.load, stashes())]
    artist.window.settle()
    assert has_the_text(*kept)


def test_typing_that_is_called_off_is_not_kept(artist):
    type_a_name(artist)
    autosaved(artist)
    artist.keys("Escape")
    artist.settle()
    assert not stashes() and not artist.window.isWindowModified()


def test_an_untitled_graph_comes_back_with_its_image_and_survives_a_second_crash(artist, open_editor, tmp_path):
    Image.new("RGB", (2, 2)).save(tmp_path / "photo.png")
    artist.drop(files(tmp_path / "photo.png"), artist.on_canvas(500, 300))
    crash(artist)
    for _ in range(2):
        again = open_editor()
        again.reply("Restore")
        assert again.graph == artist.graph and not again.workspace.problems and len(stashes()) == 1
        assert again.window.isWindowModified() and again.window.filing.file is None
        crash(again)


def test_two_editors_keep_their_own_work_and_only_one_offers_what_a_third_left(artist, open_editor):
    artist.add("time", 500, 300)
    autosaved(artist)
    other = open_editor("out: {type: output}")
    other.add("mouse", 0, 200)
    assert not other.news
    crash(other)
    first, second = open_editor(), open_editor()
    assert "untitled.yaml" in first.news and not first.named(first.window, "Next (1 more)") and not second.news
    assert {shadergraph.load(each) == artist.graph for each in stashes()} == {True, False}
    first.window.close()
    assert "untitled.yaml" in open_editor().news


def test_each_piece_of_work_is_offered_and_goes_only_when_the_artist_is_sure(artist, open_editor, file):
    named = open_editor(shadergraph.load(file))
    for each in (artist, named):
        each.focus()
        each.add("time", 500, 300)
        crash(each)
    again = open_editor()
    assert "disc.yaml" in again.news
    again.reply("Next (1 more)")
    again.reply("Discard…", Button.Cancel)
    assert "untitled.yaml" in again.news and len(stashes()) == 2
    again.reply("Discard…", Button.Discard)
    again.add("time", 0, 0)
    again.reply("Restore", Button.Cancel)
    assert [shadergraph.load(each) for each in stashes()].count(named.graph) == 1 and "disc.yaml" in again.news


def test_restored_work_does_not_replace_a_file_that_has_changed_since(open_editor, file):
    (artist := open_editor(shadergraph.load(file))).add("time", 500, 300)
    crash(artist)
    file.write_text(theirs := DISC.replace("0.41", "0.9"))
    (again := open_editor()).reply("Restore")
    again.look_at_files()
    assert again.graph == artist.graph and "changed on disk" in again.news
    again.answering(Button.Cancel)
    again.keys("Ctrl+S")
    assert file.read_text() == theirs


def test_work_that_reached_its_file_is_not_offered_and_damaged_work_is_not_deleted(open_editor, file):
    (artist := open_editor(shadergraph.load(file))).add("time", 500, 300)
    crash(artist)
    file.write_text(to_text(artist.graph))
    (damaged := user_folder() / "unsaved" / "old" / "graph.yaml").parent.mkdir()
    damaged.write_text("{")
    [said] = open_editor().reply("Restore", Button.Ok)
    assert str(damaged) in said and stashes() == [damaged]


def test_the_copy_goes_when_the_work_is_undone_or_let_go(artist):
    artist.add("time", 500, 300)
    for leave in ("Ctrl+Z", "Ctrl+Q"):
        autosaved(artist)
        assert len(stashes()) == 1
        artist.answering(Button.Discard) if leave == "Ctrl+Q" else None
        artist.keys(leave)
        wait_until(lambda: not [*user_folder().glob("unsaved/*")])
        artist.workspace.redo()


def test_editing_goes_on_during_a_slow_autosave_and_the_newest_graph_is_kept(artist, monkeypatch):
    is_writing, may_finish = threading.Event(), threading.Event()
    monkeypatch.setattr(autosave, "to_text", lambda graph: (is_writing.set(), may_finish.wait(30), to_text(graph))[2])
    artist.window.filing.autosave.soon.setInterval(0)
    artist.add("time", 500, 300)
    wait_until(is_writing.is_set)
    artist.add("mouse", 500, 400)
    assert "mouse" in artist.sheet.nodes and not stashes()
    may_finish.set()
    artist.settle()
    assert [*map(shadergraph.load, stashes())] == [artist.graph]


def test_a_failed_autosave_is_shown_and_keeps_the_one_before(artist):
    artist.add("time", 500, 300)
    autosaved(artist)
    before = artist.graph
    artist.add("mouse", 500, 400)
    with room_for(100):
        autosaved(artist)
    assert "Autosave failed" in artist.news and "File too large" in artist.news
    assert [*map(shadergraph.load, stashes())] == [before]
    artist.keys("Del")
    artist.add("uv", 500, 400)
    autosaved(artist)
    assert not artist.news
