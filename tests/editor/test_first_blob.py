"""The manual's first blob can be made as its page says."""

import inspect
import re
from pathlib import Path

import exporting
import pytest
from films import read_animation
from first_blob import STEPS
from pictures import at

import shadergraph

PAGE = (Path(__file__).parents[2] / "docs" / "first-blob.md").read_text(encoding="utf-8")
SECTIONS = re.findall(r"^## ([^\n]+)\n(.*?)(?=^## )", PAGE, re.DOTALL | re.MULTILINE)
PINK, BLUE, YELLOW = (255, 93, 162, 255), (63, 169, 255, 255), (255, 197, 61, 255)


@pytest.mark.parametrize(("section", "step"), [*zip(SECTIONS, STEPS, strict=True)], ids=[s.__name__ for s in STEPS])
def test_the_page_and_the_steps_use_the_same_words_and_pictures(section, step):
    (heading, text), source = section, inspect.getsource(step)
    instructions = "".join(re.findall(r"^(?:\d\.|  ) .*", text, re.MULTILINE))
    said = set(re.findall(r"`(.+?)`", instructions))
    assert heading.lower().replace(" ", "_") == step.__name__
    assert all(f'"{words}"' in source + inspect.getsource(exporting) for words in said)
    assert set(re.findall(r'(?:type|keys)\("(.+?)"', source)) <= said
    assert re.findall(r"first-blob/(\w+)\.webp", text) == re.findall(r'show\("(\w+)"', source)


def test_the_steps_give_a_moving_blob_that_follows_the_mouse_and_its_exports(open_editor, tmp_path):
    artist = open_editor()
    for step in STEPS:
        step(artist, tmp_path, show=lambda *_: None)
    assert not artist.refusals and not artist.window.isWindowModified()

    graph = shadergraph.load(tmp_path / "blob.yaml")
    assert graph.picture.loop == 4 and [*graph.parameters()] == ["tint"] and [*graph.exports] == ["blob.gdshader"]
    first, later = (shadergraph.render(graph, (200, 200), time, mouse=(0, 0.8)) for time in (0, 2))
    assert at(first, 0, 0) == PINK and at(first, 0, 0.85) == YELLOW
    assert at(first, 0.7, 0) == BLUE == at(later, -0.7, 0) != at(later, 0.7, 0)

    assert "uniform vec4 tint" in (tmp_path / "blob.gdshader").read_text() and (tmp_path / "blob.gd").exists()
    frames, delays, _ = read_animation(tmp_path / "blob.gif")
    assert frames.shape[1:3] == (256, 256) and sum(delays) == 4000
    assert at(frames[0], -0.6, -0.55) == pytest.approx(YELLOW, abs=12)
