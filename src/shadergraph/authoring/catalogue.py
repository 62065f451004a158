"""Everything that can be added to a graph: the library, the graph's own groups, and the user's own library."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import count

from shadergraph.authoring import arranging
from shadergraph.authoring.draft import Draft
from shadergraph.authoring.faces import node_size
from shadergraph.document import clips, edits
from shadergraph.document.graph import GROUP_INPUT, GROUP_OUTPUT, OUTPUT, Graph, Link, Node, Point, Sheet, held
from shadergraph.files import RESOURCES, read_text
from shadergraph.library.definition import Definition, Kind
from shadergraph.library.reading import CATEGORIES, built_in
from shadergraph.notation.data import Table
from shadergraph.notation.reading import read_yaml


@dataclass(frozen=True)
class Offer:
    type: str
    title: str
    category: str
    definition: Definition
    home: Graph
    """A graph that knows the type."""

    @property
    def key(self) -> str:
        return f"{self.category}/{self.type}"

    @property
    def names(self) -> tuple[str, ...]:
        return (self.title, self.type, *self.definition.also)

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """What each output of a new node carries, before anything is wired into it."""
        sockets = self.definition.sockets
        if not {Kind.NUMBER, Kind.ANY}.intersection(sockets.values()):
            return dict(sockets)
        alone = Draft.of(replace(self.home, main=Sheet({self.type: Node(self.type)})))
        return {name: alone.kind(Link(self.type, name)) for name in sockets}


def offers(draft: Draft, own_library: Iterable[Offer] = ()) -> list[Offer]:
    """What can go on the open sheet."""
    graph = draft.graph
    barred = (GROUP_INPUT, GROUP_OUTPUT) if draft.scope is None else (OUTPUT,)
    library = [Offer(type, each.title, each.category, each, Graph()) for type, each in _in_palette_order()]
    in_file = [offer_of(graph, type, "this graph") for type in (*graph.groups, *graph.own_nodes)]
    return [each for each in (*library, *in_file, *own_library) if each.type not in (*barred, *draft.scopes)]


@cache
def _in_palette_order() -> list[tuple[str, Definition]]:
    table = read_yaml(read_text(RESOURCES / "editor" / "most_used.yaml"))
    assert isinstance(table, Table)
    ranks = {type: rank for types in table.values() if isinstance(types, list) for rank, type in enumerate(types)}
    return sorted(
        built_in().items(), key=lambda each: (CATEGORIES.index(each[1].category), ranks.get(each[0], math.inf))
    )


def place(draft: Draft, offer: Offer, near: Point, leeway: float = math.inf) -> tuple[Draft, str]:
    """Add a node of the offered type, and the type itself if the graph lacks it. Also returns the node's id.

    It goes down by as much as `leeway` if that keeps it clear of other nodes.
    """
    node = Node(offer.type, _own_seed(draft, offer.definition))
    id = edits.fresh_id(draft.sheet, offer.type)
    clear = arranging.free_place(draft.graph, draft.sheet, near, node_size(offer.home, node))
    near = clear if clear[1] - near[1] <= leeway else near
    clip = replace(offer.home, main=Sheet({id: node}, {id: (0, 0)}))
    return draft.with_graph(clips.paste(draft.graph, draft.scope, clip, near)[0]), id


def _own_seed(draft: Draft, definition: Definition) -> dict[str, float]:
    """Two nodes with the same seed would draw the same random numbers."""
    port = definition.inputs.get("seed")
    if port is None or not isinstance(port.default, int | float):
        return {}
    graph = draft.graph
    taken = [
        held(node, graph.definition(node), "seed") for each in graph.sheets().values() for node in each.nodes.values()
    ]
    seed = next(each for each in count(port.default) if each not in taken)
    return {} if seed == port.default else {"seed": seed}


def offer_of(home: Graph, type: str, category: str) -> Offer:
    definition = home.definition(Node(type))
    assert definition is not None
    return Offer(type, type if type in home.groups else definition.title, category, definition, home)
