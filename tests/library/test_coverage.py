"""Edges cover their true share of each pixel. The reference counts the points inside a shape on a far finer grid."""

import numpy as np
import pytest
from pictures import difference, gpu_colors, numbers_of, picture, positions, showing

from shadergraph.targets.live import Frame, LiveShader

SIDE, FINE = 33, 20
SIZE = (SIDE, SIDE)
X, Y, PIXEL = positions(SIZE)


def chain(*steps):
    """Each step is a type and its values, and reads the one before. The last is called `it`."""
    lines = []
    for n, step in enumerate(steps):
        type, _, values = step.partition(" ")
        port = (
            "shape"
            if type in ("mask", "fill", "stroke", "bevel", "inner_shadow", "shadow", "shell", "grow")
            else "input"
        )
        wires = f", wires: {{{port}: n{n - 1}}}" if n else ""
        lines.append(f"{'it' if n == len(steps) - 1 else f'n{n}'}: {{type: {type}, values: {{{values}}}{wires}}}")
    return "\n".join(lines)


def averaged(fine):
    return fine.reshape(SIDE, FINE, SIDE, FINE).mean(axis=(1, 3))


def finely(nodes):
    return gpu_colors(LiveShader(showing(nodes)), Frame((SIDE * FINE, SIDE * FINE)))[..., 0]


def share_inside(*steps):
    return averaged(finely(chain(*steps)) < 0)


def drawn(nodes, channel=0):
    return picture(showing(nodes), SIZE)[..., channel] / 255


def px(*numbers):
    scaled = [round(each * PIXEL, 7) for each in numbers]
    return f"{scaled[0]:.7f}" if len(scaled) == 1 else f"[{', '.join(f'{each:.7f}' for each in scaled)}]"


BY_RADIUS = ["circle", "cloud", "dome", "flower", "gear", "heart", "pie", "plus", "polygon", "spiral", "star", "arc"]
BY_SIZE = ["box", "arch", "ellipse", "lens", "rhombus"]
EMPTY = [
    *(f"{each} radius: 0" for each in BY_RADIUS),
    *(f"{each} size: {size}" for each in BY_SIZE for size in ([0, 0], [1, 0])),
    "line radius: 0, start: [-0.8, -0.8], end: [0.8, 0.8]",
    "bezier radius: 0",
    "path radius: 0",
    "ring thickness: 0",
    "pie sweep: 0",
    "taper start_radius: 0, end_radius: 0",
    "triangle a: [0, 0], b: [0.5, 0], c: [-0.5, 0]",
    "free_polygon points: [[0, 0], [0.5, 0], [-0.5, 0]]",
]
CLEAR = 'background: "#00000000"'
PAINTERS = [f"fill {CLEAR}", f"bevel {CLEAR}", f"inner_shadow {CLEAR}", f"stroke side: inside, {CLEAR}"]


@pytest.mark.parametrize("shape", EMPTY)
def test_a_shape_of_no_size_leaves_no_speck(shape):
    assert drawn(chain(shape, "mask")).max() == 0


@pytest.mark.parametrize("painter", PAINTERS)
def test_each_painter_gives_a_tiny_disc_its_area(painter):
    assert drawn(chain("circle radius: 0", painter), channel=3).max() == 0
    assert drawn(chain(f"circle radius: {px(0.25)}", painter), channel=3).sum() == pytest.approx(np.pi / 16, abs=0.02)


@pytest.mark.parametrize("center", [(0, 0), (0.5, 0), (0.5, 0.5), (0.3, -0.4)])
@pytest.mark.parametrize("radius", [0.1, 0.2, 0.3, 0.45])
def test_a_tiny_disc_keeps_its_area_as_it_moves(radius, center):
    cover = drawn(chain(f"circle radius: {px(radius)}, center: {px(*center)}", "mask"))
    assert cover.sum() == pytest.approx(np.pi * radius**2, rel=0.1, abs=0.025)


@pytest.mark.parametrize("angle", [0, 17, 45, 90])
@pytest.mark.parametrize("thickness", [0.1, 0.3, 0.6])
def test_a_hairline_gives_light_in_proportion(thickness, angle):
    cover = drawn(chain(f"box size: {px(25, thickness)}, angle: {angle}, center: {px(0.1, 0.2)}", "mask"))
    assert cover.sum() == pytest.approx(25 * thickness, rel=0.1)


THIN = {
    "a tiny box": [f"box size: {px(0.5, 0.4)}"],
    "a tiny star": [f"star radius: {px(0.6)}"],
    "a thin ring": [f"ring thickness: {px(0.25)}"],
    "a thin shell": ["heart", f"shell thickness: {px(0.25)}"],
    "shrunk": ["circle radius: 0.4", f"grow amount: {px(0.2)}", "grow amount: -0.4"],
    "scaled down": ["circle radius: 0.5", "scale factor: 0.03"],
    "squashed flat": ["circle radius: 0.7", "squash factor: [1, 0.01]"],
    "specks in a grid": [f"circle radius: {px(0.25)}", "repeat spacing: [0.23, 0.31]"],
    "a shrinking trail": [f"circle radius: {px(0.4)}", "trail count: 8, offset: [0.2, 0.03], growth: 0.8, k: 0"],
}


@pytest.mark.parametrize("name", THIN)
def test_what_is_thinner_than_a_pixel_covers_its_share(name):
    assert difference(drawn(chain(*THIN[name], "mask")), share_inside(*THIN[name])) < 0.08


def test_a_cut_leaves_a_true_sliver_and_a_hole_of_no_size_leaves_none():
    def cut(radius):
        return drawn(f"""a: {{type: circle, values: {{radius: 0.6}}}}
b: {{type: circle, values: {{radius: {radius}}}}}
left: {{type: cut, values: {{k: 0}}, wires: {{shape: a, holes: [b]}}}}
it: {{type: mask, wires: {{shape: left}}}}""")

    assert cut(0.6).max() == 0
    assert cut(0.59).sum() == pytest.approx(np.pi * (0.6**2 - 0.59**2) / PIXEL**2, rel=0.05)
    assert cut(0)[SIDE // 2, SIDE // 2] == 1


def test_a_dead_droplet_leaves_its_blob_as_it_was():
    def blob(shapes):
        return drawn(f"""a: {{type: circle, values: {{radius: 0.3, center: [0.6, 0]}}}}
b: {{type: circle, values: {{radius: 0}}}}
all: {{type: smin, values: {{k: 0.1}}, wires: {{shapes: [{shapes}]}}}}
it: {{type: mask, wires: {{shape: all}}}}""")

    assert difference(blob("a, b"), blob("a")) < 1.5 / 255


def test_a_point_is_still_a_point_to_what_grows_or_strokes_it():
    expected = np.clip(0.5 - (np.hypot(X, Y) - 0.3) / PIXEL, 0, 1)
    assert difference(drawn(chain("circle radius: 0", "grow amount: 0.3", "mask")), expected) < 1.5 / 255
    assert difference(drawn(chain("circle radius: 0", f"stroke width: 0.6, {CLEAR}"), 3), expected) < 1.5 / 255


WARPS = [
    ["squash factor: [2, 0.25]"],
    ["squash factor: [0.1, 1.7]", "rotate angle: 25"],
    ["skew slant: [1.5, 0]"],
    ["bend amount: 120"],
    ["bulge amount: -1.5, radius: 0.8"],
    ["twirl amount: 200"],
    ["wave height: 0.2, length: 0.7"],
    ["squash factor: [1.5, 0.4]", "twirl amount: 90", "skew slant: [0, 0.6]"],
]
BOX = "box size: [0.8, 0.8]"


@pytest.mark.parametrize("warps", WARPS, ids=" ".join)
@pytest.mark.parametrize("shape", [BOX, "circle radius: 0.45"])
def test_an_edge_is_one_pixel_soft_under_a_warp(shape, warps):
    expected = share_inside(shape, *warps)
    assert difference(drawn(chain(shape, *warps, "mask")), expected) < 0.1
    assert difference(drawn(chain(shape, "mask", *warps)), expected) < 0.1


@pytest.mark.parametrize(
    "warp",
    [
        "displace, values: {amount: 0.5}, wires: {shape: disc, field: noise}",
        "warp, values: {amount: 0.2}, wires: {input: disc, by: noise}",
        "move, wires: {input: disc, offset: noise}",
    ],
)
def test_an_edge_is_one_pixel_soft_where_noise_moves_it(warp):
    nodes = f"disc: {{type: circle}}\nnoise: {{type: gradient_noise, values: {{scale: 2}}}}\nit: {{type: {warp}}}"
    masked = nodes.replace("it:", "moved:") + "\nit: {type: mask, wires: {shape: moved}}"
    assert difference(drawn(masked), averaged(finely(nodes) < 0)) < 0.1


def test_a_squashed_stroke_has_true_edges():
    steps = BOX, "squash factor: [2, 0.25]"
    expected = averaged(abs(finely(chain(*steps))) < 0.06)
    assert difference(drawn(chain(*steps, f"stroke width: 0.12, {CLEAR}"), 3), expected) < 0.1


@pytest.mark.parametrize("pattern", ["stripes", "checker", "grid", "dots", "bricks", "hexagons", "truchet"])
def test_a_squashed_pattern_has_true_edges(pattern):
    nodes = chain(pattern, "squash factor: [6, 1.1]")
    assert difference(drawn(nodes), averaged(finely(nodes))) < 0.1


@pytest.mark.parametrize("gap", [0, 0.025, 0.08])
@pytest.mark.parametrize("warps", [["squash factor: [1.1, 6]"], ["squash factor: [3, 1.5]", "twirl amount: 40"]])
def test_warped_hexagons_have_true_corners(warps, gap):
    nodes = chain(f"hexagons gap: {gap}", *warps)
    assert difference(drawn(nodes), averaged(finely(nodes))) < 0.1


def test_hexagons_squashed_out_of_sight_keep_their_mean():
    assert drawn(chain("hexagons gap: 0.06", "squash factor: [0.03, 0.05]")).mean() == pytest.approx(0.8**2, abs=0.02)


def test_a_pixelated_shape_stays_hard():
    cover = drawn(chain("circle radius: 0.6", "pixelate size: 0.17", "mask"))
    assert {*cover.ravel()} == {0, 1}


@pytest.mark.parametrize("pattern", ["bricks gap: 0", "hexagons gap: 0"])
def test_tiles_with_no_gap_have_no_seam(pattern):
    assert drawn(chain(pattern)).min() == 1


def test_a_hard_shadow_of_nothing_is_nothing():
    assert drawn(chain("circle radius: 0", f"shadow softness: 0, offset: [0, 0], {CLEAR}"), channel=3).max() == 0


def test_a_graph_that_resampling_would_take_past_a_limit_is_still_drawn():
    nodes = chain("circle radius: 0.4", "copies count: 900, k: 0", "mask", "supersample samples: 4")
    assert numbers_of(showing(nodes), (4, 4))[2, 2, 0] > 0.3
