"""Decides, before any is read, which of the files that a graph names may not be."""

from collections import defaultdict
from pathlib import Path

from shadergraph.document.assets import (
    MOST_IMAGE_FILES,
    MOST_MESH_FILES,
    URL,
    asset_path,
    is_on_another_share,
    named_files,
)
from shadergraph.document.graph import Graph, Scope
from shadergraph.document.images import LARGEST_IMAGE, pixel_count
from shadergraph.library.definition import Kind

MOST_MEGAPIXELS = 300


def refused_files(graph: Graph) -> dict[tuple[Scope, str], str]:
    """The nodes whose files stay unread, each with the reason."""
    refused: dict[tuple[Scope, str], str] = {}
    paths: dict[Kind, dict[tuple[Scope, str, str], Path]] = defaultdict(dict)
    for setting, kind, name in named_files(graph):
        path = asset_path(graph, name)
        if URL.match(name.text) or is_on_another_share(path, graph.folder):
            refused[setting[:2]] = f"{name.text} is on the network, so it is not read. Copy it to the graph's folder."
        elif not graph.sheet(setting.scope).nodes[setting.node].muted:
            paths[kind][setting] = path
    for kind, named in paths.items():
        if excess := _excess(kind, set(named.values())):
            refused |= {setting[:2]: f"The graph names {excess}. Delete or mute some." for setting in named}
    return refused


def _excess(kind: Kind, paths: set[Path]) -> str:
    if kind is Kind.MODEL:
        return f"more than {MOST_MESH_FILES} mesh files" if len(paths) > MOST_MESH_FILES else ""
    if len(paths) > MOST_IMAGE_FILES:
        return f"more than {MOST_IMAGE_FILES} images"
    could_be_too_much = len(paths) * LARGEST_IMAGE**2 > MOST_MEGAPIXELS * 1e6
    is_too_much = could_be_too_much and sum(map(pixel_count, paths)) > MOST_MEGAPIXELS * 1e6
    return f"images of more than {MOST_MEGAPIXELS} megapixels in all" if is_too_much else ""
