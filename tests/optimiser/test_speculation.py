"""A live shader leaves out the code for thin shapes only while the graph's values allow it."""

import numpy as np
import pytest
from pictures import gpu_colors, showing

from shadergraph.targets.live import Frame, LiveShader

SIDE = 33
SPECK = 0.25 * 2 / SIDE
"""A radius of a quarter of a pixel."""


def disc(radius, source="constant"):
    return showing(f"""size: {{type: {source}, values: {{value: {radius}}}}}
ball: {{type: circle, wires: {{radius: size}}}}
it: {{type: mask, wires: {{shape: ball}}}}""")


def area(shader, **frame):
    return gpu_colors(shader, Frame((SIDE, SIDE), **frame))[..., 0].sum()


def test_a_shader_for_thick_shapes_is_smaller_and_refuses_a_thin_one():
    thick, thin = LiveShader(disc(0.3)), LiveShader(disc(SPECK))
    assert len(thick.source) < len(thin.source) / 2
    assert thick.adopt(disc(0.1)) and not thick.adopt(disc(SPECK))
    assert area(thin) == pytest.approx(np.pi / 16, abs=0.02)
    assert thin.adopt(disc(0.3))


def test_a_parameter_can_make_a_shape_thin_without_a_new_shader():
    shader = LiveShader(disc(0.3, "parameter"))
    assert shader.adopt(disc(SPECK, "parameter"))
    assert area(shader) == pytest.approx(np.pi / 16, abs=0.02)


@pytest.mark.parametrize(
    ("source", "frame"),
    [("{type: time}", {"time": 1.0}), ("{type: length, wires: {x: pointer}}", {"mouse": (1.0, 0.0)})],
    ids=["time", "mouse"],
)
def test_a_shape_that_shrinks_with_no_edit_gets_its_area(source, frame):
    graph = showing(f"""pointer: {{type: mouse}}
t: {source}
size: {{type: mix, values: {{a: 0.3, b: {SPECK}}}, wires: {{t: t}}}}
ball: {{type: circle, wires: {{radius: size}}}}
it: {{type: mask, wires: {{shape: ball}}}}""")
    assert area(LiveShader(graph), **frame) == pytest.approx(np.pi / 16, abs=0.02)
