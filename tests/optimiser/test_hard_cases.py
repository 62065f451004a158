"""Graphs that tempt a pass to assume too much, and that the random ones do not come upon."""

import numpy as np
import pytest
from pictures import draw_glsl, gpu_colors
from scenery import Scenery

from shadergraph.optimiser.passes import passes_off
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame, LiveShader

SIZE = (96, 64)


class Scene(Scenery):
    def balls(self, radius=0.1, count=14):
        return [
            self.add("circle", {"center": self.point(0.9), "radius": radius, "color": self.color()})
            for _ in range(count)
        ]

    def blob(self):
        return self.add("smin", {"k": 0.05}, shapes=self.balls())

    def code(self, text, **wires):
        return self.add("code", {"code": text}, **wires)

    def picture(self, _):
        return self.last

    def check(self, last):
        self.last = last
        graph = self.graph()

        def pictures():
            live = 255 * gpu_colors(LiveShader(graph), Frame(SIZE, 1.0)).clip(0, 1)
            return live, draw_glsl(generate(graph).text, SIZE, 1.0).astype(float)

        with passes_off():
            plain = pictures()
        assert np.ptp(plain[0], axis=(0, 1)).max() > 30
        assert np.abs(np.subtract(plain, pictures())).max(axis=(1, 2, 3)) == pytest.approx([0, 0], abs=1)


@pytest.fixture
def scene():
    return Scene(1)


@pytest.mark.parametrize("field", ["sin(9.0 * p.x) * cos(9.0 * p.y)", "dot(normalize(p), normalize(p - 0.5))"])
def test_a_product_of_two_numbers_with_one_range_is_no_square(scene, field):
    text = f"in float d = 0.0;\nreturn d + 0.3 * ({field});"
    shape = scene.code(text, d=scene.blob())
    scene.check(scene.add("mask", shape=shape))


def test_a_shape_on_top_keeps_its_colour_when_the_union_is_shrunk(scene):
    union = scene.add("union", shapes=scene.balls(0.3, 30))
    scene.check(scene.add("fill", shape=scene.add("grow", {"amount": -0.2}, shape=union)))


@pytest.mark.parametrize(
    "share",
    [
        "clamp(0.5 + (4.0 * a.distance - b.distance) / 0.1, 0.0, 1.0)",
        "clamp(0.5 + (a.distance - b.distance) / (is_soft ? 0.1 : 0.01), 0.0, 1.0)",
        "vec4(step(b.distance, a.distance), 0.5, 0.5, step(b.distance, a.distance))",
    ],
)
def test_a_step_of_ones_own_may_mix_colours_in_any_way(scene, share):
    text = f"""
    Shape mixed(Shape a, Shape b, bool is_soft) {{
        return Shape(min(a.distance, b.distance), mix(a.color, b.color, {share}));
    }}
    Shape all = Shape(1e9, vec4(1.0));
    for (int i = 0; i < 30; i++) {{
        vec4 color = vec4(fract(i * vec3(0.3, 0.7, 0.9)), 1.0);
        all = mixed(all, Shape(length(p - sin(i * vec2(1.3, 2.9))) - 0.02, color), i > 9);
    }}
    return all;
    """
    scene.check(scene.add("fill", shape=scene.add("grow", {"amount": 0.15}, shape=scene.code(text))))


def test_like_shapes_may_each_read_their_own_ramp(scene):
    balls, x = scene.balls(0.2), scene.add("linear_gradient")
    for ball in balls:
        stops = [[0, scene.color()], [scene.number(0, 1), scene.color()], [1, scene.color()]]
        scene.nodes[ball]["wires"]["color"] = scene.add("ramp", {"stops": stops}, x=x)
    scene.check(scene.add("fill", shape=scene.add("smin", {"k": 0.05}, shapes=balls)))


@pytest.mark.parametrize("is_copied", [False, True])
def test_a_shape_may_compare_a_pixel_with_its_neighbours(scene, is_copied):
    text = """
    in vec2 at = vec2(0.0);
    float d = length(p - at) - 0.1;
    return Shape(d, vec4(fwidth(vec3(p - at, d)) * 20.0, 1.0));
    """
    if is_copied:
        shape = scene.add(
            "copies", {"count": 60, "k": 0.05}, input=scene.code(text, at=scene.add("wiggle", {"reach": [1, 1]}))
        )
    else:
        shapes = [scene.code(text, at=scene.parameter(scene.point(1))) for _ in range(30)]
        shape = scene.add("smin", {"k": 0.05}, shapes=shapes)
    scene.check(scene.add("fill", shape=shape))


@pytest.mark.parametrize(("zoom", "offset"), [(0.001, 0), (1, 30)], ids=["tiny", "remote"])
def test_normals_agree_at_any_size_and_place(zoom, offset):
    scene = Scene(2, is_3d=True)
    centers = [[offset + zoom * each for each in scene.point(0.4)] for _ in range(5)]
    balls = [scene.add("sphere", {"center": each, "radius": 0.25 * zoom}) for each in centers]
    camera = {"eye": [offset, offset, offset + 2 * zoom], "target": [offset] * 3}
    view = scene.add("raymarch", camera, shape=scene.add("smin", {"k": 0.1 * zoom}, shapes=balls))
    scene.last = scene.add("opacity", input=scene.add("abs", x=f"{view}.normal"), opacity=f"{view}.hit")
    graph = scene.graph()
    with passes_off():
        plain = gpu_colors(LiveShader(graph), Frame(SIZE))
    errors = np.abs(plain - gpu_colors(LiveShader(graph), Frame(SIZE))).max(axis=-1)[plain[..., 3] > 0]
    assert len(errors) > 300 and np.mean(errors > 4 / 255) <= 0.02
