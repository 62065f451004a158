"""A C program draws the jobs through their headers. It links with the raylib inside the Python package."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from engines.jobs import LATE, Job
from engines.sprites import FLAT, assert_drawn, expected, read_picture, scenes_for

from shadergraph.targets.engines import target_named

RAYLIB = Path(find_spec("raylib").origin).parent
DRIVER = Path(__file__).parent / "drivers" / "raylib.c"


def as_c(numbers):
    return "{" + ", ".join(map(str, numbers)) + "}"


def drawing(sprite):
    order, (width, height) = sprite.order, sprite.shipped.job.size
    name = f"{target_named('raylib').dialect.legal_name(order['stem'])}_effect"
    yield f'{name} effect = {name}_load(".");'
    for change in order["changes"]:
        for index, row in enumerate(change["rows"]):
            field = f"effect.parameters.{change['name']}" + f"[{index}]" * (change["kind"] == "list")
            yield f"{field} = (__typeof__({field})){as_c(row)};"
        if change["kind"] == "list":
            yield f"effect.parameters.length_of_{change['name']} = {len(change['rows'])};"
    yield f"Rectangle area = {as_c((sprite.left, 0, width, height))};"
    for seconds, is_pressed, position in (
        (order["times"][0], 1, Job.click.position),
        (order["times"][1] - order["times"][0], 0, Job.mouse),
    ):
        u, v = sprite.shipped.job.in_uv(position)
        yield f"frame_time = {seconds}; is_pressed = {is_pressed};"
        yield f"{name}_update(&effect, area, (Vector2){as_c((sprite.left + u * width, (1 - v) * height))});"
    yield f"rlPushMatrix(); turn({height if sprite.is_turned else 0});"
    yield f"Color tint = {as_c(round(255 * each) for each in sprite.tint)};"
    if order["texture"]:
        yield f"Texture2D texture = LoadTexture({json.dumps(order['texture'])});"
        yield "SetTextureFilter(texture, TEXTURE_FILTER_BILINEAR);"
        source = as_c(sprite.region or (0, 0, "texture.width", "texture.height"))
        yield f"{name}_draw_texture(&effect, texture, (Rectangle){source}, area, tint);"
    else:
        yield f"{name}_draw(&effect, area, tint);"
    yield f"rlPopMatrix(); {name}_unload(effect);"


def program(scenes):
    yield from ("#include <errno.h>", "#define LOOP 1", f'#include "{DRIVER}"')
    yield from dict.fromkeys(f'#include "{each.shipped.path.stem}.h"' for scene in scenes.values() for each in scene)
    yield "void draw_all(void) {"
    for name, scene in scenes.items():
        yield "begin_scene({1}, {0});".format(*expected(scene).shape)
        for sprite in scene:
            yield from ("{", *drawing(sprite), "}")
        yield f'end_scene("seen/{name}.png");'
    yield "}"


def run_raylib(folder, source):
    for header in ("raylib.h", "rlgl.h"):
        (folder / header).write_text(f"#pragma once\n{(RAYLIB / f'{header}.modified').read_text()}")
    (folder / "game.c").write_text(source, "utf-8")
    [library] = RAYLIB.glob("_raylib_cffi*.so")
    build = ["gcc", "-Wall", "-Werror", "-I.", "-shared", "-fPIC", "game.c", library, "-o", "game.so"]
    subprocess.run(build, cwd=folder, check=True)
    # That library needs Python's symbols, so Python runs the program.
    run = [sys.executable, "-c", "import ctypes; ctypes.CDLL('./game.so').run()"]
    done = subprocess.run(run, cwd=folder, capture_output=True, text=True, timeout=900, check=True)
    assert "WARNING" not in done.stdout + done.stderr, done.stdout


def test_raylib(tmp_path):
    scenes = scenes_for("raylib", tmp_path, ".fs", [*FLAT, *LATE])
    (tmp_path / "seen").mkdir()
    run_raylib(tmp_path, "\n".join(program(scenes)))
    assert_drawn(scenes, lambda name: read_picture(tmp_path / "seen" / f"{name}.png"))
