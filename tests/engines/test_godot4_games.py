"""Godot's own main loop runs small games, for what one frame cannot show: long runs, lists, hdr_2d and the pointer."""

import json
from pathlib import Path
from textwrap import dedent

import numpy as np
import pytest
from engines.jobs import BADGE, EVERY_KIND, LEAST_SHARE, LONG_LIST, MOVING, SHORT_LIST, share_alike, with_badges
from engines.sprites import read_picture
from engines.test_godot4 import RENDERERS, run_godot
from pictures import numbers_of, showing

import shadergraph
from shadergraph.targets.live import Click

DRIVER = Path(__file__).parent / "drivers" / "godot4_game.gd"
SIZE, WEEK = (96, 64), 604_800
ORBIT = """
place: {type: orbit, values: {speed: 0.3}}
ball: {type: circle, wires: {center: place}}
it: {type: fill, wires: {shape: ball}}
"""
POINTED = """
mouse: {type: mouse}
ball: {type: circle, values: {radius: 0.3, color: "#ff0000"}, wires: {center: mouse}}
it: {type: fill, wires: {shape: ball}}
"""


def play(project, graphs, games, renderer="gl_compatibility"):
    """Each game is GDScript, which is given the driver as `game`, and its `view`. Gives their pictures by name."""
    for stem, graph in graphs.items():
        shadergraph.export(graph, project / f"{stem}.gdshader", "godot4")
    (project / "seen").mkdir()
    (project / "project.godot").write_text("config_version=5\n")
    run_godot(project, "--headless", "--import")
    (project / "orders.json").write_text(json.dumps([{"name": name, "code": dedent(games[name])} for name in games]))
    options = ["--rendering-method", renderer, "--rendering-driver", RENDERERS.get(renderer, "vulkan")]
    run_godot(project, *options, "--fixed-fps", "1", "--script", DRIVER)
    return {name: read_picture(project / "seen" / f"{name}.png") for name in games}


def assert_alike(expected, pictures):
    shares = {name: share_alike(expected[name], pictures[name]) for name in pictures}
    assert min(shares.values()) >= LEAST_SHARE, shares


@pytest.mark.parametrize("loop", ["", "picture: {loop: 7}"])
@pytest.mark.parametrize("seconds", [3600.1, WEEK + 1801.3, 52 * WEEK + 0.1])
def test_motion_goes_on_as_time_starts_over(tmp_path, loop, seconds):
    game = f"""
    game.add(view, "moving")
    game.paused = true
    await game.pass_time({seconds - 0.2})
    game.paused = false
    game.point(view, Vector2(48, 32), true)
    await game.pass_time(0.2)
    """
    graph = showing(MOVING, loop)
    expected = shadergraph.render(graph, SIZE, seconds, click=Click(time=seconds - 0.2))
    assert_alike({"late": expected}, play(tmp_path, {"moving": graph}, {"late": game}))


def test_a_child_may_have_the_script(tmp_path):
    game = f"""
    game.add(view, "orbit", false).add_child(load("res://orbit.gd").new())
    await game.pass_time({WEEK + 0.37})
    """
    graph = showing(ORBIT, "picture: {loop: 11}")
    assert_alike(
        {"child": 255 * numbers_of(graph, SIZE, WEEK + 0.37)}, play(tmp_path, {"orbit": graph}, {"child": game})
    )


def test_a_click_ages_evenly(tmp_path):
    graph = showing("click: {type: click}\nit: {type: sin, wires: {x: click.age}}")
    game = f"""
    game.add(view, "aged")
    game.point(view, Vector2(48, 32), true)
    await game.pass_time({52 * WEEK + 0.9})
    """
    assert abs(play(tmp_path, {"aged": graph}, {"old": game})["old"][0, 0, 0] - 255 * np.sin(52 * WEEK + 0.9)) < 2


def test_without_the_script_a_loop_closes_as_time_starts_over(tmp_path):
    graph, add = showing(ORBIT, "picture: {loop: 7}"), 'game.add(view, "orbit", false)\nawait game.pass_time({})'
    games = {"early": add.format(2.5), "before": add.format(3597.4), "after": add.format(0.2)}
    expected = {name: 255 * numbers_of(graph, SIZE, time) for name, time in zip(games, (2.5, -0.1, 0.1), strict=True)}
    assert_alike(expected, play(tmp_path, {"orbit": graph}, games))


def test_a_shorter_array_is_a_shorter_list(tmp_path):
    graph, games, expected = showing(LONG_LIST), {}, {}
    for name, places, has_script in (
        ("plain", SHORT_LIST, "false"),
        ("ends_at_the_origin", [*SHORT_LIST, (0, 0)], "true"),
        ("whole", SHORT_LIST * 3, "false"),
        ("empty", [], "true"),
        ("plain_and_empty", [], "false"),
    ):
        array = ", ".join(f"Vector2{each}" for each in places)
        games[name] = f'game.add(view, "listed", {has_script}).material.set_shader_parameter("places", [{array}])'
        black = np.broadcast_to((0, 0, 0, 255), (64, 96, 4))
        expected[name] = (
            shadergraph.render(shadergraph.with_parameters(graph, {"places": places}), SIZE) if places else black
        )
    assert_alike(expected, play(tmp_path, {"listed": graph}, games))


@pytest.mark.parametrize("renderer", [*RENDERERS, "mobile"])
def test_hdr_2d_keeps_the_colours(tmp_path, renderer):
    textured = "own: {type: sprite}\nbadge: {type: image}\nsum: {type: mix, wires: {a: own, b: badge}}\n"
    textured += "it: {type: combine, values: {w: 1}, wires: {x: parts.x, y: parts.y, z: parts.z}}\n"
    textured += "parts: {type: split, wires: {vector: shown}}\nshown: {type: multiply, wires: {a: sum, b: own.alpha}}"
    graphs = {"kinds": showing(EVERY_KIND), "textured": with_badges(showing(textured))}
    games = {
        "default": 'game.add(view, "kinds")',
        "changed": 'game.add(view, "kinds").material.set_shader_parameter("tint", Color("#3c9a70"))',
        "textured": f"""game.add(view, "textured", true, "TextureRect").texture = \
            ImageTexture.create_from_image(Image.load_from_file("{BADGE}"))""",
    }
    shown = [graphs["kinds"], shadergraph.with_parameters(graphs["kinds"], {"tint": "#3c9a70"}), graphs["textured"]]
    expected = {name: shadergraph.render(graph, SIZE) for name, graph in zip(games, shown, strict=True)}
    games = {name: f"view.use_hdr_2d = true\n{code}" for name, code in games.items()}
    assert_alike(expected, play(tmp_path, graphs, games, renderer))


NODES = {
    "TextureRect": "node.texture = game.white(Vector2i(10, 10))\nnode.stretch_mode = 5",
    "Sprite2D": "node.texture = game.white(Vector2i(60, 50))\nnode.position = Vector2(45, 30)\nnode.flip_h = true",
    "AnimatedSprite2D": """
        node.sprite_frames = SpriteFrames.new()
        node.sprite_frames.add_frame("default", game.white(Vector2i(60, 50)))
        node.offset = Vector2(45, 30)""",
    "Polygon2D": """
        node.texture = game.white(Vector2i(30, 20))
        node.polygon = [Vector2(10, 5), Vector2(40, 5), Vector2(85, 5), Vector2(85, 55), Vector2(10, 55)]
        node.uv = [Vector2(0, 0), Vector2(12, 0), Vector2(30, 0), Vector2(30, 20), Vector2(0, 20)]""",
}


def test_the_picture_follows_the_pointer_on_any_node(tmp_path):
    games = {
        type: f'var node = game.add(view, "pointed", true, "{type}")\n{dedent(code)}\ngame.point(view, Vector2(58, 22))'
        for type, code in NODES.items()
    }
    for name, pixels in play(tmp_path, {"pointed": showing(POINTED)}, games).items():
        red = np.argwhere((pixels[..., 0] > 200) & (pixels[..., 1] < 50)) + 0.5
        assert red.mean(axis=0) == pytest.approx((22, 58), abs=0.5), name
