"""The user's own library: a folder of node files and saved groups."""

import re
from dataclasses import replace
from pathlib import Path

from shadergraph.authoring import arranging
from shadergraph.authoring.catalogue import Offer, offer_of
from shadergraph.document import clips
from shadergraph.document.assets import stamp
from shadergraph.document.graph import Graph, Node, Sheet
from shadergraph.document.reading import load, own_node
from shadergraph.document.writing import save
from shadergraph.files import user_folder
from shadergraph.notation.data import Table
from shadergraph.notation.reading import read_yaml
from shadergraph.notation.text import read_typed
from shadergraph.problems import Problem, ShadergraphError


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
                found.append(offer_of(Graph(own_nodes={path.stem: own_node(path.stem, table)}), path.stem, "yours"))
                continue
            graph = arranging.with_places(load(path))
            type = next((node.type for node in graph.main.nodes.values()), "")
            if type not in graph.groups:
                raise ShadergraphError("It holds neither a node type nor a saved group.")
            found.append(offer_of(graph, type, "yours"))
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
