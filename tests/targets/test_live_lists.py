"""An export draws only as many of a List's items as the game says that it has sent."""

import numpy as np
import pytest
from pictures import SIZE, difference, draw_glsl, positions, share_unlike, showing

import shadergraph
from shadergraph.targets.export import generate

ROOM = 60
PLACES = [(round(0.9 * np.cos(turn), 3), round(0.7 * np.sin(turn), 3)) for turn in np.linspace(0, 6, 20).tolist()]
LIST = f"places: {{type: list, values: {{value: {[[0.1, 0.1]] * ROOM}}}}}\n"
BALL = "ball: {type: circle, values: {radius: 0.1}, wires: {center: places}}\n"
FILL = "\nit: {type: fill, wires: {shape: many}}"
READERS = {
    **{
        type: f"{BALL}many: {{type: {type}, values: {{count: 100}}, wires: {{input: ball}}}}{FILL}"
        for type in ("copies", "scatter", "trail")
    },
    "fewer copies than items": BALL + "many: {type: copies, values: {count: 7}, wires: {input: ball}}" + FILL,
    "an index past the end": BALL.replace("places", "places.item") + "it: {type: fill, wires: {shape: ball}}",
    "colours": BALL
    + "paint: {type: fill, values: {background: '#ff000010'}, wires: {shape: ball}}\n"
    + "it: {type: copies, values: {count: 100}, wires: {input: paint}}",
    "a share of the copies": "which: {type: copy_index}\n"
    + BALL.replace("places}", "places, color: which.share}")
    + "many: {type: copies, values: {count: 100}, wires: {input: ball}}"
    + FILL,
    "length": "it: {type: divide, values: {b: 100}, wires: {a: places.length}}",
    "spheres": """ball: {type: sphere, values: {radius: 0.15}, wires: {center: places}}
many: {type: copies, values: {count: 12}, wires: {input: ball}}
it: {type: raymarch, wires: {shape: many}}""",
}


def sent(graph, places):
    padded = [*places, *[(0.0, 0.0)] * (ROOM - len(places))]
    return draw_glsl(generate(graph).text, places=padded, length_of_places=len(places))


@pytest.mark.parametrize("count", [0, 1, 20])
def test_the_blobs_are_those_that_were_sent(count):
    graph = showing(
        LIST + BALL + "many: {type: copies, values: {count: 60, k: 0}, wires: {input: ball}}\n"
        "it: {type: fill, values: {background: '#000000'}, wires: {shape: many}}"
    )
    x, y, pixel = positions()
    distance = np.min([np.full_like(x, 9), *(np.hypot(x - a, y - b) - 0.1 for a, b in PLACES[:count])], axis=0)
    is_clear = abs(distance) > pixel
    assert (sent(graph, PLACES[:count])[..., 0] == 255 * (distance < 0))[is_clear].all()


@pytest.mark.parametrize("count", [1, 5, 20])
@pytest.mark.parametrize("name", READERS)
def test_a_short_list_draws_as_a_graph_that_holds_it(name, count):
    graph = showing((LIST.replace("value:", "index: 40, value:") if "index" in name else LIST) + READERS[name])
    short = shadergraph.with_parameters(graph, {"places": PLACES[:count]})
    if name == "length":
        assert difference(draw_glsl(generate(graph).text, length_of_places=count)[..., 0], 2.55 * count) <= 1
    else:
        assert share_unlike(sent(graph, PLACES[:count]), shadergraph.render(short, SIZE)) < 0.01


def test_a_program_that_sends_no_length_gets_the_whole_list():
    graph = showing(LIST + READERS["copies"])
    whole = shadergraph.render(shadergraph.with_parameters(graph, {"places": PLACES * 3}), SIZE)
    assert share_unlike(draw_glsl(generate(graph).text, places=PLACES * 3), whole) == 0
