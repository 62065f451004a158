"""Finds the mesh that a node is drawn on, and that mesh's vertices."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from inspect import signature

from shadergraph.compiler.analysis import Analysis
from shadergraph.compiler.flatten import Source
from shadergraph.document.graph import Graph
from shadergraph.geometry.forms import FORMS, stand_in
from shadergraph.geometry.vertices import Geometry
from shadergraph.library.definition import Kind
from shadergraph.notation.literals import Literal, Points, Ramp, numbers
from shadergraph.problems import Address, Problem, ShadergraphError, printable

MESH, OFFSET, BACKGROUND = "mesh", "offset", "background"
"""Ports of the output."""
_NO_MESH = "Wire a mesh into the Output's 'mesh' port."


def output_mesh(analysis: Analysis) -> Source | None:
    return next(iter(analysis.sources(analysis.steps[analysis.output], MESH)), None) if analysis.output else None


def is_on_mesh(analysis: Analysis, address: Address) -> bool:
    """Whether the node is drawn on a mesh. An output that needs one and has none is a problem."""
    step, reached = analysis.steps[address], analysis.upstream(address)
    if address != analysis.output:
        first = next(iter(step.outputs), "")
        return analysis.kinds.get(Source(address, first)) is Kind.MESH or bool(vertex_readers(analysis, reached))
    if output_mesh(analysis):
        return True
    if analysis.sources(step, OFFSET):
        raise ShadergraphError(analysis.problem(address, f"'{OFFSET}' moves vertices, and there are none. {_NO_MESH}"))
    refuse_vertex_readers(analysis, reached, f"It reads a mesh's vertices, and there are none. {_NO_MESH}")
    return False


def vertex_readers(analysis: Analysis, addresses: Iterable[Address]) -> list[Address]:
    return [each for each in addresses if (found := analysis.steps[each].definition) and found.reads_vertices]


def refuse_vertex_readers(analysis: Analysis, addresses: Iterable[Address], cause: str) -> None:
    if readers := vertex_readers(analysis, addresses):
        raise ShadergraphError(*(analysis.problem(each, cause) for each in readers))


def geometry_of(graph: Graph, analysis: Analysis, source: Address) -> Geometry:
    """The vertices that a node makes of its values in this graph, or reads from its file."""
    step = analysis.steps.get(source)
    if step is None or step.definition is None:
        return stand_in()
    if step.definition.form not in FORMS:
        return analysis.models[step.settings[step.definition.form]]
    ports = signature(FORMS[step.definition.form]).parameters
    return _formed(step.definition.form, *(graph.value(step.settings[port]) for port in ports))


def omissions(analysis: Analysis) -> list[Problem]:
    """What the graph's mesh files hold that is not shown. None of it stops the picture."""
    return [
        analysis.problem(address, printable(f"Its file {omission}."))
        for address, step in (analysis.steps.items() if analysis.models else ())
        for setting in step.settings.values()
        if setting in analysis.models
        for omission in analysis.models[setting].omissions
    ]


def extent_inputs(geometry: Geometry) -> dict[Hashable, Sequence[float]]:
    middle, reach = geometry.bounds
    return {"vertex_count": (float(len(geometry.table)),), "mesh_middle": middle, "mesh_reach": (reach,)}


@lru_cache(maxsize=16)
def _formed(form: str, *values: Literal) -> Geometry:
    return FORMS[form](*map(_plain, values))


def _plain(literal: Literal) -> object:
    if isinstance(literal, Ramp):
        return [(place, *numbers(color)) for place, color in literal.stops]
    return literal.rows if isinstance(literal, Points) else literal
