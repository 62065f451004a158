import os
import shutil
import threading

import pytest
from artist import LEFT, wait_until
from exporting import ExportingShader
from pictures import showing
from PIL import Image
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox
from specimens import DISC

import shadergraph
from shadergraph.editor.shaders import on_save
from shadergraph.editor.shaders.listings import Listings
from shadergraph.targets.export import Listing, generate
from shadergraph.targets.seals import sealed, unsealed

Button = QMessageBox.StandardButton
ON_SAVE, REMEMBERED = "Export whenever I save", "Remembered exports"
EXPORTS = "exports: {../game/disc.frag: {target: glsl330}}\n"
MESH = "ball: {type: sphere_mesh}\nout: {type: output, wires: {mesh: ball}}"


@pytest.fixture
def file(tmp_path):
    for folder in ("art", "game"):
        (tmp_path / folder).mkdir()
    (tmp_path / "art" / "disc.yaml").write_text(DISC + EXPORTS)
    return tmp_path / "art" / "disc.yaml"


@pytest.fixture
def shader(tmp_path):
    return tmp_path / "game" / "disc.frag"


@pytest.fixture
def agreed(open_editor, file, shader):
    """An artist who has switched on exporting on save."""
    dialog = ExportingShader(artist := open_editor(shadergraph.load(file)))
    [question] = dialog.press(ON_SAVE, answer=Button.Yes)
    assert str(shader) in question
    dialog.close()
    return artist


def written(file):
    return unsealed(file.read_bytes()).decode()


def set_radius(artist, radius):
    artist.click(artist.value("disc", "radius"))
    artist.type(radius)


def save(artist):
    artist.keys("Ctrl+S")
    artist.settle()
    assert not artist.window.isWindowModified()


def test_each_file_is_shown_and_copied_and_none_is_replaced_unasked(open_editor, tmp_path):
    dialog = ExportingShader(artist := open_editor(MESH))
    tabs, files = dialog.dialog.listings.tabs, generate(artist.graph).files
    assert (
        dialog.code == files[".frag"].text
        and dialog.dialog.files.text() == "It writes untitled.frag and untitled.vert."
    )
    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(1).center())
    dialog.press("Copy")
    assert QApplication.clipboard().text() == dialog.code == files[".vert"].text

    (mine := tmp_path / "main.vert").write_text("mine")
    [question] = dialog.save(tmp_path / "main", Button.Cancel)
    assert "main.vert  (edited, or not written by shadergraph)" in question
    assert mine.read_text() == "mine" and not (tmp_path / "main.frag").exists() and not artist.graph.exports
    dialog.save(tmp_path / "main", Button.No)
    assert mine.read_text() == "mine" and written(tmp_path / "main.frag") == files[".frag"].text
    dialog.press("Export Again", answer=Button.Yes)
    assert written(mine) == files[".vert"].text and not dialog.part(ON_SAVE).isEnabled()

    dialog.close()
    artist.answering(tmp_path / "ball")
    save(artist)
    assert [*shadergraph.load(tmp_path / "ball.yaml").exports] == ["main.frag"]


def test_a_refusal_names_the_node_and_the_targets_that_can(open_editor):
    dialog = ExportingShader(artist := open_editor(MESH), "glsl_function")
    refusal = dialog.dialog.refusal.text()
    assert refusal.startswith("Node 'ball'") and "These targets can: glsl330" in refusal
    assert not dialog.part("Save…").isEnabled() and not dialog.part("Copy").isEnabled()
    dialog.press("Show the Node")
    assert artist.selected == {"ball"} and QApplication.activeModalWidget() is None


def test_images_are_listed_and_the_panels_follow_the_target(open_editor, tmp_path):
    Image.new("RGB", (2, 2)).save(tmp_path / "photo.png")
    nodes = f"sprite_uv: {{type: parameter}}\nit: {{type: image, values: {{file: '{tmp_path / 'photo.png'}'}}}}"
    artist = open_editor(showing(nodes))
    artist.keys("Ctrl+4")
    wait_until(artist.window.panels.parameters.widget)

    def renamings():
        return [
            each.text()
            for each in artist.window.panels.parameters.widget().findChildren(QLabel)
            if "called" in each.text()
        ]

    assert renamings() == []
    dialog = ExportingShader(artist, "glsl_function")
    assert dialog.dialog.files.text() == "It writes untitled.glsl and untitled_it.png."
    dialog.close()
    assert len(renamings()) == 1 and renamings()[0].startswith("In GLSL function it is called sprite_uv_")
    artist.keys("Ctrl+5")
    wait_until(lambda: artist.window.panels.code.text.toPlainText() == generate(artist.graph, "glsl_function").text)


def test_a_file_is_highlighted_in_its_own_language(qapp):
    listings = Listings()
    for name, spans in (("a.lua", [9]), ("a.frag", [2])):
        listings.list({name: Listing("-- a note", {})})
        qapp.processEvents()
        assert [each.length for each in listings.text.document().firstBlock().layout().formats()] == spans


def test_a_long_file_is_highlighted_where_it_is_scrolled_to(qtbot):
    qtbot.addWidget(listings := Listings())
    listings.show()
    listings.list({"a.frag": Listing("\n".join(["float a = 1.0;"] * 2000), {})})
    last = listings.text.document().lastBlock()
    assert not last.layout().formats()
    listings.text.verticalScrollBar().setValue(2000)
    wait_until(last.layout().formats, seconds=5)


def test_a_graph_writes_nothing_until_the_artist_agrees(open_editor, file, shader):
    save(artist := open_editor(shadergraph.load(file)))
    dialog = ExportingShader(artist)
    dialog.press(ON_SAVE, answer=Button.Cancel)
    assert not dialog.part(ON_SAVE).isChecked()
    dialog.close()
    save(artist)
    assert not shader.exists() and not artist.refusals
    dialog = ExportingShader(artist)
    assert dialog.press("Export Again") == [] and "0.41" in shader.read_text()
    dialog.close()


def test_saving_exports_what_changed_to_each_remembered_target(agreed, file, shader):
    dialog = ExportingShader(agreed, "glsl_function")
    dialog.save(function := shader.with_suffix(".glsl"))
    dialog.close()
    set_radius(agreed, "0.77")
    save(agreed)
    assert "0.77" in shader.read_text() and "0.77" in function.read_text()
    os.utime(shader, (1, 1))
    save(agreed)
    assert shader.stat().st_mtime == 1

    dialog = ExportingShader(agreed)
    dialog.click_row(REMEMBERED, 0)
    assert dialog.code == written(shader)
    dialog.press("Forget")
    dialog.close()
    set_radius(agreed, "0.88")
    save(agreed)
    assert "0.77" in shader.read_text() and "0.88" in function.read_text()
    assert [*shadergraph.load(file).exports] == ["../game/disc.glsl"]

    dialog = ExportingShader(agreed)
    dialog.press(ON_SAVE)
    dialog.close()
    set_radius(agreed, "0.99")
    save(agreed)
    assert "0.88" in function.read_text()


def test_consent_lasts_but_not_for_a_copy_other_exports_or_another_place(agreed, open_editor, file, shader, tmp_path):
    artist = open_editor(shadergraph.load(file))

    def exported_by_saving(graph_file):
        artist.window.filing.open(graph_file)
        save(artist)
        return [each.unlink() or each for each in tmp_path.glob("*/*.frag") if each.exists()]

    assert exported_by_saving(file) == [shader]
    assert exported_by_saving(shutil.copy(file, file.with_name("copy.yaml"))) == []
    for old, new in (
        ("disc.frag", "other.frag"),
        ("glsl330", "glsl_function"),
        ("}}", "}, b.frag: {target: glsl330}}"),
    ):
        file.write_text(DISC + EXPORTS.replace(old, new))
        assert exported_by_saving(file) == [] and "agreed to" in artist.refusals.pop()
    file.write_text(DISC + EXPORTS)
    shader.parent.rename(tmp_path / "elsewhere")
    shader.parent.symlink_to(tmp_path / "elsewhere")
    assert exported_by_saving(file) == [] and "agreed to" in artist.refusals.pop()


def test_a_slow_or_failed_export_neither_delays_nor_fails_the_save(agreed, file, shader, monkeypatch):
    released, pack = threading.Event(), on_save.pack
    monkeypatch.setattr(on_save, "pack", lambda *arguments: released.wait(30) and pack(*arguments))
    shader.write_text("mine")
    set_radius(agreed, "0.77")
    agreed.keys("Ctrl+S")
    assert "0.77" in file.read_text() and not agreed.refusals
    released.set()
    agreed.settle()
    assert "Saved, but disc.frag was not exported" in agreed.refusals[0] and shader.read_text() == "mine"


def test_saving_leaves_the_artists_own_companion_and_any_link_alone(agreed, file, shader, tmp_path):
    file.write_text(f"shadergraph: 1\nnodes: {{{MESH.replace(chr(10), ', ')}}}\n{EXPORTS}")
    agreed.window.filing.open(file)
    (mine := shader.with_suffix(".vert")).write_text("mine")
    save(agreed)
    assert shader.exists() and mine.read_text() == "mine"
    assert "left your own disc.vert" in agreed.window.statusBar().currentMessage()
    (other := tmp_path / "other.vert").write_bytes(exported := sealed(b"// Made with shadergraph"))
    mine.unlink()
    mine.symlink_to(other)
    save(agreed)
    assert other.read_bytes() == exported


def test_saving_keeps_an_exported_shader_that_was_edited_by_hand(agreed, shader):
    save(agreed)
    shader.write_text(mine := shader.read_text().replace("0.41", "0.42"))
    set_radius(agreed, "0.77")
    save(agreed)
    assert shader.read_text() == mine and "disc.frag was not exported" in agreed.refusals[0]


def test_the_save_on_closing_exports_too(agreed, shader):
    set_radius(agreed, "0.77")
    agreed.answering(Button.Save)
    agreed.window.close()
    assert "0.77" in shader.read_text()


def test_an_export_that_fails_on_closing_is_still_reported(agreed, file, shader):
    shader.parent.rmdir()
    set_radius(agreed, "0.77")
    messages = agreed.answering(Button.Save, Button.Ok)
    agreed.window.close()
    assert "disc.frag was not exported" in messages[1] and "0.77" in file.read_text()
