"""Images are read with the true footprint of their uv: crisp at their own size, smooth when small, and seamless."""

import re

import numpy as np
import pytest
from pictures import difference, graph_of, picture, positions, showing
from PIL import Image

import shadergraph
from shadergraph.files import EXAMPLES
from shadergraph.targets.export import generate

NOISE = np.dstack([np.random.default_rng(2).integers(0, 256, (48, 80, 3), np.uint8), np.full((48, 80), 255, np.uint8)])
CHECKER = np.uint8(255) * ((np.indices((256, 256)) // 2).sum(axis=0) % 2 == 0)
YELLOW = (255, 220, 0)


@pytest.fixture
def saved(tmp_path):
    def save(pixels):
        Image.fromarray(pixels).save(path := tmp_path / "image.png")
        return path.as_posix()

    return save


@pytest.fixture
def yellow(saved):
    return saved(np.full((16, 16, 3), YELLOW, np.uint8))


def read_at(file, uv, values="", type="image"):
    code = f"at: {{type: code, values: {{code: '{uv}'}}}}"
    return f"{code}\nit: {{type: {type}, values: {{file: '{file}', {values}}}, wires: {{uv: at}}}}"


@pytest.mark.parametrize("type", ["image", "sprite"])
@pytest.mark.parametrize(
    ("uv", "size", "expected"),
    [
        ("uv", (80, 48), NOISE),
        ("1.0 - uv", (80, 48), NOISE[::-1, ::-1]),
        ("vec2(uv.y, 1.0 - uv.x)", (48, 80), np.rot90(NOISE)),
        ("2.0 * uv - 0.5", (160, 96), np.pad(NOISE, ((24, 24), (40, 40), (0, 0)))),
        ("fract(2.0 * uv)", (160, 96), np.tile(NOISE, (2, 2, 1))),
        ("uv", (40, 24), NOISE.reshape(24, 2, 40, 2, 4).mean(axis=(1, 3))),
    ],
)
def test_a_wired_uv_copies_the_image(saved, type, uv, size, expected):
    pixels = picture(showing(read_at(saved(NOISE), uv, type=type)), size)
    assert difference(pixels * (pixels[..., 3:] > 0), expected) <= (size == (40, 24))


@pytest.mark.parametrize(
    "uv",
    [
        "fract(3.3 * uv)",
        "clamp(3.0 * uv - 1.0, 0.0, 1.0)",
        "vec2(atan(p.y - 0.02, p.x) / TAU + 0.5, 0.5)",
        "vec2(uv.x, 0.0)",
        "0.5 + 0.5 * sin(9.0 * p)",
    ],
)
def test_a_uv_that_stays_on_the_image_shows_no_seam(yellow, uv):
    assert difference(picture(showing(read_at(yellow, uv))), (*YELLOW, 255)) == 0


@pytest.mark.parametrize("mesh", ["sphere_mesh", "torus_mesh", "cube_mesh"])
@pytest.mark.parametrize("uv", ["uv", "1.0 - uv.yx"])
def test_a_mesh_shows_no_seam(yellow, mesh, uv):
    scene = f"form: {{type: {mesh}}}\ncamera: {{type: camera, values: {{eye: [0.6, 1, -2]}}, wires: {{mesh: form}}}}\n"
    plain = graph_of(scene + 'out: {type: output, values: {color: "#ffdc00"}, wires: {mesh: camera}}')
    textured = graph_of(scene + read_at(yellow, uv) + "\nout: {type: output, wires: {mesh: camera, color: it}}")
    assert difference(*(shadergraph.render(each, (160, 120)) for each in (plain, textured))) <= 1


@pytest.mark.parametrize(
    ("uv", "after"),
    [
        ("5.0 * uv", "type: move"),
        ("fract(3.3 * uv)", "type: move"),
        ("p / (1.3 - uv.y)", "type: move"),
        ("0.1 * p", "type: scale, values: {factor: 0.07}"),
        ("0.1 * p", "type: squash, values: {factor: [1, 0.033333]}"),
        ("p", "type: twirl"),
        ("p", "type: pixelate"),
    ],
)
def test_fine_detail_comes_out_as_its_mean_however_the_uv_was_made(saved, uv, after):
    nodes = read_at(saved(CHECKER), uv, "wrap: repeat").replace("it:", "read:")
    greys = picture(showing(f"{nodes}\nit: {{{after}, wires: {{input: read}}}}"), leeway=0.01)[..., 0]
    assert np.percentile(abs(greys - 127.5), 99) <= 2


def test_a_jump_in_the_uv_blurs_nothing(saved):
    file = saved(np.uint8(255) * (np.indices((64, 64))[1] // 16 % 3 == 0))
    tiled, repeated = (picture(showing(read_at(file, uv, "wrap: repeat"))) for uv in ("fract(0.7 * p)", "0.7 * p"))
    assert difference(tiled, repeated) <= 1 and tiled[..., 0].max() == 255


def test_a_tiled_floor_fades_to_its_mean(saved):
    graph = graph_of(f"""
floor: {{type: plane_mesh, values: {{size: [2, 2]}}}}
camera: {{type: camera, values: {{eye: [0, 0.15, 1.1]}}, wires: {{mesh: floor}}}}
{read_at(saved(CHECKER), "8.0 * uv", "wrap: repeat")}
out: {{type: output, wires: {{mesh: camera, color: it}}}}""")
    pixels = picture(graph, (96, 96), leeway=0.05)
    far = pixels[:48][pixels[:48, :, 3] == 255]
    assert len(far) > 300 and abs(far[:, 0] - 127.5).max() <= 2


@pytest.mark.parametrize(("factor", "angle"), [((1, 1), 25), ((2, 0.25), 0), ((0.2, 1.5), 40), ((1, 0.02), 10)])
def test_an_edge_has_its_true_coverage(yellow, factor, angle):
    nodes = f"""
    image: {{type: image, values: {{file: '{yellow}', radius: 0.45}}}}
    flat: {{type: squash, values: {{factor: {list(factor)}}}, wires: {{input: image}}}}
    it: {{type: rotate, values: {{angle: {angle}}}, wires: {{input: flat}}}}"""
    x, y, _ = positions((64 * 16, 48 * 16))
    turned = (x + 1j * y) * np.exp(-1j * np.radians(angle))
    inside = (abs(turned.real) < 0.45 * factor[0]) & (abs(turned.imag) < 0.45 * factor[1])
    error = abs(picture(showing(nodes))[..., 3] / 255 - inside.reshape(48, 16, 64, 16).mean(axis=(1, 3)))
    assert error.max() < 0.15


def test_an_image_of_no_size_leaves_no_speck(yellow):
    graph = showing(f"it: {{type: image, values: {{file: '{yellow}', radius: 0}}}}")
    assert not picture(graph, (65, 65))[..., 3].any()


def test_a_clear_pixel_is_black_to_whatever_reads_its_colour(saved):
    file = saved(np.array([[(*YELLOW, 255), (9, 9, 9, 0)]], np.uint8))
    nodes = f"image: {{type: sprite, values: {{file: '{file}'}}}}\n"
    nodes += "it: {type: opacity, values: {mode: replace, opacity: 1}, wires: {input: image}}"
    assert difference(picture(showing(nodes), (2, 1)), [[(*YELLOW, 255), (0, 0, 0, 255)]]) == 0


def test_each_read_is_one_fetch():
    """The outline reads in a loop, and the pointer and the pixel each once more, all through one function."""
    text = generate(shadergraph.load(EXAMPLES / "sprite_outline.yaml")).text
    assert len(re.findall(r"\b(?:texelFetch|texture(?:Grad|Lod)?)\(", text)) == 1


@pytest.mark.parametrize(("low", "high", "suffix"), [(0.3, 0.31, ".png"), (-20.0, 300.0, ".tif")])
def test_an_export_keeps_a_deep_height_map_in_8_bit_textures(tmp_path, low, high, suffix):
    heights = np.tile(np.linspace(low, high, 64, dtype=np.float32), (4, 1))
    stored = np.rint(heights * 65535).astype(np.uint16) if suffix == ".png" else heights
    Image.fromarray(stored).save(file := tmp_path / f"heights{suffix}")
    nodes = read_at(file.as_posix(), "uv").replace("it:", "read:") + "\nred: {type: split, wires: {vector: read}}"
    code = f"in float height; return (height - ({low})) / {high - low};"
    graph = showing(f"{nodes}\nit: {{type: code, values: {{code: '{code}'}}, wires: {{height: red}}}}")
    assert difference(picture(graph, (64, 4))[..., 0], np.linspace(0, 255, 64)) <= 1
    _, *images = shadergraph.export(graph, tmp_path / "out.frag")
    assert [path.read_bytes()[24] for path in images] == [8, 8]


def test_data_that_is_named_so_keeps_its_numbers_where_it_is_clear(saved):
    nodes = read_at(saved(np.array([[(9, 80, 200, 0)]], np.uint8)), "uv", "read_as: data").replace("it:", "read:")
    graph = showing(nodes + "\nit: {type: opacity, values: {mode: replace, opacity: 1}, wires: {input: read}}")
    assert difference(picture(graph), (9, 80, 200, 255)) == 0


@pytest.mark.parametrize("type", ["image", "sprite"])
def test_an_image_that_is_shrunk_one_way_stays_sharp_the_other(saved, type):
    stripes = np.indices((256, 64))[1] // 4 % 2 * 200 + np.indices((256, 64))[0] % 2 * 50
    graph = showing(read_at(saved(stripes.astype(np.uint8)), "uv", type=type))
    pixels = picture(graph, (64, 32)) if type == "image" else shadergraph.render(graph, (64, 32))
    assert difference(pixels[..., 0], stripes.reshape(32, 8, 64).mean(axis=1)) <= 1


def test_an_image_on_a_marched_surface_covers_its_rim(yellow):
    def drawn(wrap):
        nodes = f"skin: {{type: image, values: {{file: '{yellow}', wrap: {wrap}}}}}\nball: {{type: sphere}}\n"
        return shadergraph.render(
            showing(nodes + "it: {type: raymarch, wires: {shape: ball, material: skin}}"), (128, 128)
        )

    assert difference(drawn("clear"), drawn("clamp")) <= 1


@pytest.mark.parametrize("uv", ["uv", "uv - 0.5"])
def test_on_a_mesh_a_sprite_tiles_only_by_the_meshs_own_uv(saved, tmp_path, uv):
    corners = "".join(f"v {x} {y} 0\nvt {x + 1} {y + 1}\n" for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    (card := tmp_path / "card.obj").write_text(corners + "f 1/1 2/2 3/3 4/4\n")
    art = NOISE[:, :48]
    nodes = read_at(saved(art), uv, type="sprite")
    nodes += f"\ncard: {{type: mesh_file, values: {{file: '{card.as_posix()}', fit: false}}}}"
    pixels = shadergraph.render(graph_of(nodes + "\nout: {type: output, wires: {mesh: card, color: it}}"), (96, 96))
    if uv == "uv":
        assert difference(pixels, np.tile(art, (2, 2, 1))) <= 1
    else:
        assert difference(pixels[24:72, 24:72], art) <= 1 and not pixels[:22].any() and not pixels[:, 74:].any()


@pytest.mark.parametrize("size", [(16, 16), (48, 48), (200, 200)])
def test_a_faint_dark_halo_leaves_no_ring(saved, size):
    inside = np.hypot(*(np.indices((96, 96)) - 47.5)) < 30
    file = saved(np.where(inside[..., None], (255, 255, 255, 255), (0, 0, 0, 3)).astype(np.uint8))
    pixels = picture(showing(read_at(file, "uv")), size, leeway=0.02) / 255
    over_white = pixels[..., 0] * pixels[..., 3] + 1 - pixels[..., 3]
    assert over_white.min() >= 251 / 255
