"""Godot 4 draws all the jobs in its Compatibility renderer, and a share of them in Forward+."""

import json
import re
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pytest
from engines.jobs import CHECKER, EVERY_KIND, JOBS, LEAST_SHARE, MOST_LEVELS, Job, shipped, without_background
from engines.sprites import FLAT, SOME, Sprite, assert_drawn, orders, read_picture, scenes_for, straightened
from numpy.lib.stride_tricks import sliding_window_view
from pictures import graph_of, showing

from shadergraph.compiler.analysis import Analysis
from shadergraph.compiler.meshes import geometry_of
from shadergraph.geometry.vertices import ATTRIBUTES, Mode, primitives
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame
from shadergraph.targets.projecting import projected
from shadergraph.targets.sketches import Sketcher, camera_matrices

GODOT = Path(__file__).parents[2] / ".engines" / "godot4" / "godot4"
DRIVER = Path(__file__).parent / "drivers" / "godot4.gd"
RENDERERS = {"gl_compatibility": "opengl3", "forward_plus": "vulkan"}
FRAME = Frame((192, 128), Job.time, Job.mouse, Job.click)
READS_ALL = """
ball: {type: sphere_mesh}
camera: {type: camera, wires: {mesh: ball}}
tint: {type: parameter, values: {value: "#80c040"}}
levels: {type: list, values: {value: [[0.1], [0.3]], index: 1}}
own: {type: sprite, wires: {uv: uv}}
uv: {type: uv}
mouse: {type: mouse}
click: {type: click}
paint:
  type: code
  values:
    code: |
      in color tint;
      in color own;
      in float level;
      in vec2 pointer;
      in float age;
      return vec4(0.5 * tint.rgb + 0.3 * own.rgb * own.a + vec3(level * screen_uv.y, 0.3 * pointer.y, age), 1.0);
  wires: {tint: tint, own: own, level: levels, pointer: mouse, age: click.age}
lift: {type: multiply, values: {b: [0, 1, 0]}, wires: {a: levels}}
out: {type: output, wires: {mesh: camera, color: paint, offset: lift}}
"""
CLEAR = """
card: {type: rectangle_mesh}
uv: {type: uv}
across: {type: split, wires: {vector: uv}}
fade: {type: opacity, values: {input: "#ffc080"}, wires: {opacity: across.x}}
out: {type: output, wires: {mesh: card, color: fade}}
"""
POINTS = """
card: {type: rectangle_mesh}
dots: {type: draw_as, values: {mode: points, size: 0.5}, wires: {mesh: card}}
out: {type: output, wires: {mesh: dots}}
"""
SOME_MESHES = "reads_all|gallery_vertex_colors|gallery_pulsing_sphere"
FLOOR = f"""
floor: {{type: plane_mesh, values: {{size: [2, 2]}}}}
camera: {{type: camera, values: {{eye: [0, 0.15, 1.1]}}, wires: {{mesh: floor}}}}
uv: {{type: uv}}
tiled: {{type: multiply, values: {{b: 32}}, wires: {{a: uv}}}}
tiles: {{type: image, values: {{file: '{CHECKER}', wrap: repeat}}, wires: {{uv: tiled}}}}
out: {{type: output, wires: {{mesh: camera, color: tiles.alpha}}}}
"""
MESH_JOBS = [
    Job("tiled_floor", graph_of(FLOOR)),
    Job("clear", graph_of(CLEAR)),
    Job("points", graph_of(POINTS)),
    Job("reads_all", graph_of(READS_ALL)),
    Job("reads_all_changed", graph_of(READS_ALL), changed={"tint": "#3050d0", "levels": [(0.2,), (-0.2,)]}),
]


def run_godot(project, *arguments):
    command = [GODOT, "--path", project, "--audio-driver", "Dummy", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, check=True)
    assert "ERROR" not in done.stderr, done.stdout[-3000:] + done.stderr[:3000]
    return done.stdout


def draw(project, scenes, renderer):
    """Gives each scene's picture by its name."""
    (project / "seen").mkdir()
    (project / "project.godot").write_text("config_version=5\n")
    run_godot(project, "--headless", "--import")
    all_orders = {"time": Job.time, "click_age": Job.time - Job.click.time, "scenes": orders(scenes)}
    (project / "orders.json").write_text(json.dumps(all_orders))
    options = ["--rendering-method", renderer, "--rendering-driver", RENDERERS[renderer]]
    said = run_godot(project, *options, "--script", DRIVER)
    assert ("Forward+" in said) == (renderer == "forward_plus")
    return lambda name: straightened(read_picture(project / "seen" / f"{name}.png"))


@dataclass(frozen=True)
class Node(Sprite):
    node: str = "Sprite2D"
    is_mirrored: bool = False

    @property
    def expected(self):
        return super().expected[:, :: -1 if self.is_mirrored else 1]

    def on_screen(self, position):
        x, y = super().on_screen(position)
        return self.shipped.job.size[0] - x if self.is_mirrored else x, y

    @property
    def order(self):
        return super().order | {"node": self.node, "is_mirrored": self.is_mirrored}


@pytest.mark.parametrize("renderer", RENDERERS)
def test_canvas_items(tmp_path, renderer):
    # Both renderers take the same text through the same parser, and Vulkan in software is slow to compile.
    jobs = [job for job in FLAT if renderer != "forward_plus" or re.match(SOME, job.name)]
    scenes = scenes_for("godot4", tmp_path, ".gdshader", jobs)
    [packed] = scenes["atlas"]
    scenes |= {"sprite_2d": [Node(**vars(packed))], "mirrored": [Node(**vars(packed), is_mirrored=True)]}
    for name in {"list_changed", "list_short", "node_list", "gallery_physics_goo", "gallery_metaballs"} & scenes.keys():
        scenes[f"bare_{name}"] = [replace(scenes[name][0], is_bare=True)]
    for name in {"node_sprite"} & scenes.keys():
        scenes["polygon"] = [Node(**vars(scenes[name][0]), node="Polygon2D")]
    assert_drawn(scenes, draw(tmp_path, scenes, renderer))


@dataclass(frozen=True)
class Mesh(Sprite):
    @property
    def order(self):
        job = self.shipped.job
        analysis = Analysis(job.graph)
        plan = projected(Sketcher(analysis).lowering(True), analysis.output)
        geometry, matrices = geometry_of(job.graph, analysis, plan.source), camera_matrices(job.graph, analysis, FRAME)
        indices = primitives(geometry, plan.mode)[:, : 1 if plan.mode is Mode.POINTS else 3]
        mesh = {name: geometry.attribute(name).tolist() for name in ATTRIBUTES}
        mesh |= {"indices": indices.ravel().tolist(), "corners": indices.shape[1]}
        mesh |= {"camera": np.linalg.inv(matrices["view"])[:3].T.tolist(), "zoom": matrices["projection"][1, 1]}
        return super().order | {"mesh": mesh | {"is_flat": bool(matrices["projection"][3, 3])}}


def _share_alike(ours, theirs):
    """Godot's four samples lie elsewhere in a pixel, so on an edge it may differ by as much as its neighbours do."""
    ours, theirs = (np.dstack([each[..., :3] * each[..., 3:] / 255, each[..., 3]]) for each in (ours, theirs))
    around = sliding_window_view(np.pad(ours, ((1, 1), (1, 1), (0, 0)), "edge"), (3, 3), (0, 1))
    contrast = np.ptp(around, axis=(3, 4)).max(axis=-1)
    return np.mean(abs(ours - theirs).max(axis=-1) <= MOST_LEVELS + 0.5 + contrast * (contrast > 16))


@pytest.mark.parametrize("renderer", RENDERERS)
def test_meshes(tmp_path, renderer):
    is_forward = renderer == "forward_plus"
    jobs = [job for job in (*JOBS, *MESH_JOBS) if job.is_mesh and (not is_forward or re.match(SOME_MESHES, job.name))]
    jobs = [replace(without_background(job), size=FRAME.size) for job in jobs]
    scenes = {each.job.name: [Mesh(each)] for each in shipped("godot4", tmp_path, ".gdshader", jobs)}
    picture_of = draw(tmp_path, scenes, renderer)
    for name, [mesh] in scenes.items():
        ours, theirs = mesh.expected, picture_of(name)
        if mesh.order["mesh"]["corners"] == 2:  # Godot's lines are one pixel wide.
            is_drawn = theirs[..., 3] == 255
            assert is_drawn.sum() > 100 and abs(ours - theirs)[is_drawn].max() <= MOST_LEVELS, name
        else:
            assert _share_alike(ours, theirs) >= LEAST_SHARE, name
            assert theirs[..., 3].sum() == pytest.approx(ours[..., 3].sum(), rel=0.03), name  # A point has a hard edge.


def test_the_inspector_gets_ranges_and_colours():
    nodes = EVERY_KIND.replace("value: 0.3}", "value: 3}").replace("amount", "size").replace("glow:", "blend:")
    text = generate(showing(nodes.replace("b: glow}", "b: blend}")), "godot4").text
    assert "uniform float size : hint_range(0.0, 3.0) = 3.0;" in text
    assert "uniform vec4 tint : source_color = vec4(" in text
    assert "uniform vec3 blend = vec3(0.1, 0.2, 0.3);" in text
