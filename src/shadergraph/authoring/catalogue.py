"""Everything that can be added to a graph: the library, the graph's own groups, and the user's own library."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import TypeVar

from shadergraph.authoring import arranging
from shadergraph.authoring.draft import Draft
from shadergraph.authoring.faces import node_size
from shadergraph.document import clips, edits
from shadergraph.document.assets import stamp
from shadergraph.document.graph import GROUP_INPUT, GROUP_OUTPUT, OUTPUT, Graph, Node, Point, Sheet, held
from shadergraph.document.reading import load, own_node
from shadergraph.document.writing import save
from shadergraph.files import RESOURCES, read_text, user_folder
from shadergraph.library.definition import Definition
from shadergraph.library.reading import CATEGORIES, built_in
from shadergraph.notation.data import Table
from shadergraph.notation.reading import read_yaml
from shadergraph.notation.text import read_typed
from shadergraph.problems import Problem, ShadergraphError

T = TypeVar("T")
_CLOSE_ENOUGH = 68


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


def offers(draft: Draft, own_library: Iterable[Offer] = ()) -> list[Offer]:
    """What can go on the open sheet."""
    graph = draft.graph
    barred = (GROUP_INPUT, GROUP_OUTPUT) if draft.scope is None else (OUTPUT,)
    library = [Offer(type, each.title, each.category, each, Graph()) for type, each in _in_palette_order()]
    in_file = [_offer(graph, type, "this graph") for type in (*graph.groups, *graph.own_nodes)]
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


def search(query: str, choices: Sequence[T], names: Callable[[T], Sequence[str]]) -> list[T]:
    """The choices that match, best first. Each has several names, and the earlier ones count for more.

    Only when none matches is the query taken for a slip of the fingers.
    """
    wanted = " ".join(query.lower().replace("_", " ").split())
    if not wanted:
        return list(choices)

    def match(name: str) -> float:
        if name.startswith(wanted):
            return 300 if name == wanted else 200
        return 150 if all(f" {word}" in f" {name}" for word in wanted.split()) else 90 * (wanted in name)

    def resemblance(name: str) -> float:
        from rapidfuzz import fuzz

        return max(fuzz.ratio(wanted, each) for each in (name, *name.split()))

    def ranked(closeness: Callable[[str], float]) -> list[T]:
        def score(choice: T) -> float:
            found = enumerate(closeness(name.lower().replace("_", " ")) for name in names(choice))
            scores = (each - min(index, 9) * 3 + 30 * (index < 2) for index, each in found if each >= _CLOSE_ENOUGH)
            return max(scores, default=0)

        return sorted(filter(score, choices), key=score, reverse=True)

    return ranked(match) or ranked(resemblance)


def own_library_folder() -> Path:
    return user_folder() / "nodes"


def own_library_stamps() -> dict[Path, object]:
    paths = sorted(own_library_folder().glob("*"))
    return {path: stamp(path) for path in paths if path.suffix.lower() in (".yaml", ".yml")}


def read_own_library() -> tuple[list[Offer], list[Problem]]:
    """A file there is a node file, or a graph whose first node is of the group to offer."""
    found: list[Offer] = []
    problems: list[Problem] = []
    for path in own_library_stamps():
        try:
            table = read_yaml(read_typed(path))
            if isinstance(table, Table) and "shadergraph" not in table:
                found.append(_offer(Graph(own_nodes={path.stem: own_node(path.stem, table)}), path.stem, "yours"))
                continue
            graph = arranging.with_places(load(path))
            type = next((node.type for node in graph.main.nodes.values()), "")
            if type not in graph.groups:
                raise ShadergraphError("It holds neither a node type nor a saved group.")
            found.append(_offer(graph, type, "yours"))
        except ShadergraphError as error:
            problems += error.in_file(path).problems
    return found, problems


def own_library_file(group: str) -> Path:
    # The prefix keeps clear of the names that Windows reserves for devices.
    return own_library_folder() / f"group {re.sub(r'[^-_ 0-9A-Za-z]', lambda c: f'%{ord(c[0]):x}', group)}.yaml"


def made_own_library() -> Path:
    try:
        own_library_folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ShadergraphError(Problem(f"Cannot make it: {error.strerror}.", file=own_library_folder())) from error
    return own_library_folder()


def save_to_own_library(graph: Graph, group: str) -> None:
    holder = replace(graph, main=Sheet({"use": Node(group)}))
    made_own_library()
    save(clips.copy(holder, None, clips.Selection.of("use")), own_library_file(group))


def _offer(home: Graph, type: str, category: str) -> Offer:
    definition = home.definition(Node(type))
    assert definition is not None
    return Offer(type, type if type in home.groups else definition.title, category, definition, home)
