"""Mesh files in the engines: the game's model keeps its size, has the preview's patterns, and shows through glass."""

import json

import numpy as np
import pytest
import trimesh
from engines.browser import picture
from engines.jobs import Job, share_alike
from engines.sprites import read_picture, straightened
from engines.test_godot4 import DRIVER, RENDERERS, _share_alike, run_godot
from engines.test_webgl2 import _check, _frame, _open, page  # noqa: F401
from engines.web import site_for
from gltf_files import Gltf, glass_ball, mixed_modes, showing_file
from pictures import at, graph_of

import shadergraph

SIZE, HALF = (96, 96), 0.5**0.5
LIT_PATTERN = """
m: {{type: mesh_file, values: {{file: '{}'}}}}
camera: {{type: camera, values: {{eye: [0, 0, 3]}}, wires: {{mesh: m}}}}
paint: {{type: code, values: {{code: "return vec4(0.6 + 0.2 * sin(3.0 * p) + 0.1 * facing + 0.1 * view, 1.0);"}}}}
out: {{type: output, wires: {{mesh: camera, color: paint}}}}
"""


def egg(path, is_skinned=False, **placing):
    """Wherever its node puts it, it is 0.3 in radius around (1, 2, 0) in its file's scene, or less across."""
    file, ball = Gltf(), trimesh.creation.icosphere(3)
    armature = trimesh.transformations.quaternion_matrix(np.roll(placing.get("rotation", [0, 0, 0, 1]), 1))
    armature = armature @ np.diag([*placing.get("scale", [1, 1, 1]), 1])
    own = np.eye(4) if is_skinned else np.linalg.inv(armature)
    points = trimesh.transform_points(ball.vertices * (0.2, 0.3, 0.2) + (1, 2, 0), own)
    attributes = {
        "NORMAL": file.accessor(trimesh.unitize(ball.vertices / (0.2, 0.3, 0.2) @ np.linalg.inv(own[:3, :3])))
    }
    if is_skinned:
        attributes["JOINTS_0"] = file.accessor([[0, 0, 0, 0]] * len(points), "uint8")
        attributes["WEIGHTS_0"] = file.accessor([[1, 0, 0, 0]] * len(points))
        bone = file.add("nodes")
        file.add("skins", joints=[bone], inverseBindMatrices=file.accessor([np.linalg.inv(armature).T.ravel()]))
    mesh = file.node(file.primitive(points, ball.faces, attributes=attributes), **({"skin": 0} if is_skinned else {}))
    file.add("nodes", children=[*range(mesh + 1)], **placing)
    return file.save(path)


def eggs(folder):
    rig = {"rotation": [HALF, 0, 0, HALF], "scale": [0.01] * 3}
    return [egg(folder / "plain.gltf"), egg(folder / "placed.gltf", **rig), egg(folder / "rig.gltf", True, **rig)]


@pytest.mark.parametrize("renderer", [*RENDERERS, "mobile"])
def test_godot(tmp_path, renderer):
    (project := tmp_path / "project").mkdir()
    (project / "project.godot").write_text("config_version=5\n")
    graphs = {path: graph_of(LIT_PATTERN.format(path.as_posix())) for path in eggs(tmp_path)}
    orders = [{"name": path.stem, "model": str(path), "size": SIZE, "eye": (1, 2, 0.9)} for path in graphs]
    balls = [glass_ball(tmp_path / "glass.gltf"), glass_ball(tmp_path / "solid.gltf", 1)]
    orders += [{"name": path.stem, "model": str(path), "size": SIZE, "eye": (0, 0, 3)} for path in balls]
    for path, graph in (graphs | {path: showing_file(path, has_camera=True) for path in balls}).items():
        shadergraph.export(graph, project / f"{path.stem}.gdshader", "godot4")
    (project / "orders.json").write_text(json.dumps(orders))
    options = ["--rendering-method", renderer, "--rendering-driver", RENDERERS.get(renderer, "vulkan")]
    run_godot(project, *options, "--script", DRIVER.with_stem("godot4_model"))
    for path, graph in graphs.items():
        seen = straightened(read_picture(project / f"{path.stem}.png"))
        assert _share_alike(shadergraph.render(graph, SIZE).astype(float), seen) >= 0.995, path.stem
    glass, solid = (read_picture(project / f"{path.stem}.png") for path in balls)
    if renderer != "mobile":
        assert at(glass, 0, 0)[:2] == pytest.approx((255, 124), rel=0.3) and at(glass, 0.6, 0)[2] > 50
    assert at(solid, 0, 0) == pytest.approx((0, 0, 255, 255), abs=3)


def test_three(tmp_path):
    glass = glass_ball(tmp_path / "glass.gltf")
    with site_for("three_model.js", tmp_path) as site:

        def seen(path, graph, eye):
            shadergraph.export(graph, path.with_suffix(".js"), "three")
            order = {"name": path.stem, "size": SIZE, "eye": eye}
            read = site.page.evaluate("async (order) => (await import('/driver.js')).draw(order)", order)
            return picture(read, is_premultiplied=True)

        for path in eggs(tmp_path):
            graph = graph_of(LIT_PATTERN.format(path.as_posix()))
            assert share_alike(shadergraph.render(graph, SIZE), seen(path, graph, (1, 2, 0.9))) >= 0.995, path.stem
        middle = at(seen(glass, showing_file(glass), (0, 0, 3)), 0, 0)
        assert middle == pytest.approx((0.85 * 255, 0.85 * 124, 0.15 * 255, 255), abs=2)


def test_the_web_page(page, tmp_path):  # noqa: F811
    files = {"glass": glass_ball(tmp_path / "glass.gltf"), "mixed": mixed_modes(tmp_path / "mixed.gltf")}
    (folder := tmp_path / "pages").mkdir()
    _check(page, folder, [Job(name, showing_file(path, has_camera=True)) for name, path in files.items()])


def test_the_web_page_comes_to_take_only_the_rounds_that_it_needs(page, tmp_path):  # noqa: F811
    graph = showing_file(glass_ball(tmp_path / "glass.gltf"))
    shadergraph.export(graph, tmp_path / "glass.html", "webgl2")
    _open(page, tmp_path / "glass.html", SIZE)
    page.evaluate("""() => {
        const gl = document.querySelector("canvas").getContext("webgl2"), draw = gl.drawElements.bind(gl);
        gl.drawElements = (...args) => (window.draws++, draw(...args));
    }""")
    page.wait_for_function("() => (window.draws = 0, nextFrame(0), draws < 10)", polling=100)
    assert share_alike(shadergraph.render(graph, SIZE), _frame(page)) >= 0.995
