"""Opening a graph runs no code, writes nothing, and reads only the images and meshes that it names."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import pytest
import watched
from PIL import Image

import shadergraph
from shadergraph.document.assets import is_on_another_share
from shadergraph.document.exports import destinations
from shadergraph.notation.writing import flow

GRAPH = """
shadergraph: 1
exports:
  beside.frag: {target: glsl330}
  ../private/notes.txt: {target: love}
  SHARE/shared.frag: {target: glsl330}
nodes:
  it: {type: image, values: {file: sprite.png}}
  shape: {type: mesh_file, values: {file: shape.obj}}
  out: {type: output, wires: {color: it, mesh: shape}}
  python: {type: code, values: {code: "__import__('pathlib').Path('ran').touch()"}}
  template: {type: code, values: {code: "#include \\"../private/notes.txt\\"\\n{{ touch() }}"}}
  own: {type: own}
NAMING
definitions:
  own: {title: "{{ touch() }}", inputs: {x: {type: float, unwired: "touch()"}}, outputs: {r: float}, body: r = x;}
"""
POSTSCRIPT = "%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 8 8\n%%EndComments\nshowpage\n"


def gltf(uri):
    return json.dumps({"buffers": [{"uri": uri}], "images": [{"uri": "../private/photo.png"}]})


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.setblocking(False)
        yield listening


@pytest.fixture
def trap(tmp_path, server):
    """A graph that tries every way out. Also gives the files that may be read."""
    (art := tmp_path / "art").mkdir()
    (private := tmp_path / "private").mkdir()
    # Here two slashes lead to the same folder, so a file that was read from the "share" would show.
    share, url = f"/{private}", f"http://127.0.0.1:{server.getsockname()[1]}"
    for place in (art / "sprite.png", private / "photo.png"):
        Image.new("RGB", (4, 4), "red").save(place)
    (private / "notes.txt").write_text("newmtl red\n")
    texts = {
        "shape.obj": "mtllib ../private/notes.txt\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
        "postscript.png": POSTSCRIPT,
        "above.gltf": gltf("..%2Fprivate/notes.txt"),
        "rooted.gltf": gltf(f"{private}/notes.txt"),
        "linked.gltf": gltf("link.bin"),
        "piped.gltf": gltf("pipe.obj"),
        "remote.gltf": gltf(f"{url}/a.bin"),
        "shared.gltf": gltf(f"{share}/notes.txt"),
    }
    for name, text in texts.items():
        (art / name).write_text(text)
    (art / "link.bin").symlink_to(private / "notes.txt")
    for name in ("pipe.png", "pipe.obj"):
        os.mkfifo(art / name)
    unread = ["pipe.png", "pipe.obj", f"{url}/a.png", f"{url}/a.obj", f"{share}/photo.png", f"{share}/a.obj", "a\0.png"]
    names = [*texts, *unread, f"{share}/photo.png".replace("/", "\\")][1:]
    naming = [
        f"  n{n}: {{type: {'image' if name.endswith('png') else 'mesh_file'}, values: {{file: {flow(name)}}}}}"
        for n, name in enumerate(names)
    ]
    (file := art / "graph.yaml").write_text(GRAPH.replace("NAMING", "\n".join(naming)).replace("SHARE", share))
    return file, {str(art / name) for name in ("graph.yaml", "sprite.png", *texts)}


def snapshot(*folders):
    return {each: each.lstat().st_mtime_ns for folder in folders for each in (folder, *folder.iterdir())}


needs_posix = pytest.mark.skipif(os.name != "posix", reason="It makes pipes and links.")


@needs_posix
@pytest.mark.parametrize("route", ["api", "check", "editor"])
def test_it_runs_nothing_writes_nothing_and_reads_only_what_it_names(route, trap, server, tmp_path):
    (file, named), home = trap, str(tmp_path / "home")
    before = snapshot(file.parent, tmp_path / "private")
    command = [sys.executable, "-B", watched.__file__, route, file]
    seen = json.loads(subprocess.check_output(command, cwd=file.parent, timeout=120))

    program = (sys.prefix, sys.base_prefix, str(Path(shadergraph.__file__).parents[2]), sys.pycache_prefix or home)
    program += tuple(filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep)))
    assert {each for each in seen["read"] if not each.startswith((*program, home))} == named
    assert [each for each in seen["written"] if route != "editor" or not each.startswith(home)] == []
    assert seen["acts"] == seen["compiled"] == []
    assert str(file.with_name("pipe.png")) in seen["asked"] and not any(each[:2] == "//" for each in seen["asked"])
    assert snapshot(file.parent, tmp_path / "private") == before  # Qt's own writes raise no event.
    with pytest.raises(BlockingIOError):
        server.accept()


@needs_posix
def test_each_file_that_is_not_read_is_a_problem_and_saving_elsewhere_keeps_its_name(trap, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(
        os, "lstat", lambda path, lstat=os.lstat, **more: asked.append(str(path)) or lstat(path, **more)
    )
    graph = shadergraph.load(trap[0])
    causes = {problem.node[0]: problem.cause for problem in shadergraph.check(graph)}
    assert causes.keys() == graph.main.nodes.keys() - {"it", "shape", "out"}
    remote = [id for id, cause in causes.items() if "is on the network" in cause]

    shadergraph.save(graph, tmp_path / "copy.yaml")
    copy = shadergraph.load(tmp_path / "copy.yaml")
    assert len(remote) == 5 and all(copy.main.nodes[id].values == graph.main.nodes[id].values for id in remote[:4])
    assert [each.real_path.name for each in destinations(copy).values()] == ["beside.frag", "notes.txt", "shared.frag"]
    assert asked and not any(each.startswith("//") for each in asked)


@pytest.mark.parametrize(
    ("folder", "name", "is_refused"),
    [
        ("C:/art", r"\\studio\art\a.png", True),
        ("C:/art", r"\\?\UNC\studio\art\a.png", True),
        ("", r"\??\UNC\studio\art\a.png", True),
        ("C:/art", r"\\.\pipe\a.png", True),
        ("C:/art", r"Z:\a.png", False),
        ("//studio/art/blobs", "../a.png", False),
        ("//studio/art/blobs", r"\\STUDIO\Art\a.png", False),
        ("//studio/art/blobs", r"\\other\art\a.png", True),
    ],
)
def test_on_windows_the_only_share_is_the_graphs_own(folder, name, is_refused):
    assert is_on_another_share(PureWindowsPath(folder, name), PureWindowsPath(folder)) is is_refused
