"""In three.js, a material of one colour draws what MeshBasicMaterial does, whatever moves or cuts the mesh."""

import re
import shutil

import pytest
from engines.browser import picture
from engines.jobs import Job, share_alike, shipped
from engines.sprites import Sprite
from engines.web import DRIVERS, PACKAGES, crowded, site_for
from pictures import graph_of, showing

FEATURES = ["instancing", "batching", "morphing", "skinning", "clipping", "logarithmicDepth"]
GRAPHS = {
    "picture": showing("it: {type: color, values: {value: '#ffc080'}}"),
    "mesh": graph_of("""
    card: {type: mesh_file, values: {fit: false}}
    paint: {type: color, values: {value: '#ffc080'}}
    out: {type: output, wires: {mesh: card, color: paint}}
    """),
}
DRAW = """async ([feature, stem]) => {
    const { draw } = await import("/three_features.js"), { default: Material } = await import(`/${stem}.js`);
    return [draw(feature), draw(feature, new Material())];
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with site_for("three.js", tmp_path_factory.mktemp("three")) as site:
        shutil.copy(DRIVERS / "three_features.js", site.folder)
        shipped("three", site.folder, ".js", [Job(*each) for each in GRAPHS.items()])
        yield site


@pytest.mark.parametrize("stem", GRAPHS)
@pytest.mark.parametrize("feature", FEATURES)
def test_as_a_basic_material(site, feature, stem):
    theirs, ours = map(picture, site.page.evaluate(DRAW, [feature, stem]))
    assert theirs[..., 3].any() and share_alike(theirs, ours) > 0.999


def test_no_word_of_its_program_clashes(site):
    source = (PACKAGES / "three/src/renderers/webgl/WebGLProgram.js").read_text()
    job = crowded("three", Job("words", GRAPHS["picture"]), " ".join(re.findall(r"'(.*?)'", source)))
    site.check({job.name: [Sprite(*shipped("three", site.folder, ".js", [job]))]})


def test_a_list_takes_no_more_than_it_has_room_for(site):
    graph = showing("places: {type: list}\nit: {type: circle, wires: {center: places}}")
    shipped("three", site.folder, ".js", [Job("listed", graph)])
    lengths = site.page.evaluate("""async () => {
        const material = new (await import("/listed.js")).default();
        return [[], [1, 2, 3, 4], [1, 2, 3], [[1, 2, 3], [4, 5, 6]], Array(5).fill([1, 2])].map((places) => {
            try { material.setParameters({ places }); } catch (error) { return error.message; }
            return material.uniforms.length_of_places.value;
        });
    }""")
    assert lengths == [0, 2, *['The list "places" takes up to 4 items of 2 numbers.'] * 3]
