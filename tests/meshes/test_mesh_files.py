"""Mesh files: what is read from them, what is refused, and how a graph keeps track of them."""

import base64
import json
import struct
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pictures import at, picture

import shadergraph
from shadergraph.compiler.analysis import Analysis
from shadergraph.document import clips
from shadergraph.document.graph import Graph, Setting
from shadergraph.geometry import parts

SQUARE = "v 0 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n"
DATA = np.array([0, 0, 0, 1, 0, 0, 0, 1, 0, *[0, 1, 1, 1, 0, 0], *[0.5, 1, 0] * 3], "f4").tobytes()


def gltf(uri, **more):
    """One triangle with uv and colours, used twice: as it is, and moved and doubled by two nested nodes."""
    parts = [(0, "VEC3"), (36, "VEC2"), (60, "VEC3")]
    primitive = {"attributes": {"POSITION": 0, "TEXCOORD_0": 1, "COLOR_0": 2}, "material": 0}
    return {
        "asset": {"version": "2.0"},
        "buffers": [{"byteLength": len(DATA)} | ({"uri": uri} if uri else {})],
        "bufferViews": [{"buffer": 0, "byteLength": len(DATA)}],
        "accessors": [
            {"bufferView": 0, "byteOffset": start, "componentType": 5126, "count": 3, "type": type}
            for start, type in parts
        ],
        "images": [{"uri": "paint.png"}],
        "textures": [{"source": 0}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.2, 1, 1], "baseColorTexture": {"index": 0}}}],
        "meshes": [{"primitives": [primitive]}],
        "nodes": [{"mesh": 0}, {"translation": [5, 0, 0], "children": [2]}, {"mesh": 0, "scale": [2, 2, 2]}],
        "scenes": [{"nodes": [0, 1]}],
    } | more


def glb(header):
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(DATA), b"BIN\0") + DATA
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def graph_with(folder, name, content=None):
    if content is not None:
        content = json.dumps(content) if isinstance(content, dict) else content
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    nodes = f"m: {{type: mesh_file, values: {{file: {name}}}}}, uv: {{type: uv}}"
    output = "out: {type: output, wires: {mesh: m, color: uv}}"
    (folder / "graph.yaml").write_text(f"shadergraph: 1\nnodes: {{{nodes}, {output}}}")
    return shadergraph.load(folder / "graph.yaml")


def read(graph):
    return Analysis(graph).models[Setting(None, "m", "file")]


def test_an_obj_is_fitted_to_the_picture_and_keeps_its_uv(tmp_path):
    pixels = picture(graph_with(tmp_path, "square.obj", SQUARE), (100, 100), leeway=0.01)
    assert at(pixels, 0.75, 0)[3] == 0
    assert at(pixels, 0.51, -0.51) == pytest.approx((219, 36, 0, 255), abs=1)


@pytest.mark.parametrize("kind", ["beside", "embedded", "binary"])
def test_a_gltf_keeps_its_placing_its_uv_and_its_colours(tmp_path, kind):
    (tmp_path / "my data.bin").write_bytes(DATA)
    uri = {
        "beside": "my%20data.bin",
        "embedded": f"data:application/gltf-buffer;base64,{base64.b64encode(DATA).decode()}",
    }
    mesh = read(graph_with(tmp_path, *(("a.gltf", gltf(uri[kind])) if kind in uri else ("a.glb", glb(gltf(None))))))
    corners = sorted(mesh.attribute("position")[mesh.faces].tolist())
    assert corners == [[[0, 0, 0], [1, 0, 0], [0, 1, 0]], [[5, 0, 0], [7, 0, 0], [5, 2, 0]]]
    assert mesh.attribute("uv")[mesh.faces[0]].tolist() == [[0, 0], [1, 0], [0, 1]]
    assert np.all(np.rint(255 * mesh.attribute("color")) == (188, 124, 0, 255))


def test_missing_normals_are_smooth_on_curves_and_sharp_at_creases(tmp_path):
    import trimesh

    ball, box = (
        read(graph_with(tmp_path, f"{n}.obj", each.export(file_type="obj", include_normals=False)))
        for n, each in enumerate([trimesh.creation.icosphere(2), trimesh.creation.box()])
    )
    assert len(ball.table) == 162 and abs(ball.attribute("normal") - ball.attribute("position")).max() < 0.05
    assert np.all((box.attribute("normal") * box.attribute("position")).sum(axis=1) == 0.5)


def area(mesh):
    a, b, c = mesh.attribute("position")[mesh.faces.T]
    return np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2


@pytest.mark.parametrize(
    "text",
    [SQUARE.replace("\n", end) for end in ("\r", "\r\n", " # a remark\n", "\n \t")]
    + [SQUARE.replace("3/3 ", "3/3 \\\r\n")],
)
def test_an_obj_may_be_spaced_in_any_way(tmp_path, text):
    assert area(read(graph_with(tmp_path, "a.obj", text))) == 16


def test_negative_indices_count_back_from_their_own_line(tmp_path):
    text = "".join(f"v 0 0 {n}\nv {n} 0 {n}\nv 0 2 {n}\nvn 0 0 1\nf -3//-1 -2//-1 -1//-1\n" for n in (1, 2, 4))
    assert area(read(graph_with(tmp_path, "a.obj", text))) == 7


@pytest.mark.parametrize(
    ("outline", "size"),
    [
        ([(0, 0), (2, 1), (4, 0), (2, 3)], 4),
        ([(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3), (0, 1)], 7),
        ([(0, 0), (3, 0), (3, 3), (0, 3), (0, 0), (1, 1), (1, 2), (2, 2), (2, 1), (1, 1)], 8),
    ],
    ids=["dart", "horseshoe", "frame"],
)
def test_a_concave_face_keeps_its_outline_from_whichever_corner_it_starts(tmp_path, outline, size):
    text = "".join(f"v {x} 5 {z}\n" for x, z in outline)
    for start in range(len(outline)):
        text += f"f {' '.join(map(str, np.roll(range(1, len(outline) + 1), start)))}\n"
    assert area(read(graph_with(tmp_path, "a.obj", text))) == size * len(outline)


def test_an_obj_may_count_its_colours_up_to_255(tmp_path):
    mesh = read(graph_with(tmp_path, "a.obj", "v 0 0 0 255 51 0\nv 1 0 0 255 51 0\nv 0 1 0 255 51 0\nf 1 2 3"))
    assert np.allclose(mesh.attribute("color"), (1, 0.2, 0, 1))


@pytest.mark.parametrize(("mode", "alpha"), [({}, 1), ({"alphaMode": "BLEND"}, 0.25)])
def test_a_gltf_is_opaque_unless_its_material_says_otherwise(tmp_path, mode, alpha):
    materials = [{"pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.25]}} | mode]
    mesh = read(graph_with(tmp_path, "a.glb", glb(gltf(None, materials=materials))))
    assert np.all(mesh.attribute("color")[:, 3] == alpha)


def test_what_hangs_from_a_gltf_camera_is_kept(tmp_path):
    header = gltf(None, cameras=[{"type": "perspective", "perspective": {"yfov": 1, "znear": 1, "aspectRatio": 1}}])
    header["nodes"][1]["camera"] = 0
    assert area(read(graph_with(tmp_path, "a.glb", glb(header)))) == 2.5


HUGE = gltf("data:,", accessors=[{"componentType": 5126, "count": 10**12, "type": "VEC3"}])
BAD = {
    "missing.obj": (None, "There is no mesh at"),
    "empty.obj": ("", "holds no vertices"),
    "prose.obj": ("Dear reader,\nvery few faces here.", "holds no vertices"),
    "loose.obj": ("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n", "a vertex which is not there"),
    "endless.obj": ("v 0 0 1e99\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "not finite"),
    "dense.obj": ("\nv 0 0 0" * 1_000_001, "more than 1,000,000 vertices"),
    "model.fbx": ("", "not a glTF, GLB or OBJ"),
    "empty.glb": ("", "damaged"),
    "cut.glb": (glb(gltf(None))[:-20], "damaged"),
    "list.gltf": ("[]", "damaged"),
    "alone.gltf": (gltf("gone.bin"), "needs the file gone.bin"),
    "above.gltf": (gltf("../data.bin"), "outside its own folder"),
    "rooted.gltf": (gltf("/data.bin"), "outside its own folder"),
    "remote.gltf": (gltf("https://example.invalid/data.bin"), "outside its own folder"),
    "huge.gltf": (HUGE, "more than 1,000,000 vertices"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_a_problem_on_its_node(tmp_path, name):
    (tmp_path / "data.bin").write_bytes(DATA)
    (folder := tmp_path / "art").mkdir()
    content, words = BAD[name]
    graph = graph_with(folder, name, content)
    [problem] = shadergraph.check(graph)
    assert problem.node == ("m",) and name in problem.cause and words in problem.cause
    with pytest.raises(shadergraph.ShadergraphError, match=name):
        shadergraph.render(graph)


def test_a_file_past_the_limit_is_refused_unread(tmp_path, monkeypatch):
    with (tmp_path / "large.glb").open("wb") as file:
        file.truncate((parts.MOST_MEGABYTES << 20) + 1)
    graph, open = graph_with(tmp_path, "large.glb"), Path.open
    monkeypatch.setattr(
        Path, "open", lambda path, *a, **k: pytest.fail() if path.suffix == ".glb" else open(path, *a, **k)
    )
    assert "larger than 64 MB" in shadergraph.check(graph)[0].cause


def test_nothing_is_opened_but_the_file_and_its_buffers_and_materials(tmp_path):
    for name in ("data.bin", "paint.png", "paint.mtl"):
        (tmp_path / name).write_bytes(DATA)
    (tmp_path / "a.obj").write_text("mtllib paint.mtl\nusemtl red\n" + SQUARE)
    (tmp_path / "a.gltf").write_text(json.dumps(gltf("data.bin")))
    script = """
import sys
from pathlib import Path
from shadergraph.document.models import model_at
sys.addaudithook(lambda event, args: event == "open" and sys.argv[1] in str(args[0]) and print(Path(args[0]).name))
assert not any(isinstance(model_at(Path(sys.argv[1], name)).found, str) for name in ("a.obj", "a.gltf"))
"""
    opened = subprocess.check_output([sys.executable, "-c", script, str(tmp_path)], text=True)
    assert opened.split() == ["a.obj", "paint.mtl", "a.gltf", "data.bin"]


def test_a_change_to_the_file_or_to_its_buffer_is_seen(tmp_path):
    graph = graph_with(tmp_path, "a.gltf", gltf("data.bin"))
    broken = Analysis(graph)
    (tmp_path / "data.bin").write_bytes(DATA)
    assert broken.problems and broken.is_stale
    before = shadergraph.render(graph, (64, 64))
    (tmp_path / "data.bin").write_bytes(struct.pack("<f", -3) + DATA[4:] + bytes(4))
    assert shadergraph.render(graph, (64, 64))[..., 3].sum() > 1.5 * before[..., 3].sum() > 0


def test_the_path_follows_the_graph_when_it_is_saved_elsewhere_or_pasted(tmp_path):
    graph = graph_with(tmp_path, "square.obj", SQUARE)
    (folder := tmp_path / "other").mkdir()
    shadergraph.save(graph, folder / "copy.yaml")
    pasted, _ = clips.paste(Graph(folder=folder), None, clips.copy(graph, None, clips.Selection.of("m")), (0, 0))
    for each in (shadergraph.load(folder / "copy.yaml"), pasted):
        assert each.main.nodes["m"].values["file"].text == "../square.obj" and len(read(each).faces) == 2


def test_what_is_left_out_is_named_and_stops_nothing(tmp_path):
    graph_with(tmp_path, "a.glb", glb(gltf(None, animations=[{}])))
    command = [sys.executable, "-m", "shadergraph", "check", tmp_path / "graph.yaml"]
    said = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    assert "a.glb has textures" in said and "a.glb has animations" in said
