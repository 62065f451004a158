"""What is half typed is neither lost nor misdirected when something else happens."""

import pytest
from artist import middle_of, wait_until
from PySide6.QtCore import QMimeData, QPoint, QUrl
from PySide6.QtWidgets import QApplication, QMessageBox

import shadergraph
from shadergraph.editor.controls.numbers import typed_count
from shadergraph.editor.controls.picker import HUES
from shadergraph.files import FIRST_EXAMPLE
from shadergraph.notation.literals import Color


@pytest.mark.parametrize("place", ["node", "inspector"])
def test_tab_goes_round_a_nodes_numbers(artist, place):
    artist.click(artist.on_node("a"))
    artist.click(
        artist.value("a", "center") if place == "node" else artist.named(artist.window.panels.inspector, "center")[0]
    )
    for text in ("0.1", "0.2", "0.4"):
        artist.type(text, then="Tab")
    artist.keys("Backspace")
    artist.type("0.7")
    assert artist.sheet.nodes["a"].values == {"center": (0.7, 0.2), "radius": 0.4, "color": Color(255, 0, 0)}


def test_a_click_that_ends_a_rename_still_does_its_job(artist):
    inspector = artist.window.panels.inspector
    artist.click(artist.on_node("a"))
    artist.click(artist.named(inspector, "Name")[0])
    artist.type("x", then=None)
    slider = middle_of(artist.named(inspector, "radius")[0])
    artist.drag(slider, slider + QPoint(40, 0))
    artist.click(artist.named(inspector, "Name")[0])
    artist.type("y", then=None)
    artist.click(artist.named(inspector, "Make it a parameter")[1])
    assert artist.sheet.nodes["axy_radius"].values == {"value": 0.5}

    artist.click(artist.named(inspector, "From")[0])
    artist.type(".2", then="Tab")
    artist.keys("Backspace")
    artist.type("3")
    assert artist.sheet.nodes["axy_radius"].range == (0.2, 3)


def test_a_file_dropped_while_typing_asks_about_the_typed_value(artist):
    artist.click(artist.value("a", "radius"))
    artist.type("0.9", then=None)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(FIRST_EXAMPLE)])
    said = artist.answering(QMessageBox.StandardButton.Discard)
    artist.drop(data, middle_of(artist.canvas))
    wait_until(lambda: "coral" in artist.sheet.nodes)
    assert said and not artist.workspace.is_modified


def test_zooming_accepts_the_value(artist):
    artist.click(artist.value("a", "radius"))
    artist.type("0.9", then=None)
    artist.scroll(artist.on_canvas(400, 300), notches=1)
    assert artist.sheet.nodes["a"].values["radius"] == 0.9


def test_saving_works_with_the_colour_picker_open(artist, tmp_path):
    artist.click(artist.value("a", "color"))
    artist.click(QApplication.activePopupWidget().mapToGlobal(HUES.center().toPoint()))
    artist.answering(tmp_path / "a.yaml")
    artist.keys("Ctrl+S")
    wait_until((tmp_path / "a.yaml").exists)
    assert shadergraph.load(tmp_path / "a.yaml").main.nodes["a"].values["color"] == Color(0, 255, 255)


def test_copying_in_the_code_panel_copies_code(artist):
    artist.keys("Ctrl+5")
    wait_until(artist.window.panels.code.text.toPlainText)
    artist.click(artist.window.panels.code.text)
    artist.keys("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text().startswith("#version 330") and not artist.selected


def test_no_key_edits_the_graph_behind_the_start_page(artist):
    artist.keys("Ctrl+A", "Ctrl+Shift+H", "Del", "M", "L")
    assert not artist.workspace.is_modified
    artist.click(artist.named(artist.window.panels.start_page, "Back to the Graph")[0])
    artist.keys("Del", "L")
    assert not artist.sheet.nodes


def test_a_count_of_more_digits_than_python_reads_is_no_count():
    assert [typed_count(text) for text in ("12", "1.5", "", "9" * 5000)] == [12, None, None, None]
