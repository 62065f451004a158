"""Infers which images a graph reads as data, such as heights, offsets, vectors or masks, and not as colours.

An image's colour is followed along the wires. If it reaches the Output whole, the image is a colour. Otherwise it is
data if it ends at a port that takes a plain number or vector, or if one channel of it is shown alone.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import Enum, auto

from shadergraph.compiler.flatten import Source, Step
from shadergraph.document.graph import Graph, Setting
from shadergraph.library.definition import Definition, Kind
from shadergraph.networks import nx
from shadergraph.notation.literals import Text
from shadergraph.problems import Address

_OVERRIDE = "read_as"
_NUMERIC = (Kind.FLOAT, Kind.VEC2, Kind.VEC3, Kind.POINT, Kind.WEIGHT, Kind.SWITCH)
_WITHOUT_COLOR = ("alpha", "w", "size")
"""Ports that no colour space changes."""
_REJOINING, _MAPPING = ("combine", "hsv"), ("ramp", "color_wave", "palette", "curve")
"""Nodes whose numbers go on to make a colour: from its parts, and by looking it up."""


class _Form(Enum):
    """What is left of the image's colour on a wire."""

    WHOLE = auto()
    MEASURE = auto()
    """A number that describes how it looks, such as its lightness, or a colour made again from its channels."""
    CHANNEL = auto()


class _Use(Enum):
    SHOWN = auto()
    DATA = auto()


_Flow = tuple[Source, _Form]


def data_images(graph: Graph, steps: Mapping[Address, Step]) -> set[Setting]:
    """The image ports whose files are to be left as they are stored."""
    chosen: set[Setting] = set()
    starts: dict[_Flow, list[Setting]] = defaultdict(list)
    for address, step in steps.items():
        for name, port in step.held_ports.items():
            if port.kind is Kind.IMAGE:
                choice = graph.value(step.settings[_OVERRIDE]) if _OVERRIDE in step.held_ports else None
                if choice == Text("data"):
                    chosen.add(step.settings[name])
                elif choice != Text("color"):
                    for flow in _given(address, step, _Form.WHOLE, Kind.NUMBER):
                        starts[flow].append(step.settings[name])
    if not starts:
        return chosen
    flows = _flows(steps, [*starts])
    data, shown = (
        {setting for flow in starts.keys() & nx.ancestors(flows, use) for setting in starts[flow]}
        for use in (_Use.DATA, _Use.SHOWN)
    )
    return chosen | (data - shown)


def _flows(steps: Mapping[Address, Step], pending: list[_Flow]) -> "nx.DiGraph[object]":
    """An edge from each flow to those that it becomes, and to its uses."""
    readers: dict[Source, list[tuple[Address, str]]] = defaultdict(list)
    for address, step in steps.items():
        for port, sources in step.wires.items():
            for source in sources:
                readers[source].append((address, port))
    flows: nx.DiGraph[object] = nx.DiGraph()
    flows.add_nodes_from([*_Use, *pending])
    while pending:
        source, form = flow = pending.pop()
        for address, port in readers.get(source, ()):
            for after in _through(address, steps[address], port, form):
                if not isinstance(after, _Use) and after not in flows:
                    pending.append(after)
                flows.add_edge(flow, after)
    return flows


def _through(address: Address, step: Step, port: str, form: _Form) -> Iterator[_Flow | _Use]:
    if (definition := step.definition) is None:
        yield from ((Source(address, output), form) for output, each in step.passes.items() if each == port)
    elif definition.type in _REJOINING and port not in _WITHOUT_COLOR:
        yield from _given(address, step, _Form.MEASURE, Kind.COLOR)
    elif definition.type not in _MAPPING and _takes_data(definition, port):
        yield _Use.DATA
    elif not definition.is_end:
        yield from _given(address, step, form, definition.inputs[port].kind)
    elif form is not _Form.MEASURE:
        yield _Use.SHOWN if form is _Form.WHOLE else _Use.DATA


def _takes_data(definition: Definition, port: str) -> bool:
    """A number that only steers what a node hands on, as Warp's does, is data too."""
    kind = definition.inputs[port].kind
    return kind in _NUMERIC or (kind is Kind.NUMBER and Kind.ANY in definition.outputs.values())


def _given(address: Address, step: Step, form: _Form, taken_as: Kind) -> Iterator[_Flow]:
    assert step.definition
    narrowed = _Form.MEASURE if taken_as is Kind.COLOR else _Form.CHANNEL
    for output, kind in step.definition.outputs.items():
        if output not in _WITHOUT_COLOR:
            yield Source(address, output), narrowed if form is _Form.WHOLE and kind is Kind.FLOAT else form
