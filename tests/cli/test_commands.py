import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pictures import at, difference, draw_glsl
from PIL import Image

import shadergraph
from shadergraph.cli.main import main

BLOB = """\
shadergraph: 1
nodes:
  mouse: {type: mouse}
  tint: {type: parameter, values: {value: "#ff6633"}}
  body: {type: circle, values: {radius: 0.4}, wires: {color: tint}}
  drop: {type: circle, values: {radius: 0.2, color: "#33aaff"}, wires: {center: mouse}}
  blob: {type: smin, values: {k: 0.3}, wires: {shapes: [body, drop]}}
  paint: {type: fill, values: {background: "#1a1a1a"}, wires: {shape: blob}}
  out: {type: output, wires: {color: paint}}
"""


@pytest.fixture(autouse=True)
def in_a_folder_with_graphs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("blob.yaml").write_text(BLOB)
    Path("bad.yaml").write_text(BLOB.replace("smin", "smim").replace("radius: 0.4", "radius: big"))


def run(line):
    try:
        return main(line.split())
    except SystemExit as exit:
        return exit.code


def pixels(name):
    with Image.open(name) as image:
        return np.asarray(image)


def test_render_takes_size_mouse_and_parameters():
    assert run("render blob.yaml -o out.png --size 160x90 --time 1.5 --mouse=-1.2,0.5 --set tint=#00ff88") == 0
    assert pixels("out.png").shape == (90, 160, 4)
    assert at(pixels("out.png"), 0, 0) == (0, 255, 136, 255)
    assert at(pixels("out.png"), -1.2, 0.5) == (51, 170, 255, 255)


def test_export_writes_a_shader_that_draws_the_picture():
    assert run("export blob.yaml --target glsl330 -o blob.frag") == 0
    expected = shadergraph.render(shadergraph.load("blob.yaml"), (64, 48), mouse=(0.5, 0.3))
    assert difference(draw_glsl(Path("blob.frag").read_text(), mouse=(0.5, 0.3)), expected) <= 1


def test_check_lists_every_problem_of_every_file(capsys):
    assert run("check blob.yaml") == 0
    assert run("check bad.yaml gone.yaml blob.yaml") == 1
    places = [line.split(": ")[:2] for line in capsys.readouterr().err.splitlines()]
    assert places == [["bad.yaml:5", "node 'body'"], ["bad.yaml:7", "node 'blob'"], ["gone.yaml", "Cannot read it"]]


def test_nodes_lists_the_library(capsys):
    assert run("nodes --json") == 0
    listed = {each["type"]: each for each in json.loads(capsys.readouterr().out)}
    assert listed["circle"]["inputs"]["radius"]["default"] == 0.25 and listed["smin"]["summary"]
    assert run("nodes") == 0
    assert "A disc around a centre." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("render bad.yaml -o old.png", 1, "bad.yaml:7: node 'blob'"),
        ("export bad.yaml -o old.png", 1, "Did you mean 'smin'?"),
        ("render blob.yaml -o gone/out.png", 1, "Cannot write it"),
        ("export blob.yaml -o blob.yaml", 1, "a graph file's name"),
        ("export blob.yaml -o .", 1, "Cannot write it"),
        ("render blob.yaml -o blob.yaml", 2, "should end in .png"),
        ("render blob.yaml", 2, "-o"),
        ("render blob.yaml -o old.png --size 0x5", 2, "such as 640x360"),
        ("render blob.yaml -o old.png --time nan", 2, "such as 1.5"),
        ("render blob.yaml -o old.png --mouse=1", 2, "such as 0.2,-0.1"),
        ("render blob.yaml -o old.png --set tnit=1", 2, "Did you mean 'tint'?"),
        ("render blob.yaml -o old.png --set tint=red", 2, "takes a colour"),
        ("export blob.yaml -o old.png --target vrml", 2, "The targets are: glsl330"),
        ("rendr blob.yaml", 2, "Did you mean 'render'?"),
    ],
)
def test_a_failure_gives_its_status_and_cause_and_overwrites_nothing(line, status, message, capsys):
    Path("old.png").write_text("precious")
    assert run(line) == status
    assert message in capsys.readouterr().err
    assert Path("old.png").read_text() == "precious" and Path("blob.yaml").read_text() == BLOB


def run_apart(*words, output=subprocess.PIPE, **changes):
    environment = {name: value for name, value in {**os.environ, **changes}.items() if value is not None}
    command = [sys.executable, "-m", "shadergraph", *words]
    return subprocess.run(command, env=environment, stdout=output, stderr=subprocess.PIPE, text=True, timeout=60)


@pytest.mark.parametrize("line", ["nodes", "--version", "check blob.yaml", "export blob.yaml -o -"])
def test_a_command_ends_quietly_when_its_reader_has_gone(line):
    reader, writer = os.pipe()
    os.close(reader)
    finished = run_apart(*line.split(), output=writer, PYTHONUNBUFFERED=None)
    os.close(writer)
    assert (finished.returncode, finished.stderr) == (141, "")


NO_DISPLAY = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "QT_QPA_PLATFORM": None}
OLD_OPENGL = {"MESA_GL_VERSION_OVERRIDE": "2.1"}


def test_render_needs_no_display():
    assert run_apart("render", "blob.yaml", "-o", "out.png", **NO_DISPLAY).returncode == 0
    assert pixels("out.png").shape == (360, 640, 4)


@pytest.mark.parametrize(
    ("words", "environment", "message"),
    [
        (["blob.yaml"], NO_DISPLAY, "needs a display"),
        (["blob.yaml"], {**NO_DISPLAY, "DISPLAY": ":4242"}, "needs a display"),
        (["blob.yaml"], OLD_OPENGL, "needs OpenGL 3.3"),
        (["render", "blob.yaml", "-o", "out.png"], OLD_OPENGL, "needs OpenGL 3.3"),
        (["gone.yaml"], {}, "gone.yaml: Cannot read it"),
    ],
)
def test_what_is_missing_gets_one_message(words, environment, message):
    finished = run_apart(*words, **environment)
    assert finished.returncode == 1
    [line] = finished.stderr.splitlines()
    assert message in line
