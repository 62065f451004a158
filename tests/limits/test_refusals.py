"""Past each limit there is a clear refusal, and it takes little memory to find that out."""

import json
import subprocess
import sys

import pytest
from pictures import difference

import shadergraph
from shadergraph.compiler.analysis import Analysis
from shadergraph.document.reading import from_text

excesses = pytest.importorskip("excesses") if sys.platform == "linux" else pytest.skip(allow_module_level=True)


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    command = [sys.executable, excesses.__file__, tmp_path_factory.mktemp("excesses")]
    return {name: said for name, _, said in map(json.loads, subprocess.check_output(command).splitlines())}


@pytest.mark.parametrize("name", excesses.EXCESSES)
def test_it_is_refused_under_a_memory_cap(refusals, name):
    assert excesses.EXCESSES[name][1] in refusals[name]


def test_groups_at_the_greatest_depth_draw():
    graph = from_text(excesses.nested(50, "a", "a: {type: uv}"))
    assert difference(shadergraph.render(graph, (8, 8)), shadergraph.render(from_text(excesses.PLAIN), (8, 8))) == 0


def test_as_many_images_as_are_allowed_are_each_decoded_once_however_many_nodes_name_them(tmp_path):
    for n in range(64):
        (tmp_path / f"{n}.png").write_bytes(excesses.png(8))
    nodes = [f"n{n}: {{type: image, values: {{file: {n % 64}.png}}}}" for n in range(200)]
    spare = "it: {type: uv}", "off: {type: image, values: {file: more.png}, muted: true}"
    (tmp_path / "a.yaml").write_text(excesses.graph([*nodes, *spare]))
    analysis = Analysis(shadergraph.load(tmp_path / "a.yaml"))
    assert analysis.problems == [] and len(analysis.bitmaps) == 200 and len({*analysis.bitmaps.values()}) == 64
