"""Image files: how they are drawn, found and refused."""

import os

import numpy as np
import pytest
from pictures import at, difference, picture
from PIL import Image

import shadergraph
from shadergraph.document import clips
from shadergraph.document.graph import Graph
from shadergraph.document.writing import to_text
from shadergraph.targets.export import generate
from shadergraph.targets.live import MOST_IMAGES

TILES = np.random.default_rng(4).integers(0, 256, (3, 4, 4), np.uint8) | np.array([0, 0, 0, 255], np.uint8)


def graph_at(folder, values="", file="art/é tiles.png", type="sprite"):
    folder.mkdir(exist_ok=True)
    (folder / "graph.yaml").write_text(
        f"shadergraph: 1\nnodes:\n  it: {{type: {type}, values: {{file: '{file}', {values}}}}}\n"
        "  out: {type: output, wires: {color: it}}\n",
        encoding="utf-8",
    )
    return shadergraph.load(folder / "graph.yaml")


@pytest.fixture
def tiles(tmp_path):
    (tmp_path / "art").mkdir()
    Image.fromarray(TILES).save(path := tmp_path / "art" / "é tiles.png")
    return path


@pytest.mark.parametrize("file", ["art/é tiles.png", "art\\é tiles.png", "./art/../art/é tiles.png"])
def test_at_its_own_size_a_sprite_is_its_file(tmp_path, tiles, file):
    assert difference(picture(graph_at(tmp_path, file=file), (4, 3)), TILES) == 0


@pytest.mark.parametrize(
    ("wrap", "mode"), [("clear", "constant"), ("clamp", "edge"), ("repeat", "wrap"), ("mirror", "symmetric")]
)
def test_wrap_modes(tmp_path, tiles, wrap, mode):
    graph = graph_at(tmp_path, f"radius: {4 / 15}, filter: sharp, wrap: {wrap}", type="image")
    pixels, expected = picture(graph, (20, 15)), np.pad(TILES, ((6, 6), (8, 8), (0, 0)), mode)
    assert difference(pixels * (pixels[..., 3:] > 0), expected) == 0


def test_smooth_filtering_is_bilinear(tmp_path, tiles):
    expected = Image.fromarray(TILES[..., :3]).resize((64, 48), Image.Resampling.BILINEAR)
    assert difference(picture(graph_at(tmp_path)), expected.convert("RGBA")) <= 1


def test_the_colour_of_a_clear_pixel_leaves_no_fringe(tmp_path, tiles):
    Image.fromarray(np.array([[[255, 200, 0, 255], [0, 0, 255, 0]]], np.uint8)).save(tiles)
    pixels = picture(graph_at(tmp_path))
    assert len(np.unique(pixels[..., 3])) > 20 and np.all(pixels[pixels[..., 3] > 0][:, :3] == (255, 200, 0))


def test_sixteen_bit_greys_and_turned_photos_look_as_in_a_viewer(tmp_path, tiles):
    Image.fromarray(np.full((2, 2), 0x4000, np.uint16)).save(tiles)
    assert at(shadergraph.render(graph_at(tmp_path)), 0, 0) == (64, 64, 64, 255)
    (exif := Image.Exif())[0x0112] = 6
    Image.fromarray(TILES).save(tiles, exif=exif)
    assert difference(shadergraph.render(graph_at(tmp_path), (3, 4)), np.rot90(TILES, -1)) == 0


def test_a_changed_file_and_a_namesake_elsewhere_are_not_drawn_from_memory(tmp_path):
    for name, color in (("a", "red"), ("b", "blue")):
        (tmp_path / name).mkdir()
        Image.new("RGB", (2, 2), color).save(tmp_path / name / "x.png")
    a, b = (graph_at(tmp_path / name, file="x.png") for name in "ab")
    assert [at(shadergraph.render(each), 0, 0)[:3] for each in (a, b)] == [(255, 0, 0), (0, 0, 255)]
    Image.new("RGB", (3, 3), "lime").save(tmp_path / "a" / "x.png")
    assert at(shadergraph.render(a), 0, 0)[:3] == (0, 255, 0)
    (tmp_path / "a" / "x.png").unlink()
    with pytest.raises(shadergraph.ShadergraphError, match="no image"):
        shadergraph.render(a)


def test_the_path_follows_a_save_or_a_paste_elsewhere(tmp_path, tiles, monkeypatch):
    monkeypatch.chdir(tmp_path)
    graph = graph_at(tmp_path)
    (other := tmp_path / "deep" / "er").mkdir(parents=True)
    shadergraph.save(graph, "same.yaml")
    assert (tmp_path / "same.yaml").read_bytes() == (tmp_path / "graph.yaml").read_bytes()
    shadergraph.save(graph, other / "copy.yaml")
    monkeypatch.chdir(other)
    assert "../../art/é tiles.png" in to_text(copy := shadergraph.load("copy.yaml"))
    assert difference(shadergraph.render(copy, (4, 3)), TILES) == 0
    clip = clips.copy(graph, None, clips.Selection.of("it"))
    assert '"../art/é tiles.png"' in to_text(clips.paste(Graph(folder=other.parent), None, clip, (0, 0))[0])


def test_the_path_holds_when_a_folder_on_the_way_is_a_link(tmp_path, tiles):
    (real := tmp_path / "deep" / "er").mkdir(parents=True)
    (link := tmp_path / "link").symlink_to(real, target_is_directory=True)
    graph = graph_at(tmp_path)
    for path in (link / "there.yaml", tmp_path / "deep" / "back.yaml"):
        shadergraph.save(graph, path)
        graph = shadergraph.load(path)
        assert difference(shadergraph.render(graph, (4, 3)), TILES) == 0


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (os.remove, "There is no image at"),
        (lambda path: (path.unlink(), path.mkdir()), "There is no image at"),
        (lambda path: path.write_text("words"), "is not a PNG, JPEG"),
        (lambda path: path.write_bytes(b""), "is not a PNG, JPEG"),
        (lambda path: path.write_bytes(path.read_bytes()[:60]), "cannot be read"),
        (lambda path: Image.new("1", (8193, 1)).save(path), "more than 8,192 pixels"),
        (lambda path: Image.new("1", (14000, 14000)).save(path), "more than 8,192 pixels"),
    ],
)
def test_a_missing_or_broken_image_is_a_problem_on_its_node(tmp_path, tiles, spoil, cause):
    spoil(tiles)
    [problem] = shadergraph.check(graph_at(tmp_path))
    assert (problem.node, problem.line) == (("it",), 3) and cause in problem.cause and "é tiles.png" in problem.cause


def test_an_export_names_its_samplers(tmp_path, tiles):
    assert generate(graph_at(tmp_path)).images == {"u_texture": tiles}
    assert "uniform sampler2D it;" in generate(graph_at(tmp_path, type="image")).text


def test_a_detailed_image_that_is_drawn_small_does_not_shimmer(tmp_path, tiles):
    Image.fromarray((np.indices((2048, 2048)) // 3).sum(axis=0) % 2 == 0).save(tiles)
    greys = shadergraph.render(graph_at(tmp_path), (100, 100))[..., 0]
    assert abs(greys.mean() - 127.5) < 3 and greys.std() < 35


def test_too_many_images_for_one_shader_are_refused(tmp_path):
    lines = ["shadergraph: 1", "nodes:", "  sum0: {type: add}"]
    for n in range(1, MOST_IMAGES + 2):
        Image.fromarray(TILES).save(tmp_path / f"{n}.png")
        lines.append(f"  image{n}: {{type: image, values: {{file: {n}.png}}}}")
        lines.append(f"  sum{n}: {{type: add, wires: {{a: sum{n - 1}, b: image{n}}}}}")

    def problems(count):
        (tmp_path / "graph.yaml").write_text(
            "\n".join([*lines, f"  out: {{type: output, wires: {{color: sum{count}}}}}"])
        )
        return [(each.cause, each.file) for each in shadergraph.check(shadergraph.load(tmp_path / "graph.yaml"))]

    assert problems(MOST_IMAGES) == []
    assert problems(MOST_IMAGES + 1) == [("A shader can read at most 16 images.", tmp_path / "graph.yaml")]
