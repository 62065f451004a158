"""What an ordinary gesture gives, before the artist has set anything."""

import numpy as np
import pytest
from artist import middle_of
from pictures import at, numbers_of
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

import shadergraph
from shadergraph.authoring import catalogue
from shadergraph.editor.canvas import adding

PAINTED = "\npaint: {type: fill, wires: {shape: it}}\nout: {type: output, wires: {color: paint}}"


def lit(graph, time=0.0):
    return shadergraph.render(graph, (100, 100), time)[..., 0] > 128


def menu_titles():
    return [each.text() for each in QApplication.activePopupWidget().actions() if each.isEnabled()]


@pytest.mark.parametrize("by_search", [True, False])
def test_keyframes_on_a_squash_start_from_its_factor(open_editor, by_search):
    artist = open_editor("ball: {type: circle}\nit: {type: squash, wires: {input: ball}}" + PAINTED)
    before, (x, y) = lit(artist.graph), artist.sheet.layout["it"]
    if by_search:
        artist.drag(artist.input("it", "factor"), artist.on_canvas(x - 60, y + 260))
        artist.type("keyframes")
    else:
        artist.drag(artist.output(artist.add("keyframes", x - 160, y + 220)), artist.input("it", "factor"))
    assert artist.sources("it", "factor") == ["keyframes"] and (lit(artist.graph) == before).all()
    assert lit(artist.graph, 0.6).sum() > 1.1 * before.sum() > 0


def test_an_outline_that_is_dropped_after_a_bevel_shows(open_editor):
    nodes = "ball: {type: circle, values: {radius: 0.5}}\nwet: {type: bevel, wires: {shape: ball}}\n"
    artist = open_editor(nodes + "out: {type: output, wires: {color: wet}}")
    artist.drop("outline", artist.on_wire("wet", "out"))
    assert at(shadergraph.render(artist.graph, (200, 200)), 0.52, 0) == (255, 197, 61, 255)
    artist.keys("Ctrl+Z")
    assert not artist.sheet.nodes["wet"].values


def test_a_shape_that_is_duplicated_in_the_picture_joins_the_blob(artist):
    artist.click(artist.in_picture(-0.5, 0))
    artist.keys("Ctrl+D")
    assert artist.sources("blob", "shapes") == ["a", "a2", "b"] and artist.selected == {"a2"}
    artist.settle()
    artist.drag(artist.in_picture(-0.2, -0.4), artist.in_picture(-0.2, 0.6))
    pixels = shadergraph.render(artist.graph, (100, 100))
    assert at(pixels, -0.2, 0.7) == at(pixels, -0.6, 0) == (255, 0, 0, 255)
    assert not artist.canvas.sheet.nodes["a"].collidesWithItem(artist.canvas.sheet.nodes["a2"])


@pytest.mark.parametrize(
    "nodes",
    [
        "it: {type: circle}",
        "it: {type: free_polygon}",
        "path: {type: orbit, values: {reach: [0, 0]}}\nit: {type: circle, wires: {center: path}}",
        "at: {type: vector}\nit: {type: circle, wires: {center: at}}",
        "ball: {type: circle}\nit: {type: scale, wires: {input: ball}}",
    ],
)
def test_a_duplicate_adds_to_the_picture_whatever_the_shape_is_wired_to(open_editor, nodes):
    artist = open_editor(nodes + PAINTED)
    before = numbers_of(artist.graph)[..., 0] > 0.5
    artist.click(artist.in_picture(0, 0))
    artist.keys("Ctrl+D")
    after = numbers_of(artist.graph)[..., 0] > 0.5
    assert after[before].all() and np.sum(after) > 1.3 * np.sum(before) and not artist.workspace.problems


def test_the_time_stays_inside_a_new_loop(artist):
    transport, clock = artist.window.preview.transport, artist.window.preview.clock
    clock.seek(4.25)
    artist.click(transport.loop.lineEdit())
    artist.keys("Ctrl+A")
    artist.type("1")
    assert clock.time == 0.25
    artist.click(middle_of(transport.scrubber))
    assert clock.time == pytest.approx(0.5, abs=0.01)


def test_a_values_menu_has_only_what_its_port_would_take(open_editor):
    artist = open_editor("it: {type: free_polygon}\none: {type: list, values: {value: [[1]]}}" + PAINTED)
    QApplication.clipboard().clear()
    artist.click(artist.value("it", "points", -1))
    assert [*filter(None, menu_titles())] == ["Add Item", "Remove Last Item", "Copy", "2D Points"]
    artist.keys("Escape")
    artist.focus()
    artist.click(artist.value("one", "value", -1))
    assert "Remove Last Item" not in menu_titles() and "4D Vectors" in menu_titles()
    artist.keys("Escape")


def test_the_inspector_offers_only_the_types_that_match_the_other_ports(open_editor):
    artist = open_editor("at: {type: mouse}\nit: {type: add, wires: {b: at}}\nout: {type: output}")
    artist.click(artist.on_node("it"))
    [more] = artist.named(artist.window.panels.inspector, "Reset it, or change its type")
    more.menu().popup(middle_of(more))
    assert menu_titles() == ["Reset", "Number", "2D Vector", "Colour"]
    artist.keys("Escape")


def test_the_menus_offer_no_command_that_would_be_refused(artist):
    QApplication.clipboard().setText("a shopping list")
    artist.click(artist.on_node("out"))
    for name, refused in {"File": "Export Mesh…", "Edit": "Paste", "Node": "Group"}.items():
        artist.window.menus.by_name[name].popup(artist.window.pos() + QPoint(50, 50))
        assert refused not in menu_titles() and "Duplicate" not in menu_titles()
        artist.keys("Escape")
    artist.focus()
    artist.keys("Ctrl+V")
    assert "holds no nodes" in artist.refusals[0]


@pytest.mark.parametrize("port", ["ball radius", "paint shape", "out mesh", "sum a", "moved input", "cube", "at"])
def test_every_node_in_a_wires_search_can_be_wired(open_editor, port, monkeypatch):
    artist = open_editor(
        """
        ball: {type: circle}
        paint: {type: fill}
        cube: {type: cube_mesh}
        at: {type: mouse}
        sum: {type: add, wires: {b: at}}
        moved: {type: move}
        out: {type: output}
        """
    )
    draft = artist.workspace.draft
    monkeypatch.setattr(adding, "add", lambda _, offer, at, join: join(*catalogue.place(draft, offer, (0, 0))))
    start = artist.input(*port.split()) if " " in port else artist.output(port)
    artist.drag(start, artist.canvas.mapToGlobal(QPoint(30, 60)))
    assert artist.finder.shown and not any(choice.choose().analysis.problems for choice in artist.finder.shown)
