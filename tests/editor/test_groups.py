import shutil

import pytest
from artist import SHIFT, wait_until
from pictures import at, difference

import shadergraph
from shadergraph.authoring.own_library import own_library_folder
from shadergraph.document.graph import Graph

RED = (255, 0, 0, 255)
STAR = """\
title: Diamond
inputs:
  center: {type: vec2, default: [0, 0], handle: point}
outputs: {shape: shape2}
body: shape = Shape(abs(p - center).x + abs(p - center).y - 0.2, vec4(0.0, 1.0, 0.0, 1.0));
"""


def group(artist, *ids):
    artist.click(artist.on_node(ids[0]))
    for id in ids[1:]:
        artist.click(artist.on_node(id), modifiers=SHIFT)
    artist.keys("Ctrl+G")


def test_grouping_and_ungrouping_keep_the_picture_and_name_the_ports(artist):
    before, nodes = artist.pixels(), artist.sheet.nodes
    group(artist, "b", "blob")
    assert set(artist.sheet.nodes) == {"a", "group", "paint", "out"} and difference(artist.pixels(), before) == 0
    assert artist.sources("group", "shapes") == ["a"] and artist.sources("paint", "shape") == ["group.shape"]
    artist.keys("Ctrl+Shift+G")
    assert artist.sheet.nodes == nodes and not artist.graph.groups and artist.selected == {"b", "blob"}


def test_a_group_with_a_node_left_in_between_is_refused(artist):
    group(artist, "a", "paint")
    assert artist.refusals == ["Select blob too: wires run out to it and back in."] and not artist.graph.groups


def test_editing_inside_changes_every_use_and_the_breadcrumb_leads_out(artist):
    group(artist, "a")
    artist.double_click(artist.on_node("group"))
    artist.click(artist.on_node("a"))
    artist.click(artist.named(artist.window.panels.inspector, "Make it a group input")[0])
    artist.click(artist.named(artist.window.breadcrumb, "Graph")[0])
    assert artist.selected == {"group"} and not artist.window.breadcrumb.isVisible()

    artist.drop("group", artist.in_picture(0, 0.7))
    assert at(artist.pixels(), 0, 0.7) == at(artist.pixels(), -0.5, 0) == RED
    artist.keys("G")
    artist.click(artist.value("a", "color"))
    artist.type("0f0")
    assert at(artist.pixels(), 0, 0.7) == at(artist.pixels(), -0.5, 0) == (0, 255, 0, 255)
    artist.keys("G", "Ctrl+Z")
    assert artist.workspace.draft.path == ("group2",) and at(artist.pixels(), 0, 0.7) == RED


def test_the_uses_follow_a_port_that_is_renamed_or_removed(artist):
    group(artist, "blob")
    artist.keys("G")
    artist.double_click(artist.on_node("shapes2"))
    artist.type("second")
    assert list(artist.graph.main.nodes["group"].wires) == ["shapes", "second"]
    artist.keys("Del")
    assert list(artist.graph.main.nodes["group"].wires) == ["shapes"] and not artist.workspace.problems


def test_a_group_cannot_be_pasted_into_itself(artist):
    group(artist, "a")
    artist.keys("Ctrl+C", "G", "Ctrl+V")
    assert artist.refusals == ["A group cannot hold itself: 'group' would be inside 'group'."]


def test_a_saved_graph_carries_what_it_took_from_the_users_library(artist, open_editor, tmp_path):
    group(artist, "a")
    artist.click(artist.named(artist.window.panels.inspector, "Group name")[0])
    artist.keys("Ctrl+A")
    artist.type("red/ball")
    artist.keys("Ctrl+Shift+L")
    (own_library_folder() / "diamond.yaml").write_text(STAR)
    (own_library_folder() / "broken.yaml").write_text("title: [")

    other = open_editor(Graph())
    wait_until(lambda: other.refusals)
    assert "broken.yaml:1: A bracket on this line is never closed" in other.refusals[0]
    other.drop("diamond", other.in_picture(0.6, 0.5))
    other.drop("red/ball", other.in_picture(0, 0))
    shadergraph.save(other.graph, tmp_path / "travels.yaml")
    shutil.rmtree(own_library_folder())
    pixels = shadergraph.render(shadergraph.load(tmp_path / "travels.yaml"))
    assert at(pixels, 0.6, 0.5) == (0, 255, 0, 255) and at(pixels, -0.5, 0) == RED


@pytest.mark.parametrize("id", ["coral", "blob", "paint"])
def test_a_muted_group_acts_as_its_muted_nodes_do_and_ungroups_that_way(open_editor, id):
    artist = open_editor()
    artist.click(artist.on_node(id))
    artist.keys("M")
    expected = artist.pixels()
    artist.keys("M", "Ctrl+G", "M")
    assert difference(artist.pixels(), expected) == 0 and not artist.workspace.problems
    artist.keys("Ctrl+Shift+G")
    assert difference(artist.pixels(), expected) == 0


def test_a_group_takes_its_frames_along_and_leaves_the_file_with_its_last_use(artist):
    artist.click(artist.on_node("a"))
    artist.keys("Shift+F", "Return", "Ctrl+A", "Ctrl+G")
    assert not artist.sheet.notes and list(artist.graph.groups["group"].notes) == ["frame"]
    artist.keys("Ctrl+D", "Del")
    assert artist.graph.groups
    artist.keys("Ctrl+A", "Del")
    assert not artist.graph.groups
