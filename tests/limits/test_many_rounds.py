"""Shaders of more rounds than Mesa's software renderer allows a pixel, which it would cut short without a word."""

import json

import numpy as np
import pytest
from optics import camera_rays, hit_sphere
from pictures import draw_glsl, gpu_colors, showing

import shadergraph
from shadergraph.document.edits import set_value
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame, LiveShader

EYE = np.array([0.0, 1, 3])


def routes(graph, size):
    return 255 * gpu_colors(LiveShader(graph), Frame(size)), draw_glsl(generate(graph).text, size).astype(float)


def code(text):
    return f"{{type: code, values: {{code: {json.dumps(text)}}}}}"


@pytest.mark.parametrize(("count", "shape"), [(250, "row"), (1024, "row"), (1024, "warped")])
def test_any_count_of_spheres_is_drawn_with_shadows(count, shape):
    """A row of so many is a capsule. The floor keeps rays going, so that they use up their steps."""

    def lit(nodes):
        return showing(f"""{nodes}
warped: {{type: multiply, values: {{b: 1}}, wires: {{a: row}}}}
floor: {{type: plane}}
scene: {{type: union, wires: {{shapes: [{shape}, floor]}}}}
it: {{type: raymarch, wires: {{shape: scene}}}}""")

    copies = lit(f"""
which: {{type: copy_index}}
place: {{type: mix, values: {{a: [-1, 0, 0], b: [1, 0, 0]}}, wires: {{t: which.share}}}}
ball: {{type: sphere, values: {{radius: 0.4}}, wires: {{center: place}}}}
row: {{type: copies, values: {{count: {count}, k: 0}}, wires: {{input: ball}}}}""")
    capsule = shadergraph.render(
        lit("row: {type: capsule, values: {start: [-1, 0, 0], end: [1, 0, 0], radius: 0.4}}"), (24, 16)
    )
    for found in routes(copies, (24, 16)):
        assert np.mean(abs(found - capsule).max(axis=-1) > 3) < 0.02


def test_each_of_a_thousand_spheres_is_where_it_belongs():
    place = "in float n; return vec3(mod(n, 32.0), floor(n / 32.0), 15.5) / 15.5 - 1.0;"
    graph = showing(f"""
        which: {{type: copy_index}}
        place: {{type: code, values: {{code: "{place}"}}, wires: {{n: which.index}}}}
        ball: {{type: sphere, values: {{radius: 0.025}}, wires: {{center: place}}}}
        wall: {{type: copies, values: {{count: 1021, k: 0}}, wires: {{input: ball}}}}
        view: {{type: raymarch, wires: {{shape: wall}}}}
        it: {{type: reroute, wires: {{input: view.hit}}}}""")
    rays, n = camera_rays((48, 48), EYE, np.zeros(3), 45), np.arange(1021)
    centers = np.stack([n % 32, n // 32, 0 * n + 15.5], axis=-1) / 15.5 - 1
    passes = hit_sphere(EYE, rays[:, :, None], centers, 0.025)[1].min(axis=-1)
    for found in routes(graph, (48, 48)):
        assert (found[passes < 0, 0] == 255).all() and (found[passes > 0.0015, 0] == 0).all()


@pytest.mark.parametrize(
    ("inner", "total"),
    [
        ("for (int k = 0; k < 2; k++) sum += one;", 150 * 130 * 2),
        ("for (int k = 3; k < 10; k++) sum += one * k;", 150 * 130 * 42),
        ("for (int k = 0; k < 9; k++) { if (k * one > 6.5) break; sum += one; }", 150 * 130 * 7),
    ],
)
def test_every_round_of_nested_loops_runs(inner, total):
    loops = f"for (int i = 0; i < 150; i++) {{ if (sum < 0.0) break; for (int j = 0; j < 130; j++) {{ {inner} }} }}"
    graph = showing("it: " + code(f"float one = step(-9.0, p.x); float sum = 0.0; {loops} return sum - {total - 0.4};"))
    for found in routes(graph, (2, 2)):
        assert abs(found[..., 0] - 0.4 * 255).max() < 9


def test_a_value_that_lengthens_a_loop_too_much_asks_for_another_shader():
    text = """in float rounds; float one = step(-9.0, p.x); float sum = 0.0;
    for (int i = 0; i < 1000; i++) for (int j = 0; j < clamp(rounds, 1.0, 200.0); j++) sum += one;
    return sum / 200000.0;"""
    graph = showing(f"it: {{type: code, values: {{rounds: 3, code: {json.dumps(text)}}}}}")
    shader = LiveShader(graph)
    for rounds in (50.0, 150.0):
        graph = graph.with_sheet(None, set_value(graph.main, "it", "rounds", rounds))
        shader = shader if shader.adopt(graph) else LiveShader(graph)
        assert gpu_colors(shader, Frame((2, 2)))[..., 0] == pytest.approx(rounds / 200)
