"""What a target cannot do. It is refused by node, with the targets that can."""

from collections.abc import Iterator, Sequence

from shadergraph.compiler.analysis import Analysis
from shadergraph.language.builtins import DERIVATIVES
from shadergraph.language.ir import Value, reached
from shadergraph.library.definition import Kind
from shadergraph.problems import Address, ShadergraphError
from shadergraph.targets.engines import Target, target_named
from shadergraph.targets.names import target_names
from shadergraph.targets.uniforms import Uniform


def refusal(analysis: Analysis, target: Target, feature: str, node: Address) -> ShadergraphError:
    able = [name for name in target_names() if _can(target_named(name), feature)]
    why = target.cannot.get(feature, "It covers a whole picture, and cannot shade a mesh.")
    cause = f"{target.title} cannot draw this node. {why} These targets can: {', '.join(able)}."
    return ShadergraphError(analysis.problem(node, cause))


def check_features(analysis: Analysis, target: Target, roots: Sequence[Value], uniforms: Sequence[Uniform]) -> None:
    for feature, node in _features(roots, uniforms) if target.cannot else ():
        if feature in target.cannot:
            raise refusal(analysis, target, feature, node)


def _can(target: Target, feature: str) -> bool:
    return bool(target.mesh_files) if feature == "mesh" else feature not in target.cannot


def _features(roots: Sequence[Value], uniforms: Sequence[Uniform]) -> Iterator[tuple[str, Address]]:
    for each in uniforms:
        if each.kind in (Kind.IMAGE, Kind.LIST):
            yield "sprite" if each.is_sprite else str(each.kind), each.node
    images = [each for each in uniforms if each.is_image]
    yield from ((f"image_{count}", each.node) for count, each in enumerate(images, 1))
    for value in reached(roots):
        yield from ((arg.data, value.origin or ()) for arg in value.args if arg.op == "input")
        if value.op in DERIVATIVES:
            yield "fwidth", value.origin or ()
