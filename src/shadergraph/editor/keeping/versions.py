"""Tells whether a graph file still holds what the editor last read from it or wrote to it."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path

from shadergraph.document.graph import Graph
from shadergraph.document.reading import load
from shadergraph.document.writing import to_text
from shadergraph.notation.text import read_typed

Version = Callable[[], str]
"""Gives a digest of a graph's text. That takes a while for a large graph, so it waits for whoever needs it."""


def version_of(graph: Graph) -> Version:
    return cache(lambda: digest(to_text(graph)))


def digest(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()


def changed_from(known: Version, file: Path) -> Graph | None:
    """The file's graph, if it is another."""
    if digest(read_typed(file)) == known():
        return None
    graph = load(file)
    return None if version_of(graph)() == known() else graph
