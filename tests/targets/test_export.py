import os
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pictures import at, difference, draw_glsl, picture, showing

import shadergraph
from shadergraph.files import EXAMPLES, FIRST_EXAMPLE
from shadergraph.notation.writing import flow
from shadergraph.targets.export import generate
from shadergraph.targets.seals import sealed
from shadergraph.targets.uniforms import uniform_names

EYES = """
ball: {type: circle, values: {color: "#ff0000"}}
lid: {type: box, values: {center: [0, 0.2], color: "#00ff00"}}
eye: {type: smin, wires: {shapes: [ball, lid]}}
left: {type: move, values: {offset: [-0.7, 0]}, wires: {input: eye}}
right: {type: scale, values: {factor: 0.5}, wires: {input: eye}}
face: {type: smin, wires: {shapes: [left, right, eye]}}
"""


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_example_exports_its_picture_with_no_dead_code(path):
    graph = shadergraph.load(path)
    assert shadergraph.check(graph) == []
    assert picture(graph, time=1.5, mouse=(0.2, -0.1), leeway=0.003).std() > 10
    text = generate(graph).text
    for name in re.findall(r"(?:float|vec\d|bool) (?!u_)(\w+)", text):
        assert len(re.findall(rf"\b{name}\b", text)) > 1, name


def test_variables_are_named_after_their_nodes_and_constants_are_folded():
    graph = showing("""
        half: {type: multiply, values: {a: 0.25, b: 2}}
        body: {type: circle, wires: {radius: half}}
        it: {type: mask, wires: {shape: body}}
    """)
    export = generate(graph)
    lines = export.text.splitlines()
    assert export.files[".frag"].lines[lines.index("    float body = length(p) - 0.5;")] == {("body",)}
    assert "half" not in export.text


def test_a_branch_drawn_in_several_places_becomes_one_function():
    graph = showing(EYES + "it: {type: fill, wires: {shape: face}}")
    picture(graph)
    text = generate(graph).text
    assert "float eye_at(vec2 p, out vec4 color) {" in text and text.count("float ball =") == 1


def test_a_function_drops_the_colour_that_nothing_reads():
    graph = showing(EYES + "it: {type: mask, wires: {shape: face}}")
    picture(graph)
    assert "float eye_at(vec2 p) {" in generate(graph).text and "mix(" not in generate(graph).text


def test_numbers_appear_as_typed():
    text = generate(showing("it: {type: circle, values: {radius: 0.123456789, center: [1e-7, 3]}}")).text
    assert "0.123456789" in text and "vec2(1e-7, 3.0)" in text


def test_a_parameter_is_a_uniform_that_the_game_can_set():
    graph = showing('tint: {type: parameter, values: {value: "#ff6633"}}\nit: {type: reroute, wires: {input: tint}}')
    text = generate(graph).text
    assert "uniform vec4 tint = vec4(1.0, 0.4, 0.2, 1.0);" in text
    assert at(draw_glsl(text, tint=(0, 1, 0, 1)), 0, 0) == (0, 255, 0, 255)


AWKWARD = ["float", "main", "p", "pixel", "u_time", "frag_color", "gl_Position", "gl", "GL_ES", "a b", "a_b", "a__b",
           "length", "smooth_min", "vec2", "丸", "円", "2nd", "*/ }\n#error", "back\\", "é", "_", "x"*900]  # fmt: skip


@settings(max_examples=25)
@given(st.lists(st.sampled_from(AWKWARD), min_size=6, max_size=6, unique=True))
def test_any_names_give_a_shader_with_the_same_picture(names):
    def named(a, b, c, d, e, f):
        return showing(f"""
            {a}: {{type: parameter, values: {{value: 0.3}}}}
            {b}: {{type: parameter, values: {{value: 0.5}}}}
            {c}: {{type: circle, values: {{center: [0.5, 0]}}, wires: {{radius: {a}}}}}
            {d}: {{type: ring, wires: {{radius: {b}}}}}
            {e}: {{type: smin, wires: {{shapes: [{c}, {d}, {c}]}}}}
            {f}: {{type: mask, wires: {{shape: {e}}}}}
            it: {{type: abs, wires: {{x: {f}}}}}
        """)

    assert difference(picture(named(*map(flow, names))), picture(named(*"abcdef"))) == 0


def test_a_legal_parameter_name_is_kept_when_another_would_take_it():
    graph = showing("a b: {type: parameter}\na_b: {type: parameter}\nit: {type: add, wires: {a: a b, b: a_b}}")
    assert uniform_names(graph) == {"a_b": "a_b", "a b": "a_b_2"}
    assert 'uniform float a_b_2 = 0.5;  // "a b"' in generate(graph).text


def test_the_bytes_depend_on_neither_hash_seed_nor_locale(tmp_path):
    script = (
        "import locale, sys, shadergraph as sg; g = sg.load(sys.argv[1]);"
        "locale.localeconv = lambda: {'decimal_point': ','}; sg.export(g, sys.argv[2])"
    )
    for seed in "12":
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        subprocess.run([sys.executable, "-c", script, FIRST_EXAMPLE, tmp_path / seed], env=environment, check=True)
    expected = sealed(generate(shadergraph.load(FIRST_EXAMPLE)).text.encode())
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes() == expected


STEPS = [
    "{type: move, values: {offset: [0.2, -0.1]}, wires: {input: A}}",
    "{type: rotate, values: {angle: 40}, wires: {input: A}}",
    "{type: scale, values: {factor: 0.8}, wires: {input: A}}",
    "{type: smin, values: {k: 0.3}, wires: {shapes: [A, B]}}",
    "{type: cut, wires: {shape: A, holes: [B]}}",
    "{type: add, values: {b: -0.1}, wires: {a: A}}",
    "{type: mix, values: {t: 0.3}, wires: {a: A, b: B}}",
    '{type: circle, values: {color: "#ffaa0080"}, wires: {center: path}}',
]


@given(st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 2), st.integers(0, 9)), min_size=1, max_size=9))
def test_random_graphs_draw_alike_by_every_route(steps):
    lines = ["path: {type: orbit}", 'n0: {type: box, values: {center: [0.11, 0.03], color: "#33aaff"}}']
    for n, (step, a, b) in enumerate(steps):
        lines.append(f"n{n + 1}: " + step.replace("A", f"n{max(n - a, 0)}").replace("B", f"n{b % (n + 1)}"))
    picture(showing("\n".join([*lines, f"it: {{type: fill, wires: {{shape: n{len(steps)}}}}}"])), time=0.9)
