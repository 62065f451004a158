"""`fwidth` in a loop that neighbouring pixels leave at different times, where a GPU's own is undefined."""

import json

import numpy as np
import pytest
from optics import camera_rays
from pictures import SIZE, gpu_colors, picture, positions, showing
from pitfalls import DERIVATIVE_IN_A_MARCH

from shadergraph.targets.live import Frame, LiveShader


def drawn(code):
    graph = showing(f"it: {{type: code, values: {{code: {json.dumps(code)}}}}}")
    return gpu_colors(LiveShader(graph), Frame(SIZE))[..., 0]


@pytest.mark.parametrize("change", ["fwidth(x)", "measured(x)"])
def test_it_is_right_in_the_rounds_that_a_neighbour_has_left(change):
    found = drawn(f"""
        float measured(float x) {{ return fwidth(x); }}
        float last = 0.0;
        for (int i = 1; i < 100; i++) {{
            float x = i * (p.x * p.x + 2.0 * p.y);
            last = {change};
            if (i >= floor(uv.x * resolution.x) + 1.0) break;
        }}
        return last;""")
    x, _, pixel = positions()
    assert found == pytest.approx(np.arange(1, SIZE[0] + 1) * (2 * abs(x) + 2) * pixel, rel=1e-3)


def test_outside_such_a_loop_it_still_sees_jumps():
    found = drawn("float sum = 0.0; for (int i = 1; i < 3; i++) sum += fwidth(step(0.05, p.x) * i); return sum;")
    assert found.max() == 3


def test_a_ray_stops_where_the_formula_puts_the_surface():
    """The floor is raised by how much x changes for a pixel, at that depth along the ray."""
    graph = showing("""
        floor: {type: code, values: {code: "return p.y + 1.0 - 5.0 * fwidth(p.x);"}}
        view: {type: raymarch, values: {eye: [0, 3, 1]}, wires: {shape: floor}}
        it: {type: reroute, wires: {input: view.depth}}""")
    rays = camera_rays(SIZE, [0, 3, 1], np.zeros(3), 45)
    change = sum(map(abs, np.gradient(rays[..., 0])))
    depths = gpu_colors(LiveShader(graph), Frame(SIZE))[..., 0]
    assert depths[1:-1, 1:-1] == pytest.approx((4 / (5 * change - rays[..., 1]))[1:-1, 1:-1], rel=2e-3)


def test_all_routes_draw_a_surface_that_it_displaces():
    assert np.mean(picture(DERIVATIVE_IN_A_MARCH, leeway=0.02)[..., 0] > 60) > 0.03
