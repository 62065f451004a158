"""The editor carries on through its own faults, floating panels, many compiles and large files."""

import gc
import threading

import pytest
from artist import LEFT, Button, files, middle_of, wait_until
from endurance import REWIRED, gl_objects, recompile
from exporting import ExportingShader
from pictures import at
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

import shadergraph
from shadergraph.authoring.draft import Draft
from shadergraph.document import images, models, readings
from shadergraph.document.reading import from_text
from shadergraph.drawing import programs
from shadergraph.editor.canvas import node_item
from shadergraph.editor.keeping.faults import carrying_on, log_file
from shadergraph.editor.preview import panel
from shadergraph.editor.shaders import dialog
from shadergraph.editor.workspace import Workspace
from shadergraph.targets.live import LiveShader

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


def fail(*_):
    raise RuntimeError("<b>Out of blobs")


def in_a_thread(artist):
    (thread := threading.Thread(target=fail)).start()
    thread.join()


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize(
    ("owner", "name", "cause"),
    [
        (Workspace, "undo", lambda artist: artist.keys("Ctrl+Z")),
        (node_item, "paint_text", lambda artist: artist.keys("Ctrl+A")),
        (LiveShader, "_print", lambda artist: artist.drag(artist.output("a"), artist.input("paint", "shape"))),
        (Workspace, "cancel", lambda artist: artist.keys("Home")),
        (Draft, "with_graph", lambda artist: artist.keys("M")),
        (Workspace, "redo", in_a_thread),
    ],
)
def test_a_fault_is_logged_once_and_shown_and_the_graph_can_be_saved(
    artist, owner, name, cause, catching_faults, monkeypatch, tmp_path
):
    catching_faults(artist)
    artist.add("time", 500, 300)
    monkeypatch.setattr(owner, name, fail)
    # If Qt paints during a simulated key, PySide raises the fault here. The event loop would hand it to the hook.
    with carrying_on():
        cause(artist)
    wait_until(lambda: "RuntimeError: <b>Out of blobs" in artist.news)
    artist.settle()
    assert log_file().read_text().count("in fail\n") == 1
    assert "time" in shadergraph.load(artist.window.filing.autosave.stash.file).main.nodes
    artist.answering(tmp_path / "kept.yaml")
    with carrying_on():
        artist.keys("Ctrl+S")
    assert shadergraph.load(tmp_path / "kept.yaml") == artist.graph and not artist.window.isWindowModified()


@pytest.mark.qt_no_exception_capture
def test_a_fault_in_an_export_leaves_its_dialog_usable(artist, catching_faults, monkeypatch, tmp_path):
    catching_faults(artist)
    exporting = ExportingShader(artist)
    monkeypatch.setattr(dialog, "pack", fail)
    exporting.save(tmp_path / "blob.frag")
    assert "Out of blobs" in exporting.dialog.status.text() and exporting.dialog.isEnabled()
    exporting.close()


@pytest.mark.qt_no_exception_capture
def test_after_a_fault_in_opening_a_graph_save_does_not_write_over_it(artist, catching_faults, monkeypatch, tmp_path):
    catching_faults(artist)
    shadergraph.save(artist.graph, tmp_path / "other.yaml")
    monkeypatch.setattr(Draft, "of", fail)
    said = artist.answering(Button.Ok)
    artist.window.filing.open(tmp_path / "other.yaml")
    assert "was not opened" in said[0] and artist.window.filing.file is None


def on_screen(point):
    return QApplication.primaryScreen().grabWindow(0, *point.toTuple(), 1, 1).toImage().pixelColor(0, 0).getRgb()


@pytest.mark.qt_log_ignore("Reparenting .* before destroying", extend=True)
@pytest.mark.parametrize("is_native", [True, False])
def test_the_preview_shows_and_takes_drags_and_files_as_it_floats_and_docks(is_native, request, monkeypatch, tmp_path):
    if not is_native:  # As everywhere but under X11.
        monkeypatch.setattr(panel, "OwnWindow", lambda _: None)
    artist = request.getfixturevalue("artist")
    artist.surface.setFixedSize(400, 300)  # A change of size would hide Qt's fault.
    dock = artist.window.docks.by_name["Preview"]
    for floats in (True, False, True, False):
        QTest.mouseClick(dock.findChild(QAbstractButton, "qt_dockwidget_floatbutton"), LEFT)
        assert dock.isFloating() == floats and QTest.qWaitForWindowExposed(dock.window())
        wait_until(lambda: on_screen(artist.in_picture(-0.6, 0.1)) == RED, 10)
        artist.drag(artist.in_picture(-0.5, 0), artist.in_picture(-0.5, 0.6))
        assert at(artist.pixels(), -0.5, 0.6) == RED
        Image.new("RGBA", (2, 2), BLUE).save(tmp_path / "blue.png")
        artist.drop(files(tmp_path / "blue.png"), artist.in_picture(-0.5, -0.6))
        assert at(artist.pixels(), -0.5, -0.6) == BLUE
        artist.workspace.undo()
        artist.workspace.undo()


def test_recompiles_leave_the_gl_objects_and_the_shaders_in_memory_flat(open_editor, monkeypatch):
    def census():
        gc.collect()
        return gl_objects(artist.window), sum(type(each) is LiveShader for each in gc.get_objects())

    monkeypatch.setattr(programs, "KEPT_PROGRAMS", 3)
    artist = open_editor(from_text(REWIRED))
    assert recompile(artist.window, range(1, 8)) == 2
    before = census()
    assert recompile(artist.window, range(8, 20)) == 4
    assert census() == before and all(before[0][kind] for kind in ("Program", "Buffer", "Texture"))


@pytest.fixture
def impatient(open_editor, monkeypatch):
    """An editor that waits for no file, as the command's does."""
    monkeypatch.setattr(readings.this_thread, "put_off", None)
    artist = open_editor("out: {type: output}")
    artist.window.loader.take_over()
    return artist


@pytest.mark.parametrize(("name", "module", "reader"), [("a.png", images, "_decoded"), ("a.obj", models, "_read")])
def test_the_window_takes_edits_while_a_file_is_read_once(impatient, name, module, reader, monkeypatch, tmp_path):
    artist, may_finish, read, threads = impatient, threading.Event(), getattr(module, reader), []

    def slowly(path, needs):
        if path.name == name:
            threads.append(threading.current_thread())
            assert may_finish.wait(30)
        return read(path, needs)

    monkeypatch.setattr(module, reader, slowly)
    Image.new("RGBA", (2, 2), RED).save(tmp_path / "a.png")
    (tmp_path / "a.obj").write_text("v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 2 3\n")
    before = artist.pixels()
    artist.drop(files(tmp_path / name), middle_of(artist.surface), settles=False)
    wait_until(lambda: threads and artist.window.reading.text() == f"Reading {name}…")
    place = artist.sheet.layout["a"]
    artist.drag(artist.on_node("a"), artist.on_node("a") + QPoint(0, -50))
    assert artist.sheet.layout["a"] != place and not artist.workspace.problems
    may_finish.set()
    assert at(artist.pixels(), 0, 0) != at(before, 0, 0) and not artist.workspace.draft.analysis.is_stale
    assert len(threads) == 1 and threading.main_thread() not in threads and not artist.window.reading.text()
    shown, edited = artist.window.preview.shaders.current.analysis, artist.workspace.draft.analysis
    assert (shown.bitmaps, shown.models) == (edited.bitmaps, edited.models)


def test_any_analysis_that_has_a_stand_in_for_an_image_is_stale(monkeypatch, tmp_path):
    Image.new("RGBA", (2, 2), RED).save(tmp_path / "a.png")
    (tmp_path / "a.yaml").write_text("shadergraph: 1\nnodes: {a: {type: image, values: {file: a.png}}}")
    graph = shadergraph.load(tmp_path / "a.yaml")
    monkeypatch.setattr(readings.this_thread, "put_off", lambda *_: None)
    assert Draft.of(graph).analysis.is_stale
    monkeypatch.setattr(readings.this_thread, "put_off", None)
    assert not Draft.of(graph).analysis.is_stale


def test_any_number_of_files_arrive_and_a_broken_one_is_a_problem_until_it_is_mended(impatient, tmp_path):
    paths = [tmp_path / f"{number}.png" for number in range(20)]
    for path in paths:
        Image.new("RGBA", (2, 2), RED).save(path)
    paths[0].write_text("not yet painted")
    impatient.drop(files(*paths), middle_of(impatient.canvas))
    [problem] = impatient.workspace.problems
    assert "0.png is not a PNG" in problem.cause and not impatient.workspace.draft.analysis.is_stale
    Image.new("RGBA", (2, 2), RED).save(paths[0])
    wait_until(lambda: [each.size for each in impatient.workspace.draft.analysis.bitmaps.values()] == [(2, 2)] * 20)
