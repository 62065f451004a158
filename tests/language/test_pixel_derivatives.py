"""`pixel_dx` and `pixel_dy`, against finite differences of the same graph."""

import numpy as np
import pytest
from builtin_calls import calls_of
from pictures import SIZE, difference, numbers_of, picture, showing

from shadergraph.compiler.analysis import Analysis
from shadergraph.language.derivatives import RULES
from shadergraph.targets.live import Frame
from shadergraph.targets.sketches import Sketcher

STEP = 1e-5
LOOP = """vec2 z = p; float sum = 0.0;
for (int i = 0; i < 3; i++) { z = sin(z.yx + z * 0.5); sum += z.x; }
float x = sum;"""


def measuring(code, *transforms):
    """Its red and green are the gradient of the code's `x`, and its blue is x."""
    body = " ".join(f"{code} return vec4(0.5 + 4.0 * pixel_gradient(x), x, 1.0);".split())
    ids = [*(f"n{n}" for n in range(len(transforms))), "it"]
    nodes = [f"{ids[0]}: {{type: code, values: {{code: '{body}'}}}}"]
    nodes += [
        f"{id}: {{{each}, wires: {{input: {ids[n]}}}}}"
        for n, (id, each) in enumerate(zip(ids[1:], transforms, strict=True))
    ]
    return showing("\n".join(nodes))


def check(graph):
    analysis = Analysis(graph)
    sketcher = Sketcher(analysis)

    def x_at(x, y):
        return sketcher.colors(graph, analysis.output, Frame(SIZE, corner=(-x, -y)))[..., 2]

    expected = np.dstack([x_at(STEP, 0) - x_at(-STEP, 0), x_at(0, STEP) - x_at(0, -STEP)]) / (2 * STEP)
    found = (numbers_of(graph)[..., :2] - 0.5) / 4
    assert abs(expected).max() > 1e-4
    assert np.isclose(found, expected, rtol=1e-3, atol=1e-6).all(axis=-1).mean() > 0.995  # A step may span a jump.


@pytest.mark.parametrize("name", RULES)
def test_every_built_in(name):
    for call in calls_of(name):
        place = "vec3 q = 0.61 * vec3(p + vec2(0.0137, 0.0071), 0.3 + 0.47 * p.x * p.y);"
        check(measuring(f"{place} float x = dot(vec3({call}), vec3(0.3, -0.5, 0.8));"))


@pytest.mark.parametrize(
    "code",
    [
        "float x = uv.x * uv.y;",
        "float x = p.x > 0.1 ? smooth_min(p.x, p.y * p.y, 0.5) : length(turn(p, 40.0 * p.y) - 0.3);",
        LOOP,
    ],
)
@pytest.mark.parametrize(
    "transforms",
    [
        (),
        ("type: squash, values: {factor: [2, 0.5]}", "type: twirl", "type: rotate, values: {angle: 30}"),
        ("type: wave", "type: copies, values: {count: 1}", "type: repeat"),
    ],
)
def test_through_functions_branches_loops_and_the_nodes_downstream(code, transforms):
    check(graph := measuring(code, *transforms))
    picture(graph, leeway=0.02)


def test_a_loop_may_ask_about_its_own_state():
    code = "float x = p.x; float last = 0.0; for (int i = 0; i < 3; i++) { last = pixel_dx(x); x *= 2.0; } return last;"
    assert difference(picture(showing(f"it: {{type: code, values: {{code: '{code}'}}}}"))[..., 0], 255 * 4 / 24) <= 1


def test_one_value_can_lend_its_slope_to_another():
    graph = measuring("float x = with_slope_of(floor(p.x), 3.0 * p.y);")
    assert np.allclose(numbers_of(graph)[..., :2], (0.5, 0.5 + 4 * 3 / 24))


def test_a_chain_of_any_length():
    check(measuring("float x = p.x * p.y;", *["type: move, values: {offset: [0.001, 0]}"] * 600))
