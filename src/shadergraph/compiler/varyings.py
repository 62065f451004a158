"""Finds the parts of a mesh's colour that belong to its vertices."""

from collections.abc import Mapping, Sequence

from shadergraph.compiler.inlining import Inliner, inputs_read
from shadergraph.language.builder import Builder
from shadergraph.language.builtins import DERIVATIVES
from shadergraph.language.ir import Function, Rate, Type, Value, reached, walk
from shadergraph.language.meshes import DISCRETE, vertex_input


def per_vertex(root: Value) -> list[Value]:
    """The largest parts of the root that depend on `DISCRETE` inputs and on nothing that varies across a face."""
    discrete, smooth = _dependents(root)
    whole = {each for each in discrete - smooth if not each.free and each.type >= Type.BOOL and each.op != "list"}
    read = [root, *(arg for value in walk([root], skip=whole.__contains__) for arg in value.args)]
    return [each for each in dict.fromkeys(read) if each in whole]


def opened(build: Builder, root: Value, kept: set[Function]) -> Value:
    """The root with calls only to those of the kept functions that hide no part which is `per_vertex`."""
    if any(each.data in DISCRETE for each in inputs_read([root])):
        kept = {each for each in kept if each.name}  # These read nothing but their parameters.
    while True:
        [result] = Inliner(build, kept).inline([root])
        discrete, smooth = _dependents(result)
        mixed = {each.data.name for each in discrete if each.op == "call" and (each in smooth or each.free)}
        if not mixed:
            return result
        kept = {each for each in kept if each.name not in mixed}


def can_be_clear(build: Builder, color: Value, varyings: Mapping[Value, Value], is_solid: bool) -> bool:
    """Whether the colour's alpha may be under 1. `is_solid` says that the vertices' own alphas are all 1."""
    own, one = vertex_input(build, "vertex_color"), build.constant(1.0)

    def is_one(value: Value) -> bool:
        if value.op == "select":
            return all(map(is_one, value.args[1:]))
        return value is one or (is_solid and value is build.swizzle(own, (3,)))

    [whole] = Inliner(build, swaps=varyings).inline([color])
    return not is_one(build.swizzle(whole, (3,)))


def called(roots: Sequence[Value]) -> set[Function]:
    return {each.data for each in reached(roots) if each.op == "call"}


def _dependents(root: Value) -> tuple[set[Value], set[Value]]:
    """What depends on `DISCRETE` inputs, and what depends on something that varies across a face."""
    discrete: set[Value] = set()
    smooth: set[Value] = set()
    for value in walk([root]):
        is_source = value.op == "input" and value.rate is Rate.PIXEL and value.type is not Type.IMAGE
        if (is_source and value.data in DISCRETE) or not discrete.isdisjoint(value.args):
            discrete.add(value)
        if (is_source and value not in discrete) or value.op in DERIVATIVES or not smooth.isdisjoint(value.args):
            smooth.add(value)
    return discrete, smooth
