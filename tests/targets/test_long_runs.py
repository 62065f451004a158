"""After weeks, the preview and an export still draw what doubles give."""

from textwrap import dedent

import numpy as np
import pytest
from pictures import difference, draw_glsl, numbers_of, positions, showing, textures

import shadergraph
from shadergraph.targets.export import generate
from shadergraph.targets.live import Click

SIZE = (48, 32)
WEEK = 604_800
TIMES = [WEEK + 77.37, 52 * WEEK + 211.11]  # No whole number of any speed's cycles fits in their epochs.
BALL = "ball: {type: circle, values: {radius: 0.3}, wires: {center: place}}\nit: {type: fill, wires: {shape: ball}}"
SPEED = "pace: {type: parameter, values: {value: 0.3759765625}}\n"


def scrolled(pattern):
    return f"own: {pattern}\nit: {{type: scroll, values: {{velocity: [0.31, -0.17]}}, wires: {{input: own}}}}"


def coded(code):
    return f"it: {{type: code, values: {{code: '{code}'}}}}"


MOVING = {
    **{type: f"place: {{type: {type}, values: {{speed: 0.37}}}}\n{BALL}" for type in ("orbit", "bounce", "patrol")},
    **{type: f"it: {{type: {type}, values: {{speed: 0.37}}}}" for type in ("oscillate", "pulse", "stripes", "voronoi")},
    **{type: f"it: {{type: {type}, values: {{length: 1.7}}}}" for type in ("keyframes", "loop_time")},
    **{
        f"{type} {name}": f"it: {{type: {type}_noise, values: {values}}}"
        for type in ("value", "gradient", "simplex")
        for name, values in {"drifts": "{drift: [0.3, -0.7]}", "changes": "{speed: 0.7, drift: [0.3, 0]}"}.items()
    },
    "hash": "it: {type: hash, values: {speed: 29}}",
    "swarm": """
        place: {type: wiggle, values: {speed: 0.37}}
        ball: {type: circle, values: {radius: 0.1}, wires: {center: place}}
        swarm: {type: copies, wires: {input: ball}}
        it: {type: fill, wires: {shape: swarm}}""",
    "a parameter's speed": SPEED + "place: {type: orbit, wires: {speed: pace}}\n" + BALL,
    "a parameter's drift": SPEED + "it: {type: gradient_noise, wires: {drift: pace}}",
    "a parameter's changes": SPEED + "it: {type: simplex_noise, wires: {speed: pace}}",
    "sine": "time: {type: time}\nit: {type: sin, wires: {x: time}}",
    "rotation": """
        time: {type: time}
        angle: {type: multiply, values: {b: 47}, wires: {a: time}}
        bands: {type: linear_gradient}
        it: {type: rotate, wires: {input: bands, angle: angle}}""",
    **{f"scrolled {type}": scrolled(f"{{type: {type}}}") for type in ("checker", "voronoi", "simplex_noise", "dots")},
    "scrolled fractal": "noise: {type: gradient_noise}\n" + scrolled("{type: fractal, wires: {input: noise}}"),
    "scrolled image": scrolled("{type: image, values: {wrap: repeat}}"),
    "scrolled grid": """
        ball: {type: circle, values: {radius: 0.2}}
        grid: {type: repeat, wires: {input: ball}}
        own: {type: fill, wires: {shape: grid}}
        it: {type: scroll, values: {velocity: [1.31, 0.17]}, wires: {input: own}}""",
    "a wave": coded("return 0.5 + 0.5 * sin(5.0 * p.x - 3.1 * time);"),
    "a speed for each cell": coded("return 0.5 + 0.5 * sin(TAU * time * floor(4.0 * p.x));"),
    "stop motion": coded("return 0.5 + 0.5 * cos(p.x + 3.0 * floor(12.0 * time) / 12.0);"),
    "a late start": coded("return 0.5 + 0.5 * sin(p.y + 7.0 * max(time - 2.0, 0.0));"),
    "a count of frames": coded("return mod(floor(31.0 * time) + floor(4.0 * p.x) + 0.5, 7.0) / 7.0;"),
    "a guarded division": "zero: {type: parameter, values: {value: 0}}\n"
    + coded("in float z; return fract(0.5 + (z > 0.0 ? time / z : 0.0));")[:-1]
    + ", wires: {z: zero}}",
}


def moving(name, loop=None):
    return showing("\n".join(map(str.strip, MOVING[name].splitlines())), f"picture: {{loop: {loop}}}" if loop else "")


def exported(graph, time, click=None):
    """As a companion sends its clocks."""
    click, export = click or Click(), generate(graph)
    epoch = (time - time % 64, click.time - click.time % 64)
    return draw_glsl(
        export.text, SIZE, time % 64, click=click._replace(time=click.time % 64), u_epoch=epoch, **textures(export)
    )


def share_wrong(pixels, colors):
    weighted = [each[..., :3] * each[..., 3:] for each in (pixels / 255, colors.clip(0, 1))]
    return np.mean(abs(weighted[0] - weighted[1]).max(axis=-1) > 3 / 255)


@pytest.mark.parametrize("loop", [None, 7, 2.4])
@pytest.mark.parametrize("name", MOVING)
def test_motion_follows_doubles(name, loop):
    graph = moving(name, loop)
    for time in TIMES:
        colors = numbers_of(graph, SIZE, time)
        assert share_wrong(shadergraph.render(graph, SIZE, time), colors) < 0.005, "live"
        assert share_wrong(exported(graph, time), colors) < 0.005, "exported"


@pytest.mark.parametrize("name", ["swarm", "simplex drifts", "rotation"])
def test_a_shader_alone_loses_only_what_its_time_has_lost(name):
    graph, time = moving(name), WEEK + 0.25
    assert share_wrong(draw_glsl(generate(graph).text, SIZE, time), numbers_of(graph, SIZE, time)) < 0.005


@pytest.mark.parametrize("pace", ["{type: random, values: {low: 0.1}}", "{type: parameter, values: {value: 0.37}}"])
@pytest.mark.parametrize("seam", [64 * 9451, 64**3, 64**4, 7 * 64**4])
def test_a_speed_that_the_gpu_rounds_still_makes_no_jump(pace, seam):
    graph = showing(
        f"pace: {pace}\n" + dedent(MOVING["swarm"]).replace("values: {speed: 0.37}", "wires: {speed: pace}")
    )
    before, after, later = (exported(graph, seam + each) for each in (-1e-4, 0, 0.05))
    assert difference(before, after) < 0.1 * difference(after, later)


@pytest.mark.parametrize("age", [0.013, 63.9, WEEK + 0.013])
def test_the_age_of_a_click(age):
    graph = showing("""
    click: {type: click}
    it: {type: code, values: {code: 'in float age; return 0.5 + 0.5 * sin(p.x + 40.0 * age);'}, wires: {age: click.age}}
    """)
    click, wanted = Click(time=TIMES[1] - age), 255 * (0.5 + 0.5 * np.sin(positions(SIZE)[0] + 40 * age))
    for pixels in (shadergraph.render(graph, SIZE, TIMES[1], click=click), exported(graph, TIMES[1], click)):
        assert abs(pixels[..., 0] - wanted).max() < 1.5


def test_a_scrolled_hash_of_ones_own_keeps_its_cells():
    hashed = "{type: code, values: {code: 'return fract(sin(12.9898 * floor(4.0 * p.x)) * 43758.5);'}}"
    graph = showing(f"own: {hashed}\nit: {{type: scroll, wires: {{input: own}}}}")
    for draw in (exported, lambda graph, time: shadergraph.render(graph, SIZE, time)):
        for time in (31.5, 63.5, 127.5):  # A second is four pixels.
            assert (draw(graph, time)[:, :-4] == draw(graph, time + 1)[:, 4:]).all()
