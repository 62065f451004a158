"""Each shape's distance against the brute-force distance to an outline that is drawn another way."""

import numpy as np
import outlines
import pytest
from fields import measure
from outlines import Stroke, brute_force, buried_depth
from pictures import showing

import shadergraph
from shadergraph.authoring.handles import dragged, handles
from shadergraph.authoring.placements import Placements
from shadergraph.document import edits
from shadergraph.document.graph import Graph, Node, Sheet
from shadergraph.library.definition import Kind
from shadergraph.library.reading import built_in
from shadergraph.notation.literals import Points, Switch, numbers
from shadergraph.targets.live import Frame, LiveShader

SHAPES = [type for type in built_in() if built_in()[type].category == "shapes"]
FOLDING = ("bezier", "path")
"""Strokes that can run over themselves. Inside, they measure from their middle line."""
TOLERANCE = 5e-4
SEEDS = 8


def settings(type):
    """The defaults, the example, and random values over the whole of each range."""
    definition = built_in()[type]
    defaults = {name: port.default for name, port in definition.inputs.items() if name != "color"}
    yield defaults
    yield defaults | dict(definition.example)
    for seed in range(SEEDS):
        random = np.random.default_rng(seed)
        yield {name: random_value(definition.inputs[name], random) for name in defaults}


def random_value(port, random):
    if port.kind is Kind.LIST:
        return Points(tuple(map(tuple, random.uniform(-1, 1, (random.integers(3, 9), 2)).tolist())))
    if port.kind is Kind.SWITCH:
        return Switch(random.integers(2))
    return tuple(random.uniform(*port.range, 2).tolist()) if port.kind is Kind.VEC2 else random.uniform(*port.range)


def measured(type, values, points):
    return measure(Graph(Sheet({"it": Node(type, values)})), points)[0]


@pytest.mark.parametrize("type", ["arc", "gear"])
def test_a_negative_radius_leaves_a_point(type):
    points = 0.7 * np.exp(1j * np.arange(20))
    np.testing.assert_allclose(measured(type, {"radius": -0.3}, points), 0.7)


def plain(value):
    parts = np.array(value.rows if isinstance(value, Points) else numbers(value))
    return parts[0] if parts.shape == (1,) else parts @ [1, 1j]


def outline(type, values):
    given = {name: plain(each) for name, each in values.items()}
    center, turn = given.pop("center", 0), outlines.unit(np.radians(given.pop("angle", 0)))
    drawn = getattr(outlines, type)(**given)
    if isinstance(drawn, Stroke):
        return Stroke(center + turn * drawn.path, drawn.radius)
    return [center + turn * np.append(loop, loop[0]) for loop in drawn]


def samples(drawn, count=240):
    """Close to the outline, across the shape, and far from it."""
    random, edge = np.random.default_rng(1), drawn.path if isinstance(drawn, Stroke) else np.hstack(drawn)
    one, other, jitter = *random.choice(edge, (2, count)), random.normal(size=(count, 2)) @ [1, 1j]
    spread = np.resize([0.01, 0.1, 0.03, 1], count)
    return one + (other - one) * random.uniform(size=count) ** 2 + jitter * spread if abs(edge).max() < 50 else jitter


@pytest.mark.parametrize("type", SHAPES)
def test_the_distance_is_that_to_the_outline_and_its_gradient_has_length_one(type):
    for values in settings(type):
        drawn = outline(type, values)
        points = samples(drawn)
        distance, right, above = measured(type, values, points + np.array([[0], [1e-6], [1e-6j]]))
        expected = brute_force(drawn, points)
        is_known = ~np.isnan(expected)
        assert abs(distance - expected)[is_known].max() < TOLERANCE, values
        assert np.all(distance[~is_known] < TOLERANCE), values
        if type not in FOLDING and not is_known.all():
            assert abs(distance[~is_known] + buried_depth(drawn, points[~is_known])).max() < 0.01, values
        slope = np.hypot(right - distance, above - distance) / 1e-6
        assert np.mean(abs(slope - 1) < 0.01) > 0.98, values


@pytest.mark.parametrize("type", SHAPES)
def test_the_distance_never_jumps_at_the_ends_of_the_ranges_nor_on_an_axis(type):
    ends = {
        name: [end if port.kind is Kind.FLOAT else (end, end) for end in port.range]
        for name, port in built_in()[type].inputs.items()
        if port.range and not port.kind.is_held
    }
    alone = [{name: end} for name in ends if name not in ("center", "angle") for end in ends[name]]
    together = [{name: pair[side] for name, pair in ends.items()} for side in (0, 1)]
    steps = np.linspace(-1, 1, 41)
    for values in alone + together:
        distance = measured(type, values, steps + 1j * steps[:, None])
        assert max(abs(np.diff(distance, axis=axis)).max() for axis in (0, 1)) < 0.05 + TOLERANCE, values


@pytest.mark.parametrize(
    "type", [type for type in SHAPES if any(port.grip for port in built_in()[type].inputs.values())]
)
def test_a_grip_sits_on_its_shape_and_dragging_it_to_where_another_value_has_it_gives_that_value(type):
    frame, ports = Frame((1000, 1000), 0.0, (0.0, 0.0)), built_in()[type].inputs

    def grips(values):
        graph = showing(f"it: {{type: {type}}}")
        graph = Graph(edits.change(graph.main, "it", values=values))
        placements = Placements(LiveShader(graph))
        found = handles(placements, placements.by_node[("it",)][0], frame, None)
        return {handle.setting.port: handle for handle in found if handle.role == "grip"}

    placed = {name: value for name, value in {"center": (0.2, -0.1), "angle": 50.0}.items() if name in ports}
    found = grips(placed)
    assert set(found) == {name for name, port in ports.items() if port.grip}
    for name, handle in found.items():
        [distance] = measured(type, placed, np.array([handle.point @ [1, 1j] / 500 - 1 - 1j]))
        assert distance == pytest.approx(-ports["thickness"].default / 2 if type == "arc" else 0, abs=1e-4), name
        wanted = 0.8 * ports[name].default
        pointer = grips(placed | {name: wanted})[name].point
        values = dragged([handle], pointer - handle.point)
        assert values == {handle.setting: pytest.approx(wanted, rel=0.02)}


def test_a_wrong_grip_in_a_users_node_is_a_problem():
    definitions = """
    definitions:
      spot:
        inputs: {size: {type: float, default: 0.2, range: [0, 1], grip: "vec2(sise, 0.0)"}}
        outputs: {shape: shape2}
        body: shape = Shape(length(p) - size, vec4(1.0));
    """
    assert "'sise' has no value" in shadergraph.check(showing("it: {type: spot}", definitions))[0].cause
