"""Faults that the users of other shader editors report."""

import re

import numpy as np
import pytest
from pictures import SIZE, at, difference, draw_glsl, gpu_colors, picture, showing
from pitfalls import GREYS, NEAR_THE_TOP, TINY_NUMBERS

from shadergraph.compiler.views import View
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame, LiveShader
from shadergraph.targets.names import target_names


def exposing(name):
    return showing(f"""
        {name}: {{type: parameter, values: {{value: 0.375}}}}
        ball: {{type: circle, wires: {{radius: {name}}}}}
        it: {{type: mask, wires: {{shape: ball}}}}
    """)


@pytest.mark.parametrize(
    ("word", "target"),
    [("float", target) for target in target_names()] + [("lerp", "unity"), ("TIME", "godot4"), ("Texel", "love")],
)
def test_a_reserved_word_gets_a_safe_name_that_the_export_tells_of(word, target):
    export = generate(exposing(word), target)
    [uniform] = export.uniforms
    lines = [line for listing in export.files.values() for line in listing.text.splitlines()]
    assert uniform.name != word and any(uniform.name in line and f'"{word}"' in line for line in lines)


def test_namesakes_in_two_groups_keep_their_own_values():
    def group(x, color):
        return f"""{{nodes: {{
            size: {{type: parameter, values: {{value: {0.3 + 0.2 * x}}}}},
            ball: {{type: circle, values: {{center: [{0.6 * x}, 0], color: "{color}"}}, wires: {{radius: size}}}},
            shape: {{type: group_output, wires: {{value: ball}}}}}}}}"""

    nodes = "x: {type: a b}\ny: {type: a_b}\nboth: {type: union, wires: {shapes: [x, y]}}"
    graph = showing(
        nodes + "\nit: {type: fill, values: {background: '#000'}, wires: {shape: both}}",
        f"groups: {{a b: {group(-1, '#f00')}, a_b: {group(1, '#00f')}}}",
    )
    pixels = picture(graph)
    assert [at(pixels, x, 0)[:3] for x in (-0.6, -0.9, 0.9)] == [(255, 0, 0), (0, 0, 0), (0, 0, 255)]
    assert len({each.name for each in generate(graph).uniforms}) == 2


def test_equal_circles_with_no_blend_are_their_union_and_have_no_nan():
    def joined(node):
        return showing(f"""
            a: {{type: circle}}
            b: {{type: circle}}
            both: {{type: {node}, wires: {{shapes: [a, b]}}}}
            it: {{type: fill, wires: {{shape: both}}}}
        """)

    blended = joined("smin, values: {k: 0}")
    assert np.isfinite(gpu_colors(LiveShader(blended), Frame(SIZE))).all()
    assert difference(picture(blended), picture(joined("union"))) == 0


@pytest.mark.parametrize("distance", [False, True])
def test_a_distance_of_exactly_zero_previews_with_no_nan(distance):
    graph = showing(
        "zero: {type: constant, values: {value: 0}}\nit: {type: grow, values: {amount: 0}, wires: {shape: zero}}"
    )
    colors = gpu_colors(LiveShader(graph, view=View(("it",), distance)), Frame(SIZE))
    assert np.isfinite(colors).all() and colors[..., 3].all()


def test_mid_grey_is_the_same_as_a_constant_and_as_a_parameter():
    pixels = picture(GREYS)
    assert at(pixels, -0.6, 0) == at(pixels, 0.6, 0) == (128, 128, 128, 255)


def test_a_blob_near_the_top_is_near_the_top():
    rows = np.flatnonzero(picture(NEAR_THE_TOP)[..., 0].any(axis=1))
    assert len(rows) and rows.max() < SIZE[1] / 4


@pytest.mark.parametrize("target", ["unity", "unity_function", "unreal"])
def test_hlsl_takes_a_modulo_by_flooring(target):
    graph = showing("p: {type: position}\nit: {type: mod, values: {b: 0.7}, wires: {a: p}}")
    code = re.sub("//.*", "", generate(graph, target).text)
    assert "floor(" in code and "fmod" not in code and "%" not in code


@pytest.mark.parametrize("target", target_names())
def test_a_parameter_keeps_its_name_and_its_default(target):
    export = generate(exposing("radius"), target)
    lines = [line for listing in export.files.values() for line in listing.text.splitlines()]
    assert any("radius" in line and "0.375" in line for line in lines) and "- radius" in export.text


def test_setting_a_parameter_changes_the_picture():
    text = generate(exposing("radius")).text
    assert [at(draw_glsl(text, **given), 0.6, 0)[0] for given in ({"radius": 0.375}, {"radius": 0.8})] == [0, 255]


def test_tiny_numbers_keep_their_digits():
    assert difference(picture(TINY_NUMBERS)[..., :3], 127.5) <= 1.5
