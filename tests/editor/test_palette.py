import numpy as np
from artist import wait_until
from pictures import at
from PySide6.QtGui import QDesktopServices

from shadergraph.authoring.own_library import own_library_folder
from shadergraph.files import user_folder
from shadergraph.targets.sketches import Sketcher

GREY = "title: {}\noutputs: {{result: float}}\nbody: result = {};"


def middle(icon):
    return icon.pixmap(72, 72).toImage().pixelColor(36, 36).name()


def test_a_heading_opens_its_category_and_the_search_finds_across_all(artist):
    palette = artist.window.panels.palette
    wait_until(lambda: "shapes/circle" in palette.list.keys)
    artist.click(*artist.named(palette, "Maths"))
    assert "math/add" in palette.list.keys and "shapes/circle" not in palette.list.keys
    artist.click(artist.named(palette, "Search")[0])
    artist.type("lerp")
    assert artist.selected == {"mix"} and not artist.named(palette, "Maths")


def test_only_pictures_in_sight_are_drawn_and_the_next_start_draws_none_again(artist, open_editor, monkeypatch):
    shown = artist.window.panels.palette.list
    wait_until(lambda: shown.keys and middle(shown.icon(shown.keys.index("shapes/circle"))) == "#ffffff")
    artist.window.close()
    assert 0 < len(list((user_folder() / "pictures").iterdir())) < len(shown.keys)
    monkeypatch.setattr(Sketcher, "sketch", lambda *_: np.zeros((72, 72, 4), np.uint8))
    again = open_editor()
    wait_until(lambda: middle(again.window.stock.icon(again.offer("circle"))) == "#ffffff")


def test_a_recent_files_picture_follows_the_file(artist, tmp_path):
    page = artist.window.panels.start_page
    artist.answering(tmp_path / "mine.yaml")
    for color in ("#00ff00", "#ff00ff"):
        artist.click(artist.value("paint", "background"))
        artist.type(color)
        artist.focus()
        artist.keys("Ctrl+S")
        artist.focus()
        page.examples.hide()
        artist.keys("Ctrl+Shift+H")
        wait_until(lambda color=color: page.recent.icon(0).pixmap(144, 108).toImage().pixelColor(72, 9).name() == color)
        artist.keys("Ctrl+Shift+H")


def test_the_users_node_files_appear_change_and_vanish_while_it_runs(open_editor, monkeypatch):
    artist, opened = open_editor("out: {type: output}"), []
    stock, file = artist.window.stock, own_library_folder() / "grey.yaml"
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    artist.keys("Ctrl+K")
    artist.type("folder")
    assert own_library_folder().samefile(opened[0].toLocalFile())
    file.write_text(GREY.format("Slate", 0.2))
    wait_until(lambda: artist.named(artist.window.panels.palette, "Yours"))
    artist.drag(artist.output(artist.add("slate", -300, 0)), artist.input("out", "color"))
    wait_until(lambda: middle(stock.icon(stock.offer("yours/grey"))) == "#333333")
    file.write_text("title: [")
    wait_until(lambda: artist.refusals)
    assert "grey.yaml" in artist.refusals[0] and at(artist.pixels(), 0, 0)[0] == 51
    file.write_text(GREY.format("Mist", 0.8))
    wait_until(lambda: stock.offer("yours/grey") and middle(stock.icon(stock.offer("yours/grey"))) == "#cccccc")
    assert stock.offer("yours/grey").title == "Mist" and at(artist.pixels(), 0, 0)[0] == 204
    file.unlink()
    wait_until(lambda: not artist.named(artist.window.panels.palette, "Yours"))
    assert at(artist.pixels(), 0, 0)[0] == 204
