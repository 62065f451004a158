"""Repeats and mirrors copy a shape whole wherever it lies. The expected pictures place each copy by itself."""

from itertools import product

import numpy as np
import pytest
from pictures import difference, draw_glsl, numbers_of, picture, positions, showing

import shadergraph
from shadergraph.targets.export import generate

SIZE = (48, 48)
X, Y, PIXEL = positions(SIZE)


def masked(nodes, last="it"):
    return showing(f"{nodes}\nit: {{type: mask, wires: {{shape: {last}}}}}")


def one(type, values):
    return f"a: {{type: {type}, values: {{{values}}}}}"


def then(nodes, type, values=""):
    return f"{nodes.replace('a: {type', 'a0: {type')}\na: {{type: {type}, values: {{{values}}}, wires: {{input: a0}}}}"


def blend(type, *centers):
    balls = [f"b{n}: {{type: circle, values: {{center: {each}, radius: 0.09}}}}" for n, each in enumerate(centers)]
    names = ", ".join(f"b{n}" for n in range(len(balls)))
    return "\n".join([*balls, f"a: {{type: {type}, wires: {{shapes: [{names}]}}}}"])


def rotations(count):
    return [[f"rotate, values: {{angle: {360 * n / count}}}"] for n in range(count)]


FLIP_X, FLIP_Y = (f"squash, values: {{factor: {each}}}" for each in ([-1, 1], [1, -1]))
COPIERS = {
    "mirror": [[], [FLIP_X]],
    "radial_repeat, values: {count: 7}": rotations(7),
    "kaleidoscope, values: {count: 3}": [[*flip, *turn] for flip in ([], [FLIP_Y]) for turn in rotations(3)],
    "repeat, values: {spacing: [0.5, 0.7], cells: [3, 2]}": [
        [f"move, values: {{offset: [{x}, {y}]}}"] for x, y in product((-0.5, 0, 0.5), (-0.35, 0.35))
    ],
}
BALL = one("circle", "center: [-0.6, 0.35], radius: 0.12")
SHAPES = {
    "ball": BALL,
    "on a diagonal": one("circle", "center: [-0.45, 0.45], radius: 0.2"),
    "on a border": one("box", "center: [-0.75, 0], size: [0.3, 0.2]"),
    "close to the mirror": one("star", "center: [-0.245, -0.5], radius: 0.25"),
    "long": one("line", "start: [-0.1, -0.7], end: [-0.9, 0.6], radius: 0.04"),
    "an arc about the middle": one("arc", "radius: 0.7, angle: 130, sweep: 40, thickness: 0.1"),
    "melted": blend("smin", [-0.6, 0.3], [-0.45, 0.45]),
    "far apart": blend("union", [-0.2, 0.8], [-0.8, 0], [-0.3, -0.6]),
    "welded": blend("weld", [-0.3, 0.7], [-0.3, -0.6]),
    "turned": then(one("box", "center: [0.6, 0], size: [0.3, 0.15]"), "rotate", "angle: 200"),
    "squashed": then(BALL, "squash", "factor: [1.2, 0.7]"),
    "waved": then(BALL, "wave"),
    "bent": then(BALL, "bend", "amount: 40"),
    "twirled": then(BALL, "twirl", "amount: 30"),
    "a trail": then(BALL, "trail", "count: 3, offset: [0.1, -0.3], k: 0"),
    "a crowd": then(
        one("circle", "center: [-0.7, 0.5], radius: 0.04"),
        "trail",
        "count: 20, offset: [0.02, -0.05], growth: 1, curl: 0",
    ),
    "a flower": then(
        one("circle", "center: [-0.45, 0.3], radius: 0.06"), "radial_repeat", "count: 4, center: [-0.6, 0.3]"
    ),
}


def spelled_out(nodes, copies):
    lines, ends = [nodes], []
    for n, moves in enumerate(copies):
        last = "a"
        for step, move in enumerate(moves):
            lines.append(f"c{n}_{step}: {{type: {move}, wires: {{input: {last}}}}}")
            last = f"c{n}_{step}"
        ends.append(last)
    return "\n".join([*lines, f"all: {{type: union, wires: {{shapes: [{', '.join(ends)}]}}}}"])


def copied(nodes, copier):
    return f"{nodes}\nall: {{type: {copier}, wires: {{input: a}}}}"


def distances(nodes, time=0.0):
    return numbers_of(showing(nodes.replace("all: {type", "it: {type")), SIZE, time)[..., 0]


def near_edges(distance):
    return distance.clip(-1e-3, PIXEL / 2)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("copier", COPIERS)
def test_a_shape_outside_the_kept_part_is_copied_whole(copier, shape):
    expected = distances(spelled_out(SHAPES[shape], COPIERS[copier]))
    assert expected.min() < 0
    assert difference(near_edges(distances(copied(SHAPES[shape], copier))), near_edges(expected)) < 1e-6


def discs(centers, radius):
    return np.clip(0.5 - np.min([abs(X + 1j * Y - each) - radius for each in centers], axis=0) / PIXEL, 0, 1) * 255


def turned(center, count):
    return center * np.exp(2j * np.pi * np.arange(count) / count)


CENTERS = {
    "mirror, values: {angle: 45}": lambda z: [z, -1j * z.conjugate()],
    "radial_repeat": lambda z: turned(z, 6),
    "kaleidoscope, values: {count: 4}": lambda z: [*turned(z, 4), *turned(z.conjugate(), 4)],
    "repeat": lambda z: [z + 0.6 * complex(*cell) for cell in product(range(-4, 5), repeat=2)],
}


@pytest.mark.parametrize("copier", CENTERS)
def test_copies_follow_a_shape_that_a_game_moves(copier):
    nodes = """place: {type: parameter, values: {value: [0.6, 0.25]}}
a: {type: circle, values: {radius: 0.15}, wires: {center: place}}"""
    graph = masked(copied(nodes, copier), "all")
    text = generate(graph).text
    for place in ((0.6, 0.25), (0.0, 0.6), (-0.8, -0.5), (-0.3, -0.3)):
        expected = discs(CENTERS[copier](complex(*place)), 0.15)
        assert difference(draw_glsl(text, SIZE, place=place)[..., 0], expected) < 4
        assert difference(picture(shadergraph.with_parameters(graph, {"place": place}), SIZE)[..., 0], expected) < 4


@pytest.mark.parametrize("copier", CENTERS)
def test_copies_follow_a_shape_that_moves_with_time(copier):
    nodes = """t: {type: time}
place: {type: mix, values: {a: [-0.7, 0.1], b: [0.1, -0.7]}, wires: {t: t}}
a: {type: circle, values: {radius: 0.15}, wires: {center: place}}"""
    for time in (0.0, 0.4, 1.0):
        expected = discs(CENTERS[copier](-0.7 + 0.1j + (0.8 - 0.8j) * time), 0.15)
        assert difference(picture(masked(copied(nodes, copier), "all"), SIZE, time)[..., 0], expected) < 4


def test_each_copy_is_mirrored_from_its_own_side():
    nodes = """places: {type: list, values: {value: [[-0.5, 0.5], [0.3, -0.5]]}}
a: {type: circle, values: {radius: 0.15}, wires: {center: places}}
pair: {type: mirror, wires: {input: a}}
all: {type: copies, values: {k: 0}, wires: {input: pair}}"""
    expected = discs([-0.5 + 0.5j, 0.5 + 0.5j, -0.3 - 0.5j, 0.3 - 0.5j], 0.15)
    assert difference(picture(masked(nodes, "all"), SIZE)[..., 0], expected) < 4


@pytest.mark.parametrize(
    ("copier", "folded"),
    [("mirror", abs(X) + 1j * Y), ("kaleidoscope, values: {count: 2}", abs(X) + 1j * abs(Y))],
    ids=["mirror", "kaleidoscope"],
)
@pytest.mark.parametrize("x", [-0.29, -0.1, 0.1])
def test_a_shape_across_a_mirror_is_folded(copier, folded, x):
    nodes = copied(one("circle", f"center: [{x}, 0.5], radius: 0.3"), copier)
    assert difference(distances(nodes), abs(folded - x - 0.5j) - 0.3) < 1e-6


@pytest.mark.parametrize(
    ("copier", "centers"),
    [
        ("mirror, values: {angle: 90, axis: y}", [(0.2, 0.1, 0.6), (0.2, 0.1, -0.6)]),
        (
            "radial_repeat, values: {count: 4, axis: y}",
            [(0.2, 0.1, 0.6), (0.6, 0.1, -0.2), (-0.2, 0.1, -0.6), (-0.6, 0.1, 0.2)],
        ),
        ("repeat, values: {spacing: [1, 1, 0.3], cells: [1, 1, 0]}", [(0.2, 0.1, 0.3 * n) for n in range(-3, 4)]),
    ],
    ids=["mirror", "radial", "grid"],
)
def test_solids_are_copied_whole(copier, centers):
    nodes = copied(one("sphere", "center: [0.2, 0.1, 0.6], radius: 0.12"), copier)
    for depth in (-0.6, -0.2, 0.2, 0.6):
        graph = showing(f"""{nodes}
shift: {{type: move, values: {{offset: [0, 0, {-depth}]}}, wires: {{input: all}}}}
it: {{type: slice, wires: {{shape: shift}}}}""")
        expected = np.min([np.sqrt((X - x) ** 2 + (Y - y) ** 2 + (depth - z) ** 2) for x, y, z in centers], axis=0)
        assert difference(numbers_of(graph, SIZE)[..., 0], expected - 0.12) < 1e-6


def test_an_export_does_not_look_for_the_side_of_a_shape_that_keeps_a_part_in_front():
    def mirrored(x):
        return f"""breath: {{type: oscillate, values: {{low: 0.1, high: 0.2}}}}
body: {{type: circle, wires: {{radius: breath}}}}
arm: {{type: circle, values: {{center: [{x}, 0], radius: 0.1}}}}
a: {{type: union, wires: {{shapes: [body, arm]}}}}"""

    ahead, behind = (masked(copied(mirrored(x), "mirror"), "all") for x in (0.5, -0.5))
    assert len(generate(ahead).text.splitlines()) < len(generate(behind).text.splitlines())
    expected = np.maximum(discs([-0.5, 0.5], 0.1), discs([0], 0.1))
    assert difference(picture(ahead, SIZE)[..., 0], expected) < 4
