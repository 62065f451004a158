from itertools import pairwise

import pytest
import yaml
from artist import CTRL, MIDDLE, RIGHT, SHIFT, middle_of, wait_until
from pictures import at, difference
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QNativeGestureEvent, QPointingDevice
from PySide6.QtWidgets import QApplication

import shadergraph
from shadergraph.document.graph import Graph
from shadergraph.editor.controls.picker import ALPHAS, HUES
from shadergraph.notation.literals import Color


@pytest.mark.parametrize("button", [MIDDLE, RIGHT])
def test_a_drag_pans(artist, button):
    before = artist.on_node("a")
    artist.drag(artist.on_canvas(400, 300), artist.on_canvas(400, 300) + QPoint(40, -70), button)
    assert artist.on_node("a") == before + QPoint(40, -70) and QApplication.activePopupWidget() is None


def test_the_wheel_zooms_about_the_pointer(artist):
    zoom, point = artist.canvas.zoom, artist.on_node("b")
    artist.scroll(point, notches=3)
    assert artist.canvas.zoom > 1.5 * zoom and (artist.on_node("b") - point).manhattanLength() <= 3


def test_a_trackpad_pans_with_two_fingers_and_zooms_with_a_pinch(artist):
    zoom, point = artist.canvas.zoom, artist.on_node("b")
    artist.scroll(point, pixels=QPoint(12, -30))
    assert artist.on_node("b") == point + QPoint(12, -30) and artist.canvas.zoom == zoom
    kind, device, local = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice(), QPointF(9, 9)
    QApplication.sendEvent(
        artist.canvas.viewport(), QNativeGestureEvent(kind, device, 2, local, local, local, 0.5, QPointF())
    )
    assert artist.canvas.zoom == pytest.approx(1.5 * zoom)
    artist.scroll(point, pixels=QPoint(0, -60), modifiers=CTRL)
    assert artist.canvas.zoom < 1.5 * zoom


def test_f_fits_the_selection_home_fits_all_and_the_minimap_steers(artist):
    def sees(id):
        return artist.canvas.in_sight.contains(artist.canvas.sheet.nodes[id].box)

    minimap = artist.window.minimap
    artist.click(artist.on_node("a"))
    artist.keys("F")
    assert sees("a") and not sees("out")
    wait_until(minimap.isVisible)
    artist.click(middle_of(minimap) + QPoint(60, 0))
    assert sees("out") and not sees("a")
    artist.hover(middle_of(artist.canvas))
    artist.keys("Home")
    assert sees("a") and sees("out") and not minimap.isVisible()


def test_clicks_and_boxes_select(artist):
    artist.drag(artist.on_canvas(100, -40), artist.on_canvas(30, 200))
    assert artist.selected == {"a", "b"}
    artist.click(artist.on_node("paint"), modifiers=SHIFT)
    artist.click(artist.on_node("a"), modifiers=CTRL)
    assert artist.selected == {"b", "paint"}
    artist.click(artist.on_node("b"))
    assert artist.selected == {"b"}
    artist.keys("Ctrl+A")
    assert len(artist.selected) == 5
    artist.click(artist.on_canvas(400, 300))
    assert artist.selected == set() and not artist.workspace.history.undo_label


def test_the_selection_moves_together_in_one_step_with_its_wires(artist):
    before, wire = artist.graph, artist.on_wire("a", "blob")
    artist.drag(artist.on_canvas(100, -40), artist.on_canvas(30, 200))
    artist.drag(artist.on_node("a"), artist.on_node("a", 120, 116))
    assert [artist.sheet.layout[id][1] for id in "ab"] == pytest.approx([100, 260], abs=2)
    assert artist.sheet.nodes == before.main.nodes and artist.on_wire("a", "blob") != wire
    artist.keys("Ctrl+Z")
    assert artist.graph == before and artist.on_wire("a", "blob") == wire


def test_a_key_in_the_middle_of_a_drag_drops_the_drag(artist):
    artist.press(artist.on_node("b"))
    artist.glide(artist.on_canvas(400, 300))
    artist.keys("Del")
    artist.glide(artist.on_canvas(500, 300))
    artist.release()
    artist.keys("Ctrl+Z")
    assert not artist.workspace.is_modified and not artist.workspace.history.undo_label


@pytest.mark.parametrize(
    ("query", "type"),
    [("ball", "circle"), ("lerp", "mix"), ("melt", "smin"), ("smin", "smin"), ("smooth min", "smin"),
     ("cirlce", "circle"), ("sin", "sin"), ("subtract", "subtract"), ("MOUSE", "mouse"), ("mod", "mod")],
)  # fmt: skip
def test_the_search_knows_synonyms_and_typos(artist, query, type):
    id = artist.add(query, 500, 300)
    assert artist.sheet.nodes[id].type == type


@pytest.mark.parametrize(
    ("query", "titles"), [("font", []), ("grass", []), ("hair", []), ("pen", ["Path"]), ("brush", ["Path"])]
)
def test_the_search_offers_no_word_that_only_looks_alike(artist, query, titles):
    artist.keys("Space")
    artist.type(query, then=None)
    assert [choice.title for choice in artist.finder.shown] == titles


def test_the_search_can_be_steered_and_left(artist):
    artist.double_click(artist.on_canvas(500, 300))
    artist.type("zzzz")
    artist.keys("Esc")
    assert not artist.workspace.is_modified
    artist.keys("Space")
    second = artist.finder.shown[1].title.lower()
    artist.keys("Down", "Return")
    assert artist.selected == {second}


def test_a_value_is_typed_in_full_or_with_a_decimal_comma(artist):
    for text, expected in (("0.123456789", 0.123456789), ("1e-7", 1e-7), ("0,25", 0.25), ("big", 0.25)):
        artist.click(artist.value("a", "radius"))
        artist.type(text)
        assert artist.sheet.nodes["a"].values["radius"] == expected
    assert artist.refusals == ["'big' is not a number such as 0.5."]
    artist.click(artist.value("a", "radius"))
    artist.type("9 m", then="Esc")
    assert artist.sheet.nodes["a"].values["radius"] == 0.25 and not artist.sheet.nodes["a"].muted


def test_a_dragged_radius_stops_at_zero_and_a_vector_changes_one_part(artist):
    artist.drag(artist.value("a", "radius"), artist.value("a", "radius") - QPoint(120, 0))
    artist.drag(artist.value("a", "center", 1), artist.value("a", "center", 1) + QPoint(40, 0))
    assert artist.sheet.nodes["a"].values["radius"] == 0 and artist.sheet.nodes["a"].values["center"] == (-0.5, 0.4)


def test_many_colours_in_the_picker_are_one_undo_step(artist):
    artist.click(artist.value("a", "color"))
    picker = QApplication.activePopupWidget()
    artist.drag(*(picker.mapToGlobal(QPoint(x, int(HUES.center().y()))) for x in (20, 110)))
    assert at(artist.pixels(), -0.5, 0) == (0, 255, 255, 255)
    artist.click(picker.mapToGlobal(ALPHAS.center().toPoint()))
    artist.keys("Return")
    assert artist.sheet.nodes["a"].values["color"] == Color(0, 255, 255, 128)
    artist.keys("Ctrl+Z")
    assert not artist.workspace.is_modified


def test_escape_takes_a_picked_colour_back(artist):
    artist.click(artist.value("a", "color"))
    artist.click(QApplication.activePopupWidget().mapToGlobal(HUES.center().toPoint()))
    artist.keys("Esc")
    assert not artist.workspace.is_modified and not artist.workspace.history.undo_label


def test_a_thumbnail_follows_edits_and_a_click_on_it_views_the_node(artist):
    def middle():
        image = artist.canvas.sheet.nodes["paint"].thumbnail
        return image and image.pixelColor(image.width() // 4, image.height() // 2)

    wait_until(lambda: middle() == QColor("#ff0000"))
    artist.click(artist.value("a", "color"))
    artist.type("0f0")
    wait_until(lambda: middle() == QColor("#00ff00"))
    whole = artist.pixels()
    artist.click(artist.thumbnail("b"))
    assert at(artist.pixels(), 0.5, 0) == (0, 0, 255, 255) and at(artist.pixels(), -0.5, 0)[1] < 99
    artist.click(artist.thumbnail("b"))
    assert difference(artist.pixels(), whole) == 0


def test_a_duplicate_keeps_its_inputs_and_shares_nothing(artist, tmp_path):
    artist.click(artist.on_node("a"))
    artist.click(artist.on_node("blob"), modifiers=SHIFT)
    artist.keys("Ctrl+D")
    assert artist.selected == {"a2", "blob2"} and artist.sources("blob2", "shapes") == ["a2", "b"]
    artist.click(artist.value("a2", "center"))
    artist.type("0.9")
    artist.answering(tmp_path / "copies.yaml")
    artist.keys("Ctrl+S")
    for sheet in (artist.sheet, shadergraph.load(tmp_path / "copies.yaml").main):
        assert [sheet.nodes[id].values["center"] for id in ("a", "a2")] == [(-0.5, 0), (0.9, 0)]


def test_shift_d_carries_the_copy_until_a_click(artist):
    artist.click(artist.on_node("b"))
    artist.keys("Shift+D")
    artist.glide(artist.on_node("b", 420, 116))
    artist.click(artist.on_node("b", 420, 116))
    assert artist.sheet.layout["b2"] == pytest.approx((328, 288), abs=3)
    artist.keys("Ctrl+Z")
    assert not artist.workspace.is_modified


def test_cut_and_undo_take_the_wires_and_the_picture_along(artist):
    before, graph = artist.pixels(), artist.graph
    artist.click(artist.on_node("blob"))
    artist.keys("Ctrl+X")
    assert len(artist.canvas.sheet.wires) == 1 and artist.pixels().max(axis=(0, 1)).tolist() == [26, 26, 26, 255]
    artist.keys("Ctrl+Z")
    assert artist.graph == graph and len(artist.canvas.sheet.wires) == 4 and difference(artist.pixels(), before) == 0


def test_nodes_travel_between_windows_as_yaml(artist, open_editor):
    artist.keys("Ctrl+A", "Ctrl+C")
    assert yaml.safe_load(QApplication.clipboard().text())["nodes"]["blob"]["wires"] == {"shapes": ["a", "b"]}
    other = open_editor(Graph())
    other.keys("Ctrl+V")
    assert other.sheet.nodes == artist.sheet.nodes
    other.keys("Ctrl+V")
    assert other.sources("blob2", "shapes") == ["a2", "b2"] and not other.workspace.problems
    QApplication.clipboard().setText("a shopping list")
    other.keys("Ctrl+V")
    assert other.refusals[0].startswith("The clipboard holds no nodes.")


def test_renaming_keeps_the_wires_and_refuses_a_taken_name(artist):
    artist.double_click(artist.on_node("a"))
    artist.type("<b>left & co")
    assert artist.sources("blob", "shapes") == ["<b>left & co", "b"]
    artist.keys("F2")
    artist.type("b")
    assert artist.refusals == ["Another node is already called 'b'."]


def test_a_frame_is_titled_carries_its_nodes_and_resizes(artist):
    artist.drag(artist.on_canvas(100, -40), artist.on_canvas(30, 200))
    artist.keys("Shift+F")
    artist.type("Balls")
    frame = artist.sheet.notes["frame"]
    assert frame.text == "Balls" and frame.is_frame
    artist.drag(artist.on_canvas(100, -35), artist.on_canvas(100, 65))
    assert [artist.sheet.layout[id][1] for id in ("a", "b", "blob")] == pytest.approx([100, 260, 40], abs=2)
    x, y, width, height = artist.sheet.notes["frame"].box
    artist.drag(artist.on_canvas(x + width - 6, y + height - 6), artist.on_canvas(x + width - 6, y + height + 44))
    assert artist.sheet.notes["frame"].box[3] == pytest.approx(height + 50, abs=2)
    artist.keys("Del")
    assert not artist.sheet.notes and len(artist.sheet.nodes) == 5


def test_a_note_is_written_and_rewritten(artist):
    artist.hover(artist.on_canvas(500, 250))
    artist.keys("Shift+N")
    artist.type("one", then="Shift+Return")
    artist.type("two")
    assert artist.sheet.notes["note"].text == "one\ntwo"
    artist.double_click(artist.on_canvas(550, 280))
    artist.type("three")
    assert artist.sheet.notes["note"].text == "three"


def test_align_and_lay_out(artist):
    artist.keys("Ctrl+A", "Shift+C")
    boxes = sorted((item.box for item in artist.canvas.sheet.nodes.values()), key=lambda box: box.top())
    assert {box.left() for box in boxes} == {0} and all(a.bottom() < b.top() for a, b in pairwise(boxes))
    artist.keys("Shift+R")
    assert {y for _, y in artist.sheet.layout.values()} == {0}
    artist.keys("L")
    assert all(
        artist.sheet.layout[wire.source.node][0] < artist.sheet.layout[wire.node][0] for wire in artist.sheet.wires()
    )


def test_the_right_button_offers_what_suits_the_node(artist):
    artist.click(artist.on_node("b"), RIGHT)
    menu = QApplication.activePopupWidget()
    actions = {action.text(): action for action in menu.actions()}
    assert "Ungroup" not in actions
    artist.click(menu.mapToGlobal(menu.actionGeometry(actions["Mute"]).center()))
    assert artist.sheet.nodes["b"].muted


def test_a_node_held_against_the_edge_scrolls_the_canvas(artist):
    right = artist.canvas.in_sight.right()
    artist.press(artist.on_node("out"))
    artist.glide(artist.canvas.mapToGlobal(QPoint(artist.canvas.width() - 2, 300)))
    wait_until(lambda: artist.sheet.layout["out"][0] > right)
    artist.release()
    assert artist.canvas.in_sight.right() > right and artist.workspace.history.undo_label == "Move"
