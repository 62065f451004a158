"""A pass never changes the picture. `GRAPHS=500 scripts/test -k same_picture` tries more."""

import os
import re
from random import Random

import numpy as np
import pytest
from pictures import draw_glsl, gpu_colors
from scenery import Scenery

from shadergraph.document.edits import set_value
from shadergraph.notation.literals import numbers
from shadergraph.optimiser.passes import passes_off
from shadergraph.targets.export import generate
from shadergraph.targets.live import Frame, LiveShader

GRAPHS, SIZE = int(os.environ.get("GRAPHS", "24")), (320, 200)


def moments(graph, random):
    """Times, pointers and parameters, most of which the shader was not made for."""
    yield Frame(SIZE), {}
    for stretch in (1.5, 4):
        frame = Frame(SIZE, random.uniform(0, 9), (random.uniform(-1, 1), random.uniform(-1, 1)))
        usual = {name: numbers(graph.value(setting)) for name, setting in graph.parameters().items()}
        values = {name: [each * random.uniform(-0.5, stretch) for each in parts] for name, parts in usual.items()}
        yield frame, {name: tuple(parts) if len(parts) > 1 else parts[0] for name, parts in values.items()}


def pairs(graph, seed):
    """Pictures with the passes off and on, in levels: live, and exported."""
    with passes_off():
        shaders, exports = [LiveShader(graph)], [generate(graph)]
    shaders.append(LiveShader(graph))
    exports.append(generate(graph))
    for frame, values in moments(graph, Random(seed)):
        changed = graph
        for name, value in values.items():
            changed = changed.with_sheet(None, set_value(changed.main, name, "value", value))
        assert all(each.adopt(changed) for each in shaders)
        yield [255 * gpu_colors(each, frame).clip(0, 1) for each in shaders]
        read = {name: value for name, value in values.items() if len(re.findall(rf"\b{name}\b", exports[0].text)) > 1}
        yield [draw_glsl(each.text, SIZE, frame.time, frame.mouse, **read).astype(float) for each in exports]


@pytest.mark.parametrize("seed", range(GRAPHS))
def test_a_flat_picture_stays_within_a_level(seed):
    for plain, fast in pairs(Scenery(seed).graph(), seed):
        assert np.abs(plain - fast).max() <= 1


@pytest.mark.parametrize("seed", range(GRAPHS // 3))
def test_nearly_all_rays_that_hit_stay_within_four_levels(seed):
    for plain, fast in pairs(Scenery(seed, is_3d=True).graph(), seed):
        hits = np.maximum(plain, fast)[..., 3] > 0
        assert np.count_nonzero(np.abs(plain - fast).max(axis=-1)[hits] > 4) <= 0.005 * hits.sum()
