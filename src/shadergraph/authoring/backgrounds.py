"""Clears a default background once it is wired to a port that needs alpha, as Outline's does."""

from collections.abc import Iterable

from shadergraph.authoring.draft import Draft
from shadergraph.compiler.flatten import Step
from shadergraph.document import edits
from shadergraph.document.graph import Setting
from shadergraph.library.definition import BACKGROUND, Kind
from shadergraph.notation.literals import Color

_CLEAR = Color(0, 0, 0, 0)


def with_clear_backgrounds(before: Draft, after: Draft) -> Draft:
    """Only those that the edit between the two drafts led to such a port, so the rest of the picture stays."""
    graph = after.graph
    if found := _opaque_defaults(after):
        for scope, id, port in found - _opaque_defaults(before):
            graph = graph.with_sheet(scope, edits.set_value(graph.sheet(scope), id, port, _CLEAR))
    return after if graph is after.graph else after.with_graph(graph)


def _opaque_defaults(draft: Draft) -> set[Setting]:
    """The backgrounds that hide a picture's alpha from a port that needs it, and that the artist has not set."""
    analysis, graph = draft.analysis, draft.graph
    pending = [
        (address, name)
        for address, step in analysis.steps.items()
        for name in step.wires
        if step.definition and step.definition.inputs[name].needs_alpha
    ]
    seen, found = set(), set()
    while pending:
        address, port = pending.pop()
        step = analysis.steps[address]
        sources = analysis.sources(step, port)
        for source in sources:
            if analysis.kinds[source] is Kind.COLOR and source not in seen:
                seen.add(source)
                pending += [(source.node, name) for name in _alpha_ports(analysis.steps[source.node], source.output)]
        if not sources and (setting := step.settings.get(port)) and setting.port == BACKGROUND:
            value, node = graph.value(setting), graph.sheet(setting.scope).nodes[setting.node]
            if BACKGROUND not in node.values and isinstance(value, Color) and value.alpha == 255:
                found.add(setting)
    return found


def _alpha_ports(step: Step, output: str) -> Iterable[str]:
    """The inputs whose alpha shows in the output."""
    if step.definition is None:
        return [step.passes[output]]
    inputs = step.definition.inputs
    if output != next(iter(step.definition.outputs)):
        return []
    if BACKGROUND in inputs:
        return [BACKGROUND]
    return [name for place, (name, port) in enumerate(inputs.items()) if not place or port.kind is Kind.NUMBER]
