"""A normal comes from one reading of its shape, differentiated, and looks as the four taps' does."""

import numpy as np
import pytest
from builtin_calls import calls_of
from pictures import draw_glsl, gpu_colors, showing

from shadergraph.compiler.inlining import Inliner, with_roles
from shadergraph.files import NODES
from shadergraph.language.body import Body
from shadergraph.language.builder import Builder
from shadergraph.language.builtins import BUILTINS, DERIVATIVES, PIXEL_DERIVATIVES
from shadergraph.language.derivatives import RULES, STEPPED
from shadergraph.language.evaluate import evaluate
from shadergraph.language.ir import Rate, Role, Type
from shadergraph.optimiser import differentiation
from shadergraph.optimiser.gradients import Gradient
from shadergraph.optimiser.passes import passes_off
from shadergraph.optimiser.rewriting import Rewriter
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame, LiveShader

POINTS, SIZE = np.random.default_rng(1).uniform(-0.9, 0.9, (200, 3)), (96, 96)
TAPS = "view_corner"


def measured(code):
    """The code's result and its gradient, as a function of points."""
    build = Builder()
    point, other = (build.variable(Type.VEC3, "point") for _ in range(2))
    number = Body(build, {"q": point, "several": (point, build.apply("sin", point))}, ["it"]).run(code)["it"]
    inliner = Inliner(build, with_roles([number], Role.SMOOTH_MIN))

    def opened(value, rewrite):
        return inliner.called(value.data, tuple(map(rewrite, value.args))) if value.op == "call" else None

    number = Rewriter(build, edit=opened)(number)
    given = build.input(Type.VEC3, "q", Rate.PIXEL)
    roots = map(Rewriter(build, {point: given, other: given}), [number, Gradient(build, number, point).at(other)])
    roots = Inliner(build).inline([*roots])
    return lambda points: evaluate(roots, lambda inputs: [points] * len(inputs))


def check_against_differences(code):
    measure = measured(code)
    differences = [(measure(POINTS + step)[0] - measure(POINTS - step)[0]) / 2e-7 for step in 1e-7 * np.eye(3)]
    assert np.ptp(differences) > 0.01
    agree = np.isclose(measure(POINTS)[1], np.hstack(differences), rtol=1e-4, atol=1e-5).all(axis=-1)
    assert np.count_nonzero(~agree) <= 1  # A difference may span a jump.


def test_every_built_in_has_a_rule_or_a_reason_to_have_none():
    without = {*STEPPED, *DERIVATIVES, *PIXEL_DERIVATIVES, "texture"}
    assert {name for name, each in BUILTINS.items() if each.gives != "bool"} == {*RULES, *without}


@pytest.mark.parametrize("name", RULES)
def test_a_rule_agrees_with_finite_differences(name):
    for call in calls_of(name):
        check_against_differences(f"it = dot(vec3({call}), vec3(0.3, -0.5, 0.8));")


@pytest.mark.parametrize(
    "code",
    [
        "it = smooth_min(q.x, length(q) - 0.5, 0.4);",
        "it = smooth_min(q.x * q.y, q.y, q.z);",
        "it = smooth_min(smooth_min(1e9, q.x, 0.3), q.y * q.z, 0.0);",
        "vec2 v = q.x > 0.0 ? q.yz * q.x : sin(q.zx); it = v.x * v.y + q.z;",
        "it = q.x > 0.0 ? q.y * sqrt(q.x) : q.z;",
        "it = several[floor(q.x + 1.0)].y;",
        "it = length(vec4(q.zz, 2.0, q.x) * vec4(q.y)) + floor(3.0 * q.x) * q.y;",
        "vec3 v = q; it = 0.0; for (int i = 0; i < 4; i++) { it += v.x * v.y; v = sin(v.yzx) + i * q; }",
        "float a = 1.0, b = 1.0; it = 1.0; for (int i = 0; i < 4; i++) { it *= a; a = b; b = q.x * q.z; }",
        "it = q.y; for (int i = 0; i < 5; i++) { if (it > 0.5) break; for (int j = 0; j < 3; j++) it += q.x * it; }",
    ],
)
def test_a_gradient_goes_through_blends_choices_and_loops(code):
    check_against_differences(code)


@pytest.mark.parametrize(
    "code",
    [
        "length(max(q - 1.0, 0.0))",
        "sqrt(sqrt(sqrt(sqrt(max(q.x - 1.0, 0.0)))))",
        "pow(max(q.x - 1.0, 0.0), 0.5) + pow(abs(q.y), q.z + 1.0)",
        "atan(q.x, q.y) + acos(clamp(q.x + 5.0, -1.0, 1.0)) + asin(min(q.y + 5.0, 1.0))",
        "smooth_min(q.x, q.x, 0.0) + smooth_min(1e9, 1e9 + q.y, 0.0)",
        "min(-log(exp(q.x - 1e4)), 1.0) + 1.0 / (1.0 + exp(q.y + 1e4))",
    ],
)
def test_a_gradient_is_finite_at_corners_and_where_a_part_is_endlessly_steep(code):
    assert np.isfinite(measured(f"it = {code};")(np.vstack([POINTS, np.zeros(3)]))[1]).all()


def facing(nodes, view="raymarch, wires: {shape: solid}"):
    return showing(f"""{nodes}
view: {{type: {view}, values: {{eye: [1, 1.2, 1.7]}}}}
half: {{type: mix, values: {{b: "#ffffff", t: 0.5}}, wires: {{a: view.normal}}}}
it: {{type: opacity, wires: {{input: half, opacity: view.hit}}}}""")


def check_against_taps(graph, draw=lambda graph: 255 * gpu_colors(LiveShader(graph), Frame(SIZE))):
    with passes_off():
        tapped = draw(graph)
    differentiated, hits = draw(graph), tapped[..., 3] > 0
    assert np.isfinite(differentiated).all() and hits.sum() > 100
    assert np.mean(np.abs(differentiated - tapped).max(axis=-1)[hits] <= 4) >= 0.98


@pytest.mark.parametrize("solid", sorted({path.stem for path in (NODES / "solids").glob("*.yaml")} - {"slice"}))
def test_a_solid_has_the_normals_that_taps_give(solid, monkeypatch):
    monkeypatch.setattr(differentiation, "_MOST_READINGS", 10)
    wires = "{shape: flat}" if solid in ("extrude", "inflate", "revolve") else "{}"
    graph = facing(f"flat: {{type: star}}\nsolid: {{type: {solid}, wires: {wires}}}")
    assert "1e-30" in LiveShader(graph).source or solid == "plane"  # A plane's gradient reads no point.
    check_against_taps(graph)


def blob(balls):
    centers = np.random.default_rng(2).uniform(-0.6, 0.6, (balls, 3)).round(2).tolist()
    nodes = [f"b{n}: {{type: sphere, values: {{radius: 0.12, center: {each}}}}}" for n, each in enumerate(centers)]
    shapes = ", ".join(f"b{n}" for n in range(balls))
    return "\n".join([*nodes, f"solid: {{type: smin, values: {{k: 0.06}}, wires: {{shapes: [{shapes}]}}}}"])


@pytest.mark.parametrize("balls", [4, 26])
def test_a_culled_blend_is_differentiated_and_keeps_its_branches(balls):
    graph = facing(blob(balls))
    _, normal = LiveShader(graph).source.split("1e-30")
    assert normal.count("if (") >= 3
    assert (TAPS in generate(graph).text) == (balls > 4)  # A long export would grow too much.
    check_against_taps(graph)
    check_against_taps(graph, lambda graph: draw_glsl(generate(graph).text, SIZE).astype(float))


def test_taps_stay_with_the_passes_off():
    with passes_off():
        assert TAPS in generate(facing(blob(4))).text


def test_taps_stay_where_a_ray_can_stop_on_a_cliff(monkeypatch):
    monkeypatch.setattr(differentiation, "_MOST_READINGS", 10)
    ball = "ball: {type: sphere}\n"
    assert TAPS in generate(facing(ball + "solid: {type: pixelate, wires: {input: ball}}")).text
    assert TAPS not in generate(facing(ball + "solid: {type: twist, wires: {input: ball}}")).text
    terraces = "solid: {type: code, values: {code: 'return floor(4.0 * p.x) - 4.0 * p.y;'}}"
    assert TAPS in generate(facing(terraces, "march, wires: {field: solid}")).text


def test_taps_stay_where_they_cost_less():
    assert TAPS in generate(facing("solid: {type: bezier_tube}")).text
