"""A Sprite node draws what the engine would draw with no shader, however that filters, tiles, slices or blends."""

import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from engines.browser import picture
from engines.sprites import read_picture
from engines.test_godot4 import RENDERERS, run_godot
from engines.test_raylib import run_raylib
from engines.web import site_for
from pictures import showing
from PIL import Image

import shadergraph

DRIVERS = Path(__file__).parent / "drivers" / "sprites"
GRAPHS = {
    "plain": "it: {type: sprite}",
    # By a sliver of a pixel, which is enough for it to be read at a place of the graph's choosing.
    "moved": "own: {type: sprite}\nit: {type: move, values: {offset: [0.0001, 0.0001]}, wires: {input: own}}",
    "sharp": "it: {type: sprite, values: {filter: sharp}}",
    "always_smooth": "it: {type: sprite, values: {filter: always_smooth}}",
}


def prepare(folder, target, suffix):
    """The art is noise, opaque but for its last columns. Some of those are clear, and glow when premultiplied."""
    art = np.random.default_rng(1).integers(0, 256, (12, 16, 4), np.uint8)
    art[:, :13, 3], art[::3, 15, 3] = 255, 0
    Image.fromarray(art).save(folder / "art.png")
    (folder / "seen").mkdir()
    for name, nodes in GRAPHS.items():
        shadergraph.export(showing(nodes), folder / f"{name}{suffix}", target)


def saved(folder):
    return {tuple(path.stem.split()): read_picture(path) for path in (folder / "seen").iterdir()}


def check(seen, exact=("plain",)):
    def unlike(ours, case, levels):
        """The share of what the engine draws in that case."""
        theirs = seen[case, "none"].astype(float)
        assert theirs.std() > 10
        return (abs(seen[ours] - theirs).max(axis=-1) > levels).sum() / theirs.any(axis=-1).sum()

    cases = {case for case, _ in seen}
    wrong = {(case, shader): share for case in cases for shader in exact if (share := unlike((case, shader), case, 1))}
    # A moved sprite has edges of its own, and on a tie or between two mipmaps the sliver tells.
    steady = cases - {"nearest_ties", "mipmaps", "turned", "nine_patch_hollow"}
    wrong |= {(case, "moved"): share for case in steady if (share := unlike((case, "moved"), case, 6)) > 0.25}
    assert not wrong, wrong
    assert unlike(("linear", "none"), "nearest", 6) > 0.7
    assert unlike(("linear", "sharp"), "nearest", 1) == 0
    assert unlike(("nearest", "always_smooth"), "nearest", 6) > 0.7
    assert abs(seen["nearest", "always_smooth"] - seen["linear", "always_smooth"].astype(float)).max() <= 1


@pytest.mark.parametrize("renderer", RENDERERS)
def test_godot4(tmp_path, renderer):
    prepare(tmp_path, "godot4", ".gdshader")
    (tmp_path / "project.godot").write_text("config_version=5\n")
    run_godot(tmp_path, "--headless", "--import")
    options = ["--rendering-method", renderer, "--rendering-driver", RENDERERS[renderer]]
    run_godot(tmp_path, *options, "--script", DRIVERS / "godot4.gd")
    check(saved(tmp_path))


def test_love(tmp_path):
    prepare(tmp_path, "love", ".glsl")
    shutil.copy(DRIVERS / "love.lua", tmp_path / "main.lua")
    (tmp_path / "conf.lua").write_text("function love.conf(t) t.modules.audio = false end")
    subprocess.run(["love", "."], cwd=tmp_path, timeout=900, check=True)
    check(saved(tmp_path), exact=("plain", "bare"))


def test_raylib(tmp_path):
    prepare(tmp_path, "raylib", ".fs")
    run_raylib(tmp_path, (DRIVERS / "raylib.c").read_text())
    check(saved(tmp_path))


@pytest.mark.parametrize("target", ["three", "pixi"])
def test_in_a_browser(tmp_path, target):
    prepare(tmp_path, target, ".js")
    with site_for(f"sprites/{target}.js", tmp_path) as site:
        cases = site.page.evaluate("async () => Object.keys((await import('/driver.js')).cases)")
        draw = "async (order) => (await import('/driver.js')).draw(order)"
        orders = [(case, shader) for case in cases for shader in ("none", *GRAPHS)]
        check({order: picture(site.page.evaluate(draw, list(order))) for order in orders})
