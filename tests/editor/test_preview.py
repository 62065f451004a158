import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from artist import MIDDLE, middle_of, wait_until
from pictures import at, difference, showing
from PySide6.QtCore import QPoint

import shadergraph
from shadergraph.document.graph import OUTPUT, Graph, Node, Sheet

DARK, WHITE = (26, 26, 26, 255), (255, 255, 255, 255)
# Whatever is called `shape` is doubled, turned a quarter anticlockwise, and moved right.
TRANSFORMED = """
big: {type: scale, values: {factor: 2}, wires: {input: shape}}
turned: {type: rotate, values: {angle: 90}, wires: {input: big}}
moved: {type: move, values: {offset: [0.4, 0]}, wires: {input: turned}}
it: {type: fill, wires: {shape: moved}}
"""


def near(expected):
    return pytest.approx(expected, abs=0.012)


def test_a_click_selects_the_shape_and_a_drag_moves_it_in_one_step(artist):
    artist.click(artist.in_picture(0.6, 0.1))
    assert artist.selected == {"b"} and not artist.workspace.is_modified
    artist.drag(artist.in_picture(-0.6, 0.1), artist.in_picture(-0.6, 0.7))
    assert artist.selected == {"a"} and artist.sheet.nodes["a"].values["center"] == near((-0.5, 0.6))
    assert at(artist.pixels(), -0.5, 0.8) == (255, 0, 0, 255)
    artist.click(artist.in_picture(0, -0.8))
    assert artist.selected == set()
    artist.keys("Ctrl+Z")
    assert not artist.workspace.is_modified


def test_a_circles_handles_lie_under_the_transforms_downstream(open_editor):
    artist = open_editor(showing("shape: {type: circle, values: {center: [0.1, 0], radius: 0.1}}" + TRANSFORMED))
    artist.click(artist.in_picture(0.45, 0.2))
    assert (artist.handle("center") - artist.in_picture(0.4, 0.2)).manhattanLength() <= 2
    artist.drag(artist.handle("center"), artist.in_picture(-0.2, 0))
    artist.drag(artist.handle("radius"), artist.in_picture(-0.2, 0.5))
    values = artist.sheet.nodes["shape"].values
    assert values["center"] == near((0, 0.3)) and values["radius"] == near(0.25)
    assert at(artist.pixels(), -0.66, 0) == WHITE and at(artist.pixels(), -0.74, 0) == DARK


def test_a_boxs_size_and_angle_have_handles(open_editor):
    artist = open_editor(showing("shape: {type: box, values: {size: [0.2, 0.2]}}" + TRANSFORMED))
    artist.click(artist.in_picture(0.4, 0))
    artist.drag(artist.handle("size"), artist.in_picture(0.3, 0.5))
    assert artist.sheet.nodes["shape"].values["size"] == near((0.5, 0.1))
    artist.drag(artist.handle("angle"), artist.in_picture(-0.2, 0.6))
    assert artist.sheet.nodes["shape"].values["angle"] == pytest.approx(45, abs=1)


def test_a_lines_ends_move_alone_or_together(open_editor):
    artist = open_editor(showing("shape: {type: line, values: {start: [-0.2, 0], end: [0.2, 0]}}" + TRANSFORMED))
    artist.drag(artist.in_picture(0.4, 0.2), artist.in_picture(0, 0.2))
    artist.drag(artist.handle("end"), artist.in_picture(0.4, 0.6))
    values = artist.sheet.nodes["shape"].values
    assert values["start"] == near((-0.2, 0.2)) and values["end"] == near((0.3, 0))


def test_transforms_have_handles_too(open_editor):
    artist = open_editor(showing("shape: {type: circle}" + TRANSFORMED))
    artist.click(artist.on_node("moved"))
    artist.drag(artist.handle("offset"), artist.in_picture(-0.3, 0.3))
    assert artist.sheet.nodes["moved"].values["offset"] == near((-0.3, 0.3))


def test_dragging_an_orbiting_ball_moves_its_path_though_another_ball_is_under_the_pointer(open_editor):
    artist = open_editor()
    artist.drag(artist.in_picture(0.7, 0), artist.in_picture(0.7, -0.5))
    assert artist.selected == {"coral"} and artist.sheet.nodes["coral_path"].values["center"] == near((0, -0.5))


def test_a_click_finds_what_is_seen_through_groups_layers_and_holes(open_editor):
    artist = open_editor(shadergraph.load(Path(__file__).parents[1] / "graphs" / "eyes.yaml"))
    for point, id in (((0, 0.1), "head"), ((0, -0.52), "lips"), ((0.32, 0.25), "right")):
        artist.click(artist.in_picture(*point))
        assert artist.selected == {id}


def test_escape_puts_a_dragged_shape_back(artist):
    artist.press(artist.in_picture(0.5, 0))
    artist.glide(artist.in_picture(0.5, 0.6))
    artist.keys("Esc")
    artist.glide(artist.in_picture(0.5, 0.8))
    artist.release()
    assert not artist.workspace.is_modified


def test_a_shape_dragged_from_the_palette_with_the_real_pointer_appears_where_it_is_dropped(artist):
    palette = artist.window.panels.palette.list
    [item] = [palette.item(row) for row in range(palette.count()) if palette.item(row).text() == "Box"]
    start, end = palette.viewport().mapToGlobal(palette.visualItemRect(item).center()), artist.in_picture(0, 0.7)
    moves = [
        f"mousemove {point.x()} {point.y()} sleep 0.05" for point in (start + (end - start) * n / 8 for n in range(9))
    ]
    away = "sleep 0.2 mousemove 1900 1190"
    script = f"xdotool {moves[0]} mousedown 1 {' '.join(moves)} sleep 0.3 {moves[-1]} mouseup 1 {away}"
    with subprocess.Popen(script.split()) as pointer:
        wait_until(lambda: pointer.poll() is not None and "box" in artist.sheet.nodes)
    assert artist.sources("blob", "shapes") == ["a", "b", "box"] and at(artist.pixels(), 0, 0.7) != DARK
    artist.keys("Ctrl+Z")
    assert not artist.workspace.is_modified


@pytest.mark.parametrize(
    "graph",
    [
        Graph(),
        Graph(Sheet({"out": Node(OUTPUT)})),
        showing("it: {type: uv}"),
        showing("it: {type: fill}"),
        showing("shape: {type: circle, values: {radius: 0.05}}" + TRANSFORMED),
        showing("c: {type: circle, values: {radius: 0.05}}\nshape: {type: smin, wires: {shapes: [c]}}" + TRANSFORMED),
        showing("c: {type: circle, values: {radius: 2}}\nit: {type: fill, wires: {shape: c}}"),
    ],
    ids=["empty", "new", "a picture", "an idle fill", "one shape", "a transformed blob", "deep inside"],
)
def test_a_dropped_shape_shows_at_the_spot_whatever_the_graph_holds(open_editor, graph):
    artist = open_editor(graph)
    artist.drop("circle", artist.in_picture(-0.6, 0.4))
    rows, columns = np.all(artist.pixels() == (255, 93, 93, 255), axis=-1).nonzero()
    middle = artist.surface.mapToGlobal(QPoint(round(columns.mean()), round(rows.mean())))
    assert (middle - artist.in_picture(-0.6, 0.4)).manhattanLength() < 12 and not artist.workspace.problems


def test_scrub_speed_and_rewind(open_editor):
    artist = open_editor()
    transport, clock = artist.window.preview.transport, artist.window.preview.clock
    first = artist.pixels()
    artist.click(transport.scrubber)
    assert clock.time == pytest.approx(10, abs=0.1) and not clock.is_playing
    expected = shadergraph.render(artist.graph, first.shape[1::-1], clock.time)
    assert difference(artist.pixels(), expected) <= 1 < difference(expected, first)
    artist.keys("Shift+P", "]", ".", ".", "[", ",")
    assert clock.time == pytest.approx(0.1) and transport.speed.currentText() == "1×"
    artist.click(transport.speed.lineEdit())
    artist.type("5000")
    artist.keys("Shift+P")
    assert clock.time == 0 and clock.speed == 5000
    artist.keys("P")
    wait_until(lambda: clock.time > 0)
    assert clock.time < 20


def test_loop_and_size_are_saved_in_the_graph_and_frame_the_picture(artist):
    transport = artist.window.preview.transport
    for box, text in ((transport.loop, "2,5"), (transport.picture, "100x200"), (transport.picture, "huge")):
        artist.click(box.lineEdit())
        artist.type(text)
    assert artist.graph.picture.loop == 2.5 and shadergraph.render(artist.graph).shape == (200, 100, 4)
    assert "'huge' is not a size" in artist.refusals[0] and transport.picture.currentText() == "100×200"
    pixels = artist.pixels()
    assert at(pixels, 0, 0.9) == DARK and at(pixels, 0.9, 0)[0] < 20
    artist.keys("Ctrl+Z")
    assert artist.graph.picture.size is None and transport.picture.currentText() == "Any size"


def test_pan_and_zoom_keep_the_point_under_the_pointer(artist):
    before, point = artist.pixels(), artist.in_picture(0.5, 0)
    artist.scroll(point, notches=4)
    assert (artist.in_picture(0.5, 0) - point).manhattanLength() <= 2 and at(artist.pixels(), 0.5, 0.5) != DARK
    artist.drag(point, point + QPoint(-30, 20), MIDDLE)
    assert (artist.in_picture(0.5, 0) - point - QPoint(-30, 20)).manhattanLength() <= 2
    artist.keys("0")
    assert difference(artist.pixels(), before) == 0 and not artist.workspace.is_modified


def test_transparency_shows_a_checkerboard(open_editor):
    artist = open_editor(showing('it: {type: parameter, values: {value: "#ff000000"}}'))
    corner = artist.pixels()[-16:, :16]
    assert len(np.unique(corner[..., :3])) == 2 and corner[0, 0, 0] == corner[15, 15, 0] != corner[0, 15, 0]


def test_the_distance_view_has_contours_and_the_readout_tells_the_value_and_gpu_time(artist):
    transport = artist.window.preview.transport
    artist.hover(artist.in_picture(0.5, 0))
    wait_until(lambda: transport.readout.text().endswith("#0000ff"))
    assert float(re.fullmatch(r"GPU (.*) ms", transport.gpu.text())[1]) > 0
    artist.keys("D")
    pixels = artist.pixels()
    assert at(pixels, 0.55, 0)[0] > at(pixels, 0.55, 0)[2] and at(pixels, 0.5, 0.55)[2] > at(pixels, 0.5, 0.55)[0]
    assert at(pixels, 0.5, 0.6)[2] > max(at(pixels, 0.5, 0.55)[2], at(pixels, 0.5, 0.65)[2])
    artist.hover(artist.in_picture(0.5, 0.8))
    wait_until(lambda: re.search(r"distance 0\.(5|49)", transport.readout.text()))
    artist.hover(middle_of(artist.canvas))


def test_the_viewed_node_stays_through_a_rename_but_gives_way_to_a_dropped_shape(artist):
    artist.click(artist.thumbnail("a"))
    artist.keys("F2")
    artist.type("left")
    assert at(artist.pixels(), 0.5, 0) != (0, 0, 255, 255)
    artist.drop("box", artist.in_picture(0, 0.7))
    assert at(artist.pixels(), 0.5, 0) == (0, 0, 255, 255) and at(artist.pixels(), 0, 0.7) != DARK


def test_holding_faster_or_slower_stops_at_a_speed_that_the_other_key_undoes(artist):
    preview = artist.window.preview
    for factor, key, speed in ((2, "[", 512), (0.5, "]", 1 / 512)):
        for _ in range(1100):
            preview.transport.scale_speed(factor)
        artist.keys(key)
        assert preview.clock.speed == speed
