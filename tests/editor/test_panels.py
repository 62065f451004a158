import pytest
from artist import files, middle_of, wait_until
from pictures import at, difference
from PySide6.QtCore import QPoint, QSize
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox

import shadergraph
from shadergraph.editor.actions import MENUS
from shadergraph.editor.panels.shortcuts import ShortcutSheet
from shadergraph.notation.literals import Color
from shadergraph.targets.export import generate

Button = QMessageBox.StandardButton


def texts(panel):
    return [each.text() for each in panel.findChildren(QLabel) if each.isVisible()]


def click_row(artist, view, row):
    view.scrollToItem(view.item(row))
    artist.click(view.viewport().mapToGlobal(view.visualItemRect(view.item(row)).center()))


def test_the_inspector_has_help_sliders_and_typed_numbers_that_tab_moves_through(artist):
    inspector = artist.window.panels.inspector
    artist.click(artist.on_node("a"))
    [radius] = artist.named(inspector, "radius")
    assert "A disc around a centre." in texts(inspector) and "From the middle" in radius.toolTip()
    artist.drag(middle_of(radius), middle_of(radius) + QPoint(40, 0))
    artist.click(artist.named(inspector, "center")[0])
    artist.type("0.1", then="Tab")
    artist.type("0.2")
    assert artist.sheet.nodes["a"].values == {"center": (0.1, 0.2), "radius": 0.5, "color": Color(255, 0, 0)}


def test_the_inspector_changes_a_numbers_type_and_reorders_and_pulls_wires(artist):
    inspector, mix = artist.window.panels.inspector, artist.add("mix", 500, 300)
    [menu, *_] = [button.menu() for button in artist.named(inspector, "Reset it, or change its type")]
    menu.actions()[-1].trigger()
    assert isinstance(artist.sheet.nodes[mix].values["a"], Color)
    artist.click(artist.on_node("blob"))
    artist.click(artist.named(inspector, "Move it earlier")[0])
    assert artist.sources("blob", "shapes") == ["b", "a"]
    artist.click(artist.named(inspector, "Pull this wire")[0])
    assert artist.sources("blob", "shapes") == ["a"]


def test_one_click_makes_a_parameter_that_the_panel_lists_with_its_range(artist):
    before, panel = artist.pixels(), artist.window.panels.parameters
    artist.click(artist.on_node("a"))
    artist.click(artist.named(artist.window.panels.inspector, "Make it a parameter")[1])
    assert difference(artist.pixels(), before) == 0 and "uniform float a_radius = 0.3;" in generate(artist.graph).text
    artist.keys("Ctrl+4")
    assert "a_radius" in texts(panel)
    artist.click(artist.named(panel, "To")[0])
    artist.keys("Ctrl+A")
    artist.type("0.6")
    [slider] = artist.named(panel, "value")
    artist.drag(middle_of(slider), middle_of(slider) + QPoint(150, 0))
    assert artist.sheet.nodes["a_radius"].range == (0, 0.6) and artist.sheet.nodes["a_radius"].values["value"] == 0.6
    assert at(artist.pixels(), -0.5, 0.55) == (255, 0, 0, 255)


def test_the_code_panel_shows_the_export_and_the_selected_nodes_lines(artist):
    text = artist.window.panels.code.text
    artist.keys("Ctrl+5")
    wait_until(lambda: text.toPlainText() == generate(artist.graph).text)
    assert text.document().firstBlock().layout().formats()
    artist.click(artist.on_node("b"))
    wait_until(text.extraSelections)
    marked = [mark.cursor.block().text().split()[1] for mark in text.extraSelections()]
    assert {"b", "b_color"} <= {*marked} and all(name.split("_")[0] == "b" for name in marked)
    artist.click(artist.value("b", "radius"))
    artist.type("0.77")
    wait_until(lambda: "0.77" in text.toPlainText())


def test_a_problem_shows_on_its_node_and_in_a_list_that_jumps_to_it(open_editor, tmp_path):
    nodes = "use: {type: g}\nodd: {type: comet, values: {points: 5}, wires: {x: use}}\nout: {type: output}"
    artist = open_editor(nodes, "groups: {g: {nodes: {ball: {type: circle, values: {radius: [1, 2]}}}}}")
    faces = {id: item.face for id, item in artist.canvas.sheet.nodes.items()}
    assert "no node type 'comet'" in faces["odd"].problem and faces["use"].problem.startswith("Inside, ball: 'radius'")
    artist.click(artist.on_node("odd"))
    assert "There is no node type 'comet'." in texts(artist.window.panels.inspector)
    artist.keys("Ctrl+6")
    click_row(artist, artist.window.panels.problems, 1)
    assert artist.workspace.draft.path == ("use",) and artist.selected == {"ball"}
    artist.answering(tmp_path / "kept.yaml")
    artist.keys("Ctrl+S")
    assert "odd: {type: comet, values: {points: 5}, wires: {x: use}}" in (tmp_path / "kept.yaml").read_text()


def test_a_broken_graph_keeps_the_last_good_picture_marked_as_stale(artist):
    stale, before = artist.window.preview.overlay.stale, artist.pixels()
    artist.click(artist.on_node("out"))
    artist.keys("Del")
    assert difference(artist.pixels(), before) == 0 and stale.isVisible() and "out of date" in stale.text()
    artist.keys("Ctrl+Z")
    assert not stale.isVisible()


def test_the_command_palette_runs_any_action(artist):
    artist.click(artist.on_node("a"))
    artist.keys("Ctrl+K")
    artist.type("mute")
    assert artist.sheet.nodes["a"].muted


def test_every_action_is_in_a_menu_and_on_the_sheet_and_no_two_share_a_shortcut(artist):
    actions = [action for menu in artist.window.menus.by_name.values() for action in menu.actions() if action.text()]
    shortcuts = [each.toString() for action in actions for each in action.shortcuts()]
    assert len(set(shortcuts)) == len(shortcuts) and all(shortcuts)
    artist.keys("F1")
    sheet = artist.window.findChild(ShortcutSheet).page.toPlainText()
    assert all(entry.title in sheet for entries in MENUS.values() for entry in entries if entry and entry.keys)


def test_the_start_page_opens_examples_as_copies_and_recent_files(artist, tmp_path):
    page = artist.window.panels.start_page
    artist.answering(tmp_path / "mine.yaml")
    artist.keys("Ctrl+S")
    artist.focus()
    artist.keys("Ctrl+Shift+H")
    click_row(artist, page.examples, [path.stem for path in page.examples.paths].index("lava_lamp"))
    assert "wax" in artist.sheet.nodes and artist.window.filing.file is None and artist.canvas.isVisible()
    artist.keys("Ctrl+Shift+H")
    click_row(artist, page.recent, 0)
    assert artist.window.filing.file == tmp_path / "mine.yaml"


@pytest.mark.parametrize("content", ["", "shadergraph: 1\nnodes:\n  a: {type: ci"])
def test_a_bad_file_dropped_on_the_window_leaves_the_graph_alone_and_a_good_one_opens(artist, tmp_path, content):
    def drop(point):
        artist.drop(files(tmp_path / "<b>.yaml"), point)

    before = artist.graph
    (tmp_path / "<b>.yaml").write_text(content)
    said = artist.answering(Button.Ok)
    drop(middle_of(artist.canvas))
    wait_until(lambda: said)
    assert "<b>.yaml" in said[0] and artist.graph is before
    (tmp_path / "<b>.yaml").write_text("shadergraph: 1\nnodes: {only: {type: time}}")
    drop(middle_of(artist.surface if content else artist.canvas))
    wait_until(lambda: list(artist.sheet.nodes) == ["only"])


@pytest.mark.parametrize("keys", ["Ctrl+N", "Ctrl+Q"])
def test_unsaved_work_is_never_lost_without_a_question(artist, tmp_path, keys):
    artist.click(artist.value("a", "radius"))
    artist.type("0.7", then=None)
    said = artist.answering(Button.Cancel)
    artist.keys(keys)
    assert "Save the changes" in said[0] and artist.window.isVisible() and artist.window.isWindowModified()
    artist.focus()
    artist.answering(Button.Save, tmp_path / "kept.yaml")
    artist.keys(keys)
    assert shadergraph.load(tmp_path / "kept.yaml").main.nodes["a"].values["radius"] == 0.7
    assert "a" not in artist.sheet.nodes or not artist.window.isVisible()


def test_panels_are_remembered_and_can_be_reset(artist, open_editor):
    artist.window.docks.by_name["Palette"].close()
    artist.window.close()
    again = open_editor()
    assert not again.window.panels.palette.isVisible()
    again.keys("Ctrl+K")
    again.type("reset panels")
    assert again.window.panels.palette.isVisible()


def test_it_fits_a_small_laptop(artist):
    artist.window.resize(1366, 700)
    artist.window.docks.reset()
    QApplication.processEvents()
    assert artist.window.size() == QSize(1366, 700)
    assert (
        artist.canvas.width() > 700 and artist.surface.height() > 250 and artist.window.panels.inspector.height() > 150
    )


def test_one_click_mends_a_node_that_holds_what_means_nothing(open_editor):
    nodes = "it: {type: circle, values: {bogus: 2, radius: 0.5}, wires: {center: gone, x: t}, vaules: {}, mood: calm}"
    artist = open_editor(nodes + "\nt: {type: time}\nout: {type: output, wires: {color: it}}")
    artist.click(artist.on_node("it"))
    artist.keys("Ctrl+G", "Ctrl+Z")
    artist.click(artist.named(artist.window.panels.inspector, "Remove what means nothing")[0])
    artist.settle()
    assert not artist.workspace.problems
    assert artist.sheet.nodes["it"].values == {"radius": 0.5} and artist.sheet.nodes["it"].extra == {"mood": "calm"}
