"""That the passes do their work, and that what they assume of a blend is true."""

from functools import reduce
from math import exp

import numpy as np
import pytest
from pictures import draw_glsl, gpu_colors, showing
from scenes import blob, swarm
from variations import variations

from shadergraph.optimiser import reaches
from shadergraph.optimiser.passes import passes_off
from shadergraph.targets import live
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame, LiveShader

SIZE = (64, 36)


def melted(a, b):
    return np.minimum(a, b) - np.maximum(1 - abs(a - b), 0) ** 2 / 4


def shapes_drawn(graph):
    """How many lengths the live shader takes for a pixel, on average: one for each ball that it does not skip.

    The picture is large enough that no ball is thinner than a pixel, which would have it read many times.
    """
    shader = LiveShader(graph)
    counting = "float drawn = 0.0;\n#define length(x) (drawn += 1.0, length(x))\nvoid main() {"
    shader.source = shader.source.replace("void main() {", counting).removesuffix("}") + "frag_color = vec4(drawn);}"
    return gpu_colors(shader, Frame((320, 180), 1.0)).mean()


def share_drawn(graph):
    with passes_off():
        plain = shapes_drawn(graph)
    return shapes_drawn(graph) / plain


@pytest.mark.parametrize("name", variations())
def test_most_shapes_are_skipped_whatever_the_blob_is_made_of(name):
    assert share_drawn(variations()[name]) < (0.7 if "studio" in name else 0.25)


@pytest.mark.parametrize("scene", [blob(128), swarm(1000), blob(24, dimensions=3)], ids=["rolled", "copies", "rays"])
def test_a_pixel_draws_few_of_many_balls(scene):
    assert share_drawn(scene[0]) < 0.15


def test_a_live_shader_does_not_grow_with_like_shapes():
    assert len(LiveShader(blob(700)[0]).source) < 1.5 * len(LiveShader(blob(128)[0]).source)


def test_an_export_tests_each_ball_before_it_works_out_its_place():
    counting = "float taken = 0.0;\n#define sin(x) (taken += 1.0, sin(x))\nvoid main() {"
    text = generate(blob(32)[0]).text.replace("void main() {", counting).rstrip().removesuffix("}")
    sines = draw_glsl(text + "frag_color = vec4(taken / 255.0);}", SIZE, 1.0)
    assert sines.min() == 0 and 0 < sines.mean() < 32 / 8


def test_a_picture_that_reads_far_distances_gets_no_tests():
    for reader, has_tests in (("sin, wires: {x", False), ("mask, wires: {shape", True)):
        graph = showing("\n".join(balls(np.linspace(-1, 0, 32))) + f"\nit: {{type: {reader}: blob}}}}")
        assert ("if (" in generate(graph).text) == has_tests


def balls(places):
    yield from (f"ball{n}: {{type: circle, values: {{center: [{x}, 0], radius: 0.02}}}}" for n, x in enumerate(places))
    shapes = ", ".join(f"ball{n}" for n in range(len(places)))
    yield f"blob: {{type: smin, values: {{k: 0.1}}, wires: {{shapes: [{shapes}]}}}}"


def test_no_chain_carries_a_pull_further_than_is_allowed_for():
    """For each distance, the most that it can be out by: one more shape at a time, until that stops growing."""
    step = 0.01
    distances = np.arange(-6, 2, step)
    errors = np.where(distances >= -1, 50.0, 0.0)  # Shapes from 0 on are left out. Together they reach to -1.
    true = melted(distances[:, None], distances)
    places = np.rint((true + 6) / step).astype(int).clip(0)
    for _ in range(20):
        np.maximum.at(errors, places, melted((distances + errors)[:, None], distances) - true)
    for widths in (2.5, 3, 4, 5):
        allowed = reaches._FIRST_ERROR * exp(-reaches._FADING * widths)
        assert 0.8 * allowed < errors[round((6 - widths) / step)] < 1.05 * allowed


@pytest.mark.parametrize("gap", [0.3, 0.45, 0.6])
def test_a_staircase_of_shapes_keeps_its_edge(gap):
    """Each ball is a little nearer than the last, so the first ones' pull comes all the way to the edge."""
    places = [-0.1 * gap * steps for steps in range(30, -1, -1)]
    graph = showing("\n".join(balls(places)) + "\nit: {type: mask, wires: {shape: blob}}")
    size = (2048, 1024)
    assert share_drawn(graph) < 0.5

    def pictures():
        return 255 * gpu_colors(LiveShader(graph), Frame(size)), draw_glsl(generate(graph).text, size).astype(float)

    with passes_off():
        plain = pictures()
    assert np.abs(np.subtract(plain, pictures())).max() <= 1


@pytest.mark.parametrize("gap", [0.3, 0.45])
def test_a_staircase_keeps_its_edge_when_it_is_magnified_inside_another_blend(gap):
    places = [-0.1 * gap * steps for steps in range(30, -1, -1)]
    xs = np.linspace(0, 0.2, 2001)
    edge = xs[np.argmax(reduce(melted, [10 * (abs(xs - x) - 0.02) for x in places]) > 0)].item()
    graph = showing(
        "\n".join(balls(np.subtract(places, edge)))
        + """
large: {type: scale, values: {factor: 1000}, wires: {input: blob}}
dot: {type: circle, values: {center: [1, 0.8], radius: 0.05}}
both: {type: smin, values: {k: 0.01}, wires: {shapes: [large, dot]}}
it: {type: mask, wires: {shape: both}}"""
    )
    with passes_off():
        plain = gpu_colors(LiveShader(graph), Frame((128, 64)))
    assert np.any((plain > 0.1) & (plain < 0.9))
    assert abs(gpu_colors(LiveShader(graph), Frame((128, 64))) - plain).max() < 2 / 255


def test_hundreds_of_spheres_fit_in_a_shader():
    assert len(LiveShader(blob(400, dimensions=3)[0]).source) < 60_000


@pytest.mark.parametrize("rows", [400, 100], ids=["without tiles", "without series"])
def test_a_shader_with_too_little_room_for_its_tables_draws_the_same(rows, monkeypatch):
    graph, frame = swarm(300)[0], Frame(SIZE, 1.0)
    roomy = LiveShader(graph)
    monkeypatch.setattr(live, "_MOST_ROWS", rows)
    cramped = LiveShader(graph)
    assert len(cramped.data(frame).numbers) <= rows < len(roomy.data(frame).numbers)
    assert np.abs(gpu_colors(roomy, frame) - gpu_colors(cramped, frame)).max() < 1 / 255
