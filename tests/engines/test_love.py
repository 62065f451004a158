"""LÖVE draws all the jobs with and without gamma-correct rendering, and a share of them in OpenGL ES."""

import json
import os
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from engines.jobs import LATE, Job
from engines.sprites import FLAT, SOME, assert_drawn, orders, read_picture, scenes_for
from pictures import showing

DRIVER = Path(__file__).parent / "drivers" / "love.lua"
ENTRY_POINTS = """
"vec4 position(": {type: parameter}
"void effect(": {type: parameter}
end: {type: parameter, values: {value: 0.1}}
position: {type: parameter, values: {value: 0.2}}
it: {type: combine, wires: {x: "vec4 position(", y: "void effect(", z: end, w: position}}
"""


def as_lua(data):
    if isinstance(data, dict):
        return "{" + ", ".join(f"{key} = {as_lua(each)}" for key, each in data.items() if each is not None) + "}"
    if isinstance(data, list | tuple):
        return "{" + ", ".join(map(as_lua, data)) + "}"
    return json.dumps(data, ensure_ascii=False)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """Its shaders have another ending than the usual, which their modules have to follow."""
    folder = tmp_path_factory.mktemp("love")
    (effects := folder / "effects").mkdir()
    shutil.copy(DRIVER, folder / "main.lua")
    scenes = scenes_for("love", effects, ".frag", [*FLAT, *LATE, Job("entry_points", showing(ENTRY_POINTS))])
    for name in {"parameters", "gallery_physics_goo", "gallery_metaballs"} & scenes.keys():
        scenes[f"bare_{name}"] = [replace(scenes[name][0], is_bare=True)]
    return folder, scenes


def check(folder, scenes, is_gamma_correct=False, is_es=False):
    shutil.rmtree(folder / "seen", ignore_errors=True)
    (folder / "seen").mkdir()
    (folder / "conf.lua").write_text(
        f"function love.conf(t) t.gammacorrect = {as_lua(is_gamma_correct)}; t.modules.audio = false end"
    )
    all_orders = {"scenes": orders(scenes)}
    (folder / "orders.lua").write_text(f"return {as_lua(all_orders)}", "utf-8")
    environment = os.environ | {"LOVE_GRAPHICS_USE_OPENGLES": str(int(is_es))}
    done = subprocess.run(["love", "."], cwd=folder, env=environment, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
    assert done.stdout.split() == ["OpenGL", *["ES"] * is_es, as_lua(is_gamma_correct)]
    assert_drawn(scenes, lambda name: read_picture(folder / "seen" / f"{name}.png"))


def test_plain(game):
    check(*game)


def test_gamma_correct(game):
    folder, scenes = game
    # LÖVE then tints in linear light, which is the same only for the ends of the scale.
    check(folder, scenes | {"tinted": [replace(scenes["tinted"][0], tint=(1, 0, 1, 0.8))]}, is_gamma_correct=True)


def test_opengl_es(game):
    folder, scenes = game
    # Only the module can give a uniform its default there.
    some = {name: each for name, each in scenes.items() if re.match(SOME, name) and not each[0].is_bare}
    check(folder, some, is_es=True)
