"""Each 3D shape's distance against the brute-force distance to a surface that is built another way."""

from functools import cache

import numpy as np
import pytest
import surfaces
from fields import measure
from numpy.linalg import norm
from pictures import showing
from scipy.spatial.transform import Rotation

from shadergraph.compiler.analysis import Analysis
from shadergraph.compiler.lowering import Lowering
from shadergraph.compiler.node import lower_grip
from shadergraph.document.graph import Graph, Node, Sheet
from shadergraph.language.evaluate import evaluate
from shadergraph.library.reading import built_in
from shadergraph.targets.live import HOST, Frame
from shadergraph.targets.sketches import reader
from shadergraph.targets.solids import POINT, measurement, nearest_solid

OTHERWISE_TESTED = ("extrude", "revolve", "inflate", "slice", "gyroid")
SOLIDS = [type for type in built_in() if built_in()[type].category == "solids" and type not in OTHERWISE_TESTED]
TOLERANCE = 1e-3
LOOSER = {"ellipsoid": 0.01}
"""Three rounds of Newton's method fall short beside the rim of one that is 50 times as wide as it is thick."""
SEEDS = 8
POINTS = np.random.default_rng(0).uniform(-1, 1, (4000, 3))


def measurer(graph):
    """Gives the red, green, blue and distance of the node called `it`, in any graph of this one's structure."""
    analysis = Analysis(graph)
    lowering = Lowering(graph, analysis, HOST)
    root = lowering.expanded(measurement(lowering, nearest_solid(analysis, "it")))

    def measured(points, graph=graph):
        read = reader(graph, analysis, Frame((100, 100)), np.zeros(2))
        return evaluate([root], lambda inputs: [points if each.data == POINT else read([each])[0] for each in inputs])[
            0
        ]

    return measured


@cache
def measurer_of(type):
    return measurer(Graph(Sheet({"it": Node(type)})))


def distances(type, values, points):
    return measurer_of(type)(points, Graph(Sheet({"it": Node(type, values)})))[..., 3]


def settings(type):
    """The defaults, and random values over the whole of each range."""
    ports = {name: port for name, port in built_in()[type].inputs.items() if name != "color"}
    yield {name: port.default for name, port in ports.items()}
    for random in map(np.random.default_rng, range(SEEDS)):
        drawn = {name: random.uniform(*port.range, np.shape(port.default)) for name, port in ports.items()}
        yield {name: tuple(each.tolist()) if each.ndim else float(each) for name, each in drawn.items()}


def surface(type, values):
    given = {name: np.array(each) if isinstance(each, tuple) else each for name, each in values.items()}
    center, turn = given.pop("center", 0), Rotation.from_euler("xyz", given.pop("angles", (0, 0, 0)), degrees=True)
    brute_force = getattr(surfaces, type)(**given)
    return lambda points: brute_force(turn.inv().apply(points - center))


def samples(type, values):
    """Far from the shape, close to its surface, and inside it."""
    cloud = 1.8 * POINTS + values.get("center", 0)
    found = distances(type, values, cloud)
    return np.vstack([3 * cloud[:20], cloud[:50], cloud[abs(found).argsort()[:60]], cloud[found < 0][:60]])


@pytest.mark.parametrize("type", SOLIDS)
def test_the_distance_is_that_to_the_surface_and_its_gradient_has_length_one(type):
    for values in settings(type):
        points = samples(type, values)
        distance, *beside = distances(type, values, points + 1e-6 * np.eye(4, 3, -1)[:, None])
        expected = surface(type, values)(points)
        is_known = ~np.isnan(expected)
        assert abs(distance - expected)[is_known].max() < LOOSER.get(type, TOLERANCE), values
        assert np.all(distance[~is_known] < TOLERANCE), values
        assert np.mean(abs(norm(beside - distance, axis=0) / 1e-6 - 1) < 0.01) > 0.97, values


@pytest.mark.parametrize("type", [*SOLIDS, "gyroid"])
def test_the_distance_never_jumps_at_the_ends_of_the_ranges_nor_on_an_axis(type):
    ports = {name: port for name, port in built_in()[type].inputs.items() if port.range}
    ends = {name: [(end,) * 3 if np.ndim(port.default) else end for end in port.range] for name, port in ports.items()}
    alone = [{name: end} for name in ends if name not in ("center", "angles") for end in ends[name]]
    together = [{name: pair[side] for name, pair in ends.items()} for side in (0, 1)]
    grid = np.moveaxis(np.mgrid[-1:1:21j, -1:1:21j, -1:1:21j], 0, -1)
    for values in [{}, *alone, *together]:
        distance = distances(type, values, grid)
        assert max(abs(np.diff(distance, axis=axis)).max() for axis in range(3)) < 0.1 + TOLERANCE, values


@pytest.mark.parametrize("type", SOLIDS)
def test_its_grips_sit_on_it_or_in_its_wall(type):
    graph, ports = Graph(Sheet({"it": Node(type)})), built_in()[type].inputs
    lowering = Lowering(graph, Analysis(graph), HOST, folds=True)
    lowering.lower([("it",)])
    for name in (name for name in ports if ports[name].grip):
        grip = lower_grip(lowering.build, lowering.nodes["it",], ports[name].grip)
        [place] = evaluate([lowering.expanded(grip)], lambda _: [])
        # A tube's height is gripped on its axis, in the hole.
        assert abs(distances(type, {}, place)) < (0.3 if (type, name) == ("tube", "height") else 0.13), name


def test_where_a_torus_arcs_ends_overlap_it_measures_to_where_they_cross():
    radius, reach, half_gap = 0.4, 0.2, np.radians(10)
    between_the_ends = np.array([[0, -radius * np.cos(half_gap), 0]])
    [found] = distances("torus_arc", {"radius": radius, "thickness": 2 * reach, "sweep": 340.0}, between_the_ends)
    assert found == pytest.approx(-np.sqrt(reach**2 - (radius * np.sin(half_gap)) ** 2))


@pytest.mark.parametrize(
    ("nodes", "expected"),
    [
        (
            "flat: {type: box, values: {size: [1, 0.6], rounding: 0.1, color: '#ff0000'}}\n"
            "it: {type: extrude, values: {depth: 0.8, rounding: 0.1}, wires: {shape: flat}}",
            lambda: surfaces.cube(np.array([1, 0.6, 0.8]), 0.1),
        ),
        (
            "flat: {type: circle, values: {radius: 0.2, color: '#ff0000'}}\n"
            "it: {type: revolve, values: {offset: 0.6}, wires: {shape: flat}}",
            lambda: lambda points: surfaces.torus(0.6, 0.4)(points[:, [0, 2, 1]]),
        ),
        (
            "flat: {type: circle, values: {radius: 0.5, color: '#ff0000'}}\n"
            "it: {type: inflate, values: {depth: 1, reach: 0.5}, wires: {shape: flat}}",
            lambda: surfaces.sphere(0.5),
        ),
    ],
    ids=["extrude", "revolve", "inflate"],
)
def test_a_2d_shape_becomes_the_solid_that_it_should_and_keeps_its_colour(nodes, expected):
    found = measurer(showing(nodes))(POINTS[:300])
    assert abs(found[:, 3] - expected()(POINTS[:300])).max() < TOLERANCE
    assert (found[:, :3] == [1, 0, 0]).all()


def test_a_flat_cushion_has_an_ellipse_for_its_rim_and_never_overstates_a_distance():
    nodes = (
        "flat: {type: circle, values: {radius: 0.8}}\nit: {type: inflate, values: {reach: 0.8}, wires: {shape: flat}}"
    )
    found, true = (
        measurer(showing(nodes))(POINTS[:600])[:, 3],
        surfaces.ellipsoid(np.array([1.6, 1.6, 0.4]))(POINTS[:600]),
    )
    assert (np.sign(found) == np.sign(true)).all() and (abs(found) < abs(true) + TOLERANCE).all()


def test_a_slice_is_the_section_at_its_depth_of_the_turned_shape():
    graph = showing("""
    ball: {type: sphere, values: {center: [0.2, 0.1, 0], radius: 0.5}}
    it: {type: slice, values: {depth: 0.1, angles: [0, 90, 0]}, wires: {shape: ball}}
    """)
    rim = 0.1j + 0.4 * np.exp(1j * np.arange(7))
    assert measure(graph, rim)[0] == pytest.approx(0, abs=1e-9)


def test_a_gyroid_is_a_wall_about_the_gyroid_surface():
    points = 0.5 * POINTS
    x, y, z = (points * 2 * np.pi / 0.7).T
    wave = abs(np.sin(x) * np.cos(y) + np.sin(y) * np.cos(z) + np.sin(z) * np.cos(x))
    found = distances("gyroid", {"radius": 2.0, "spacing": 0.7, "thickness": 0.04}, points)
    assert (found[wave < 0.25] < 0).all() and (found[wave > 0.35] > 0).all()
    assert (distances("gyroid", {"radius": 0.3}, points)[norm(points, axis=1) > 0.3] > 0).all()


@pytest.mark.parametrize(
    ("warp", "moved"),
    [
        ("type: twist, values: {amount: 180, center: [0.1, 0, 0]}", [0.1, 0.5, -0.3]),
        ("type: flare, values: {bottom: 1, top: 2, height: 2, center: [0.1, 0, 0]}", [0.1 + 0.3 * 1.75, 0.5, 0]),
    ],
    ids=["twist", "flare"],
)
def test_a_warp_carries_a_point_to_where_it_should(warp, moved):
    nodes = (
        f"dot: {{type: sphere, values: {{center: [0.4, 0.5, 0], radius: 0}}}}\nit: {{{warp}, wires: {{input: dot}}}}"
    )
    assert measurer(showing(nodes))(np.array(moved))[3] == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("scale", [0.001, 100])
@pytest.mark.parametrize("type", [*SOLIDS, "gyroid"])
def test_a_solid_in_other_units_has_the_same_distances(type, scale):
    ports = built_in()[type].inputs
    plain = ("angles", "angle", "sweep", "sides", "cut")
    lengths = {
        name: port.default
        for name, port in ports.items()
        if name not in plain and isinstance(port.default, float | tuple)
    }
    values = {name: tuple(scale * np.array(each)) if np.ndim(each) else scale * each for name, each in lengths.items()}
    measured = measurer_of(type)
    found = measured(scale * POINTS, Graph(Sheet({"it": Node(type, values)})))
    assert abs(abs(found[:, 3]) - scale * abs(measured(POINTS)[:, 3])).max() < 1e-4 * scale
