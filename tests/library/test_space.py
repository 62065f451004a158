"""Warps, repeats and copies, against the same things built the long way."""

import numpy as np
import pytest
from pictures import at, difference, draw_glsl, numbers_of, picture, positions, showing

import shadergraph
from shadergraph.optimiser.hoisting import PAGE
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame, LiveShader

X, Y, PIXEL = positions()
Z = X + 1j * Y


def turned(degrees):
    return np.exp(1j * np.radians(degrees))


@pytest.mark.parametrize(
    ("node", "expected"),
    [
        ("place, values: {center: [0.2, 0.1], angle: 30, factor: 2}", (Z - 0.2 - 0.1j) / turned(30) / 2),
        ("squash, values: {factor: [-2, 0.5], center: [0, -1]}", -X / 2 + 1j * (2 * Y + 1)),
        ("skew, values: {slant: [0.5, 0]}", Z - 0.5 * Y),
        ("mirror, values: {center: [0.2, 0]}", 0.2 + abs(X - 0.2) + 1j * Y),
        ("mirror, values: {angle: -90}", X - 1j * abs(Y)),
        ("kaleidoscope, values: {count: 2}", abs(X) + 1j * abs(Y)),
        ("bend, values: {amount: 0}", Z),
        ("bend, values: {amount: 57.29578}", np.arctan2(X, 1 - Y) + 1j * (1 - abs(Z - 1j))),
        ("bend, values: {amount: -57.29578}", np.arctan2(X, 1 + Y) + 1j * (abs(Z + 1j) - 1)),
        ("twirl, values: {amount: 90}", Z / turned(90 * np.maximum(1 - abs(Z), 0) ** 2)),
        ("bulge, values: {amount: 0.5, radius: 1}", Z * (1 - 0.5 * np.maximum(1 - abs(Z) ** 2, 0) ** 2)),
        ("wave, values: {height: 0.1, length: 1}", Z - 0.1j * np.sin(2 * np.pi * (X - 0.2))),
        ("warp, values: {by: [1, -2], amount: [0.1, 0.2]}", Z - 0.1 + 0.4j),
        ("warp, values: {by: 0.75, amount: [0.2, 0]}", Z - 0.1),
        ("coil, values: {span: 4}", np.arctan2(X, Y) * 2 / np.pi + 1j * (abs(Z) - 0.5)),
        ("pixelate, values: {size: 0.25}", (np.floor(4 * X) + 0.5 + 1j * (np.floor(4 * Y) + 0.5)) / 4),
        ("scroll, values: {velocity: [0.5, -1]}", Z - 0.2 + 0.4j),
        ("shockwave, values: {age: 9}", Z),
        ("sample, values: {at: [0.3, 0.4]}", 0.3 + 0.4j + 0 * Z),
        ("repeat, values: {spacing: [0.5, 1]}", (X + 0.25) % 0.5 - 0.25 + 1j * ((Y + 0.5) % 1 - 0.5)),
        ("radial_repeat, values: {count: 2}", Z * np.sign(X)),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_where_each_warp_reads_its_input(node, expected):
    read = numbers_of(showing(f"p: {{type: position}}\nit: {{type: {node}, wires: {{input: p}}}}"), time=0.4)
    assert difference(read[..., :2], np.stack([expected.real, expected.imag], axis=-1)) < 2e-3


def discs(centers, radii):
    return np.min([abs(Z - center) - radius for center, radius in np.broadcast(centers, radii)], axis=0)


@pytest.mark.parametrize(
    ("ball", "node", "expected"),
    [
        (
            "center: [0.2, 0], radius: 0.2",
            "repeat, values: {spacing: [0.5, 0.7], cells: [3, 1]}",
            discs([-0.3, 0.2, 0.7], 0.2),
        ),
        ("radius: 0.2", "repeat, values: {spacing: [0.5, 0.7], cells: [1, 2]}", discs([-0.35j, 0.35j], 0.2)),
        ("radius: 0.4", "repeat, values: {spacing: [1, 9]}", discs([-2, -1, 0, 1, 2], 0.4)),
        (
            "center: [0, 0.5], radius: 0.4",
            "radial_repeat, values: {count: 5, angle: 90}",
            discs(0.5j * turned(72 * np.arange(5)), 0.4),
        ),
        ("center: [0.5, 0], radius: 0.2", "radial_repeat, values: {count: 1, k: 0.5}", discs([0.5], 0.2)),
        ("radius: 0.1", "trail, values: {count: 3, offset: [0.3, 0], growth: 1, k: 0}", discs([0, 0.3, 0.6], 0.1)),
        (
            "radius: 0.2",
            "trail, values: {count: 3, offset: [0.8, 0], curl: 90, growth: 0.5, k: 0}",
            discs([0, 0.8, 0.8 + 0.4j], [0.2, 0.1, 0.05]),
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_repeated_shapes_keep_their_distances_across_cells(ball, node, expected):
    graph = showing(f"ball: {{type: circle, values: {{{ball}}}}}\nit: {{type: {node}, wires: {{input: ball}}}}")
    assert difference(numbers_of(graph)[..., 0], expected) < 1e-6


PLACES = [[-0.5, 0.1], [-0.1, 0.2], [0.3, -0.1], [0.1, -0.5]]
LISTED = f"""
places: {{type: list, values: {{value: {PLACES}}}}}
which: {{type: copy_index}}
tint: {{type: mix, values: {{a: "#ff0000", b: "#0000ff"}}, wires: {{t: which.share}}}}
ball: {{type: circle, wires: {{center: places, color: tint}}}}
blob: {{type: copies, values: {{count: 4, k: 0.3}}, wires: {{input: ball}}}}
it: {{type: fill, wires: {{shape: blob}}}}
"""


def test_copies_melt_as_smin_does():
    balls = "".join(
        f"b{n}: {{type: circle, values: {{center: {place}, color: [{1 - n / 3}, 0, {n / 3}]}}}}\n"
        for n, place in enumerate(PLACES)
    )
    spelled_out = "blob: {type: smin, values: {k: 0.3}, wires: {shapes: [b0, b1, b2, b3]}}\n"
    spelled_out += "it: {type: fill, wires: {shape: blob}}"
    assert difference(picture(showing(LISTED)), picture(showing(balls + spelled_out))) <= 1


def test_a_game_can_feed_a_list_into_copies():
    graph, moved = showing(LISTED), [(0.5, 0.5), (-0.5, 0.5), (0.9, -0.6), (-0.9, 0.0)]
    text, shader = generate(graph).text, LiveShader(graph)
    assert "uniform vec2 places[4] = " in text and "places[i]" in text
    for given in (moved, np.array(moved), str(moved), "[0.5,0.5],[-0.5,0.5],[0.9,-0.6],[-0.9,0]"):
        fed = shadergraph.with_parameters(graph, {"places": given})
        assert difference(draw_glsl(text, places=moved), picture(fed)) <= 1 and shader.adopt(fed)
    assert at(picture(fed), 0.5, 0.5) == (255, 0, 0, 255)
    with pytest.raises(shadergraph.ShadergraphError, match="2 numbers in each item"):
        shadergraph.with_parameters(graph, {"places": [[1, 2, 3]]})


def swarm(count):
    return showing(f"""
        path: {{type: wiggle, values: {{reach: [1.2, 0.9]}}}}
        size: {{type: random, values: {{low: 0.02, high: 0.06}}}}
        tint: {{type: random, values: {{low: "#ff0000", high: "#00ffff", seed: 1}}}}
        ball: {{type: circle, wires: {{center: path, radius: size, color: tint}}}}
        blob: {{type: copies, values: {{count: {count}, k: 0.05}}, wires: {{input: ball}}}}
        it: {{type: fill, wires: {{shape: blob}}}}
    """)


def test_a_hundred_wandering_balls_are_looped_over_and_the_cpu_works_out_their_paths():
    graph = swarm(100)
    live, text = LiveShader(graph).source, generate(graph).text
    # The balls are read at the pixel's centre, and again in the loop that resamples a thin edge.
    assert len(graph.main.nodes) < 10 and text.count("for (") == 2 + 1
    words = live.count("length(")  # The ball is written once for each word of a tile's group.
    assert words == 2 * 3 and live.count("for (") == 2 + words + 1
    assert "sin(" not in live and "fract(" not in live and len(live) < 2000 * words
    assert difference(picture(graph, time=1), picture(graph, time=2)) > 100


def test_a_thousand_balls_spill_over_several_uniform_blocks():
    graph = swarm(1000)
    assert len(LiveShader(graph).data(Frame((8, 8))).numbers) > PAGE
    picture(graph, (32, 24), time=1)


def test_each_copy_has_its_own_random_numbers_also_inside_other_copies():
    def total(squares, inner, outer):
        nodes = f"""
            x: {{type: random}}
            power: {{type: multiply, wires: {{a: x{", b: x" * squares}}}}}
            inner: {{type: copies, values: {{count: {inner}}}, wires: {{input: power}}}}
            it: {{type: copies, values: {{count: {outer}}}, wires: {{input: inner}}}}
        """
        return numbers_of(showing(nodes), (1, 1))[0, 0, 0] / (inner * outer)

    for counts in ((1, 900), (900, 1), (30, 30)):
        assert total(False, *counts) == pytest.approx(1 / 2, abs=0.03)
        assert total(True, *counts) == pytest.approx(1 / 3, abs=0.03)


def test_copies_of_a_colour_are_layered():
    graph = showing('it: {type: copies, values: {input: "#ff000080", count: 2}}')
    assert at(picture(graph), 0, 0) == (255, 0, 0, 192)


def test_the_cells_of_a_grid_count_along_its_rows():
    graph = showing("n: {type: copy_index}\nit: {type: repeat, values: {cells: [3, 2]}, wires: {input: n.share}}")
    assert [at(picture(graph), x, y)[0] for y in (-0.3, 0.3) for x in (-0.6, 0, 0.6)] == [0, 51, 102, 153, 204, 255]


@pytest.mark.parametrize(
    ("count", "depth", "cause"), [(300, 2, "90,000 rounds for each pixel"), (1, 17, "more than 16 other")]
)
def test_too_much_work_for_a_pixel_is_refused_at_a_node(count, depth, cause):
    chain = "".join(
        f"c{n + 1}: {{type: scatter, values: {{count: {count}}}, wires: {{input: c{n}}}}}\n" for n in range(depth)
    )
    graph = showing(f"c0: {{type: circle}}\n{chain}it: {{type: fill, wires: {{shape: c{depth}}}}}")
    [problem] = shadergraph.check(graph)
    assert cause in problem.cause and problem.node[0].startswith("c")
    with pytest.raises(shadergraph.ShadergraphError, match=cause):
        generate(graph)


def test_an_export_carries_no_colours_through_a_loop_that_gives_only_a_distance():
    text = generate(showing(LISTED.replace("type: fill", "type: mask"))).text
    assert "color_share" not in text and "mix(" not in text


def test_there_are_no_more_copies_than_a_list_has_items():
    assert difference(picture(showing(LISTED.replace("count: 4", "count: 12"))), picture(showing(LISTED))) == 0
    again = "again: {type: trail, values: {count: 7}, wires: {input: blob}}\nit: {type: fill, wires: {shape: again}}"
    assert "< 7;" in generate(showing(LISTED[: LISTED.index("it:")] + again)).text
