"""Wire a blob, watch it live, save it, export it."""

import os
import subprocess
import sys
import threading

import moderngl
import numpy as np
import pytest
from artist import wait_until
from exporting import ExportingShader
from pictures import at, difference, draw_glsl, showing
from PySide6.QtCore import QPoint

import shadergraph
from shadergraph.document.graph import Graph
from shadergraph.drawing.program import Program
from shadergraph.drawing.programs import KEPT_PROGRAMS
from shadergraph.drawing.unlocked import Unlocked
from shadergraph.targets.live import LiveShader

RED, BLUE, DARK = (255, 0, 0, 255), (0, 0, 255, 255), (26, 26, 26, 255)


def test_a_blob_from_an_empty_graph_to_an_export(open_editor, tmp_path):
    artist = open_editor(Graph())
    empty = artist.pixels()
    first, second = artist.add("circle", -320, -200), artist.add("ball", -320, 0)
    blob, paint, out = artist.add("melt", -100, -100), artist.add("fill", 120, -100), artist.add("output", 340, -100)
    artist.drag(artist.output(first), artist.input(blob, "shapes"))
    artist.drag(artist.output(blob), artist.input(paint, "shape"))
    artist.drag(artist.output(paint), artist.input(out, "color"))
    one = artist.pixels()
    assert at(one, 0, 0) == (255, 255, 255, 255) != at(empty, 0, 0) and at(one, 0.55, 0) == DARK

    artist.drag(artist.input(blob, "shapes"), artist.output(second))
    artist.click(artist.value(second, "center"))
    artist.type("0.55")
    artist.click(artist.value(second, "color"))
    artist.type("#00f")
    two = artist.pixels()
    assert at(two, 0.65, 0) == BLUE and at(two, 0.275, 0) != DARK

    artist.answering(tmp_path / "mine")
    artist.keys("Ctrl+S")
    assert "mine.yaml" in artist.window.windowTitle() and not artist.window.isWindowModified()

    again = open_editor(shadergraph.load(tmp_path / "mine.yaml"))
    assert again.graph == artist.graph and difference(again.pixels(), two) == 0
    ExportingShader(again).save(tmp_path / "mine.frag")
    assert difference(draw_glsl((tmp_path / "mine.frag").read_text(), two.shape[1::-1]), two) <= 1


def test_with_no_file_it_opens_the_metaballs_where_time_runs_and_a_ball_follows_the_pointer(open_editor):
    artist = open_editor()
    assert "metaballs" in artist.window.windowTitle()
    artist.hover(artist.in_picture(-0.9, 0.8))
    before = artist.pixels()
    assert at(before, -0.9, 0.8) == (199, 125, 255, 255)
    artist.keys("P")
    wait_until(lambda: artist.window.preview.clock.time > 0.3)
    artist.keys("P")
    assert difference(artist.pixels(), before) > 100


def test_a_value_drag_compiles_nothing_and_is_one_undo_step(artist, monkeypatch):
    before, compiles, link = artist.pixels(), [], Unlocked._link
    monkeypatch.setattr(Unlocked, "_link", lambda *args: compiles.append(link(*args)))
    shader = artist.window.preview.shaders.current
    seen = set()
    artist.press(artist.value("blob", "k"))
    for step in range(1, 6):
        artist.move(artist.value("blob", "k") + QPoint(30 * step, 0))
        seen.add(artist.pixels().tobytes())
    artist.release()
    assert len(seen) == 5 and compiles == [] and artist.window.preview.shaders.current is shader
    artist.keys("Ctrl+Z")
    assert difference(artist.pixels(), before) == 0 and not artist.workspace.history.undo_label
    artist.click(artist.on_wire("a", "blob"))
    artist.keys("Del")
    artist.settle()
    assert len(compiles) == 1


def test_a_radius_dragged_through_zero_compiles_once_and_the_picture_follows(artist, monkeypatch):
    before, compiles, link = artist.pixels(), [], Unlocked._link
    monkeypatch.setattr(Unlocked, "_link", lambda *args: compiles.append(link(*args)))
    start = artist.value("a", "radius")
    artist.press(start)
    for step in (-30, -200, -400, -20, -400):
        artist.move(start + QPoint(step, 0))
        artist.settle()
    artist.release()
    assert artist.workspace.graph.main.nodes["a"].values["radius"] <= 0
    assert len(compiles) == 1 and difference(artist.pixels(), before) > 100
    artist.keys("Ctrl+Z")
    assert difference(artist.pixels(), before) <= 1 and len(compiles) == 1


def test_the_window_takes_input_and_keeps_its_picture_while_the_driver_compiles(artist, monkeypatch):
    is_linking, may_finish, link = threading.Event(), threading.Event(), Unlocked._link

    def slow_link(*args):
        is_linking.set()
        assert may_finish.wait(30)
        link(*args)

    monkeypatch.setattr(Unlocked, "_link", slow_link)
    shown = artist.surface.grabFramebuffer()
    artist.click(artist.on_node("b"))
    artist.keys("Del")
    wait_until(is_linking.is_set)
    artist.drag(artist.on_node("a"), artist.on_node("a") + QPoint(0, -50))
    assert artist.sheet.layout["a"][1] < 0 and artist.surface.grabFramebuffer() == shown
    may_finish.set()
    assert at(artist.pixels(), 0.5, 0) == DARK


def test_a_shader_that_the_driver_refuses_shows_at_its_node_and_the_old_picture_is_marked(artist, monkeypatch):
    monkeypatch.setattr(LiveShader, "_print", lambda *_: "#version 330\nnonsense")
    artist.click(artist.on_node("b"))
    artist.keys("Del")
    assert at(artist.pixels(), 0.5, 0) == BLUE and artist.window.preview.overlay.stale.isVisible()
    assert "driver refused" in artist.canvas.sheet.nodes["out"].face.problem
    artist.keys("Ctrl+Z")
    artist.settle()
    assert not artist.window.preview.overlay.stale.isVisible() and not artist.workspace.problems


def test_a_thousand_compiles_leave_few_programs_alive(artist, monkeypatch):
    made, init = [], Program.__init__
    monkeypatch.setattr(Program, "__init__", lambda self, *args: (init(self, *args), made.append(self))[0])
    painter, outcomes = artist.surface.painter, []

    def compile_many():
        for count in range(1000):
            body = "oops" if count % 3 else f"c = vec4({count}.0);"
            try:
                painter.backstage._programs[f"#version 330\nout vec4 c; void main() {{ {body} }}"]
            except shadergraph.ShadergraphError:
                outcomes.append("refused")
        gl = Unlocked(painter.backstage._unlocked._find)._gl
        names = range(made[0].program.glo, made[-1].program.glo + 10)
        return sum(gl(f"Is{kind}", name) & 1 for kind in ("Program", "Shader") for name in names)

    painter.run(compile_many, outcomes.append)
    artist.settle()
    assert outcomes.count("refused") == 666 and KEPT_PROGRAMS <= outcomes[-1] < 5 * KEPT_PROGRAMS
    assert sum(not isinstance(each.program.mglo, moderngl.InvalidObject) for each in made) == KEPT_PROGRAMS


def test_mid_grey_is_the_same_grey_in_the_preview(open_editor):
    artist = open_editor(showing('it: {type: parameter, values: {value: "#808080"}}'))
    assert np.all(artist.pixels() == (128, 128, 128, 255))


@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_the_picture_fills_the_preview_and_follows_the_pointer_at_any_display_scale(scale):
    script = """
from artist import Artist
from pictures import showing
from PySide6.QtCore import QPoint
from shadergraph.editor.application import start
from shadergraph.editor.window import Window
application = start()
nodes = "m: {type: mouse}\\nc: {type: circle, values: {radius: 0.03}, wires: {center: m}}\\n"
artist = Artist(Window(showing(nodes + "it: {type: fill, wires: {shape: c}}")))
artist.hover(artist.surface.mapToGlobal(QPoint(artist.surface.width() - 20, 20)))
pixels = artist.pixels()
rows, columns = (pixels[..., 0] > 128).nonzero()
print(pixels.shape[1] / artist.surface.width(), pixels.shape[1] - columns.mean() - 0.5, rows.mean() + 0.5, pixels.min())
artist.window.close()
"""
    environment = {**os.environ, "QT_SCALE_FACTOR": scale, "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True, timeout=60)
    ratio, from_right, from_top, darkest = map(float, printed.split())
    assert ratio == pytest.approx(float(scale), abs=0.01) and darkest == 26
    assert (from_right, from_top) == pytest.approx((20 * ratio, 20 * ratio), abs=1.5)
