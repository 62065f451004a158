"""Every `no_less_than` in the library is true, whatever the node's values. `TRIALS=1000000` tries more."""

import os
import re
from functools import cache, reduce
from itertools import product

import numpy as np
import pytest
from pictures import showing

from shadergraph.compiler.analysis import Analysis
from shadergraph.compiler.inlining import Inliner, with_roles
from shadergraph.compiler.lowering import Lowering
from shadergraph.compiler.views import first_signal
from shadergraph.document.edits import set_value
from shadergraph.document.graph import Graph
from shadergraph.document.samples import SAMPLE, sample_graph
from shadergraph.language.evaluate import evaluate
from shadergraph.language.ir import Role, Type, role_of, walk
from shadergraph.language.shapes import located, sample, unpack
from shadergraph.language.shared import shared_sources
from shadergraph.language.syntax import tokens
from shadergraph.library.reading import built_in
from shadergraph.notation.literals import Text
from shadergraph.targets.export import generate
from shadergraph.targets.live import HOST

TRIALS = int(os.environ.get("TRIALS", "40000"))
TOLERANCE = 5e-5
"""A size of 0 is drawn as 1e-5."""


@cache
def makes_a_promise(code):
    called = {shared_sources().get(token[0]) for token in tokens(code)} - {None, code}
    return "no_less_than" in code or any(map(makes_a_promise, called))


def random_numbers(random, value, usual):
    """One for each trial: in the slider's range, beyond it either way, huge, tiny or round."""
    if value.type is Type.BOOL:
        return random.random((TRIALS, 1)) < 0.5
    shape = TRIALS, value.type
    wide = max(map(abs, usual)) * random.uniform(-1, 1, shape)
    kinds = [
        random.uniform(*usual, shape),
        2 * wide,
        wide * 10 ** random.uniform(-4, 1.5, shape),
        np.round(2 * wide) / 2,
    ]
    return np.choose(random.choice(4, shape, p=[0.55, 0.15, 0.15, 0.15]), kinds)


def broken_promise(graph, id):
    """The values with which a promise is furthest from true, or None."""
    analysis, random = Analysis(graph), np.random.default_rng(0)
    lowering = Lowering(graph, analysis, HOST)
    lowering.lower(analysis.upstream((id,)))
    build = lowering.build
    place = located(build, build.input(Type.VEC3, "p"), build.constant(0.0))
    roots = unpack(sample(build, [first_signal(lowering, (id,)).field], lowering.root | place))
    roots = Inliner(build, with_roles(roots, Role.NO_LESS_THAN)).inline(roots)
    promises = [value for value in walk(roots) if value.op == "call" and role_of(value)]
    assert promises
    sides = lowering.inliner.inline([arg for each in promises for arg in each.args])

    def usual(meaning):
        port = getattr(meaning, "port", None)
        return (port and graph.definition(graph.main.nodes[meaning.node]).inputs[port].range) or (-1, 1)

    given = {each: random_numbers(random, each, usual(each.data)) for each in walk(sides) if each.op == "input"}
    found = evaluate(sides, lambda inputs: [given[each] for each in inputs])
    excess = np.max([simpler - distance for distance, simpler in zip(found[::2], found[1::2], strict=True)], axis=0)
    if excess.max() <= TOLERANCE:
        return None
    return ", ".join(f"{getattr(each.data, 'port', each.data)} {given[each][excess.argmax()]}" for each in given)


@pytest.mark.parametrize("type", [type for type, each in built_in().items() if makes_a_promise(each.body)])
def test_a_promise_holds(type):
    graph = sample_graph(Graph(), type)
    choices = [[(name, Text(each)) for each in port.options] for name, port in built_in()[type].inputs.items()]
    for chosen in product(*filter(None, choices)):
        sheet = reduce(lambda sheet, choice: set_value(sheet, SAMPLE, *choice), chosen, graph.main)
        assert broken_promise(Graph(sheet), SAMPLE) is None


@pytest.mark.parametrize(
    ("reach", "is_true"), [("abs(radius)", True), ("0.99 * abs(radius)", False), ("radius", False), ("1.0", False)]
)
def test_a_false_promise_is_caught(reach, is_true):
    body = f"shape = Shape(no_less_than(length(p) - abs(radius), length(p) - {reach}), vec4(1.0));"
    radius = {"type": "float", "default": 0.3, "range": [0, 1]}
    disc = {"title": "Disc", "inputs": {"radius": radius}, "outputs": {"shape": "shape2"}, "body": body}
    assert (broken_promise(showing("it: {type: disc}", f"definitions: {{disc: {disc}}}"), "it") is None) == is_true


@pytest.mark.parametrize("type", ["bezier", "box", "path", "star", "triangle"])
def test_an_export_shows_no_trace_of_a_promise(type):
    nodes = f"""a: {{type: {type}}}
b: {{type: move, values: {{offset: [1, 0]}}, wires: {{input: a}}}}
both: {{type: smin, wires: {{shapes: [a, b]}}}}
it: {{type: fill, wires: {{shape: both}}}}"""
    text = generate(showing(nodes)).text
    assert not re.search("no_less_than|beyond_box", text)
    declared = set(re.findall(r"(?<!uniform )\b(?:float|vec\d|bool) (\w+)", text))
    assert [name for name in declared if len(re.findall(rf"\b{name}\b", text)) == 1] == []
