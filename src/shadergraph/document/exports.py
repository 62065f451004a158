"""The exports that a graph remembers."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from shadergraph.document.assets import asset_name, asset_path, followed
from shadergraph.document.graph import Graph, Remembered
from shadergraph.notation.literals import Text


class Destination(NamedTuple):
    path: Path
    target: str

    @property
    def real_path(self) -> Path:
        return followed(self.path)


def destinations(graph: Graph) -> dict[str, Destination]:
    """By the paths that the graph has for them."""
    return {name: Destination(asset_path(graph, Text(name)), each.target) for name, each in graph.exports.items()}


def remember(graph: Graph, new: Destination) -> Graph:
    """A file has one target, so this takes the place of any export to the same file."""
    same = (name for name, old in destinations(graph).items() if old.real_path == new.real_path)
    name = next(same, asset_name(new.path, graph.folder).text)
    entry = replace(graph.exports.get(name, Remembered(new.target)), target=new.target)
    return replace(graph, exports={**graph.exports, name: entry})


def forget(graph: Graph, name: str) -> Graph:
    return replace(graph, exports={other: each for other, each in graph.exports.items() if other != name})
