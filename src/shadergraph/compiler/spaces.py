"""Decides which nodes work in 2D and which in 3D. That is up to what reads them, so it flows against the wires.

A node that is read in both, and that it matters to, gets a twin for 3D.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from shadergraph.compiler.flatten import Source, Step
from shadergraph.library.definition import Kind, Space
from shadergraph.problems import Address

_TWIN = ".3d"
"""No id holds a dot."""
_GENERAL = (Kind.EITHER, Kind.ANY)

_Readers = Mapping[Source, list[tuple[Address, str]]]


def original(address: Address) -> Address:
    """The node on the canvas that a step stands for."""
    return (*address[:-1], address[-1].removesuffix(_TWIN)) if address else address


def with_spaces(steps: dict[Address, Step]) -> dict[Address, Step]:
    definitions = {step.definition for step in steps.values() if step.definition}
    if not any(Space.SOLID in (each.space, *(port.space for port in each.inputs.values())) for each in definitions):
        return steps
    readers: _Readers = defaultdict(list)
    for address, step in steps.items():
        for port, sources in step.wires.items():
            for source in sources:
                readers[source].append((address, port))
    uses = _uses(steps, readers)
    spaces = {address: {is_3d for _, is_3d in used} for address, used in uses.items()}
    torn = _torn(steps, readers, {address for address, found in spaces.items() if len(found) > 1})

    def instance(address: Address, is_3d: bool) -> Address:
        return (*address[:-1], address[-1] + _TWIN) if is_3d and address in torn else address

    placed = {}
    for address, step in steps.items():
        found = spaces.get(address, {False})
        for is_3d in (False, True) if address in torn else (all(found),):
            wires = {
                port: tuple(each._replace(node=instance(each.node, _upstream(step, port, is_3d))) for each in sources)
                for port, sources in step.wires.items()
            }
            placed[instance(address, is_3d)] = step._replace(wires=wires, is_3d=is_3d)
    return placed


def _uses(steps: Mapping[Address, Step], readers: _Readers) -> dict[Address, set[tuple[str, bool]]]:
    """For each node, its outputs that are read, each with whether that is in 3D."""
    solids = _solids(steps, readers)
    uses: dict[Address, set[tuple[str, bool]]] = defaultdict(set)
    read = {source.node for source in readers}
    pending = [
        (Source(address, output), False)
        for address, step in steps.items()
        for output in step.outputs
        if address not in read or (not step.definition and Source(address, output) not in readers)
    ]
    while pending:
        source, is_3d = pending.pop()
        if step := steps.get(source.node):
            own = step.definition.space if step.definition else None
            is_3d = own is Space.SOLID or source in solids or _takes_mesh(step) or (is_3d and own is not Space.FLAT)
            if (source.output, is_3d) not in uses[source.node]:
                uses[source.node].add((source.output, is_3d))
                ports = step.wires if step.definition else [step.passes.get(source.output, "")]
                pending += [(each, _upstream(step, port, is_3d)) for port in ports for each in step.wires.get(port, ())]
    return uses


def _solids(steps: Mapping[Address, Step], readers: _Readers) -> set[Source]:
    """The outputs that carry a 3D shape. Their nodes are 3D even while nothing reads them."""
    found: set[Source] = set()
    pending = [
        Source(address, output)
        for address, step in steps.items()
        if step.definition
        for output, kind in step.definition.outputs.items()
        if kind is Kind.SOLID
    ]
    while pending:
        if (source := pending.pop()) not in found:
            found.add(source)
            pending += [
                Source(address, each)
                for address, port in readers.get(source, ())
                for each in _carried(steps[address], port)
            ]
    return found


def _carried(step: Step, port: str) -> Iterator[str]:
    """The outputs that a shape comes out of when it goes into the port."""
    if step.definition is None:
        yield from (output for output, each in step.passes.items() if each == port)
    elif step.definition.inputs[port].kind in _GENERAL and not step.definition.inputs[port].space:
        yield from (output for output, kind in step.definition.outputs.items() if kind in _GENERAL)


def _torn(steps: Mapping[Address, Step], readers: _Readers, in_both: set[Address]) -> set[Address]:
    """Of the nodes that are read in both spaces, those whose own code differs between them, or that of a source."""
    torn: set[Address] = set()
    pending = [
        address
        for address in in_both
        if (definition := steps[address].definition)
        and (definition.space is Space.ANY or Kind.EITHER in definition.outputs.values())
    ]
    while pending:
        if (address := pending.pop()) in in_both and address not in torn:
            torn.add(address)
            pending += [
                reader for output in steps[address].outputs for reader, _ in readers.get(Source(address, output), ())
            ]
    return torn


def _takes_mesh(step: Step) -> bool:
    ports = step.definition.inputs if step.definition else {}
    return any(port.kind is Kind.MESH and step.wires.get(name) for name, port in ports.items())


def _upstream(step: Step, port: str, is_3d: bool) -> bool:
    space = step.definition.inputs[port].space if step.definition else None
    return is_3d if space in (None, Space.ANY) else space is Space.SOLID
