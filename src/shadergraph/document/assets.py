"""The image and mesh files that a graph names: where they are, and whether they have changed."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from shadergraph.document.graph import Graph, Setting, held
from shadergraph.geometry.vertices import MODEL_SUFFIXES
from shadergraph.library.definition import Kind
from shadergraph.notation.literals import Text

SUFFIXES = {
    Kind.IMAGE: (
        *(".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tga", ".tif", ".tiff"),
        *(".psd", ".psb", ".exr", ".hdr", ".avif", ".dds"),
    ),
    Kind.MODEL: MODEL_SUFFIXES,
}
MOST_IMAGE_FILES, MOST_MESH_FILES = 64, 16
URL = re.compile(r"\w{2,}://")
_SHARE = re.compile(r"(//|/\?\?/)([.?]/)?(UNC/)?[^/]*/?[^/]*", re.IGNORECASE)
"""Windows' ways to start the path of a share or a device. They count everywhere, so a graph opens alike everywhere."""


def file_kind(path: Path) -> Kind | None:
    return next((kind for kind, suffixes in SUFFIXES.items() if path.suffix.lower() in suffixes), None)


def asset_path(graph: Graph, name: Text) -> Path:
    # A graph that was typed on Windows opens anywhere.
    return (graph.folder or Path()) / name.text.replace("\\", "/")


def named_files(graph: Graph) -> Iterator[tuple[Setting, Kind, Text]]:
    for scope, sheet in graph.sheets().items():
        for id, node in sheet.nodes.items():
            if definition := graph.definition(node):
                for name, port in definition.held_ports.items():
                    if port.kind.is_file and isinstance(file := held(node, definition, name), Text) and file.text:
                        yield Setting(scope, id, name), port.kind, file


def is_on_another_share(path: Path, folder: Path | None) -> bool:
    """Windows signs in to a share, with the user's password hash, as soon as it is asked about a file there."""
    return _share(path) not in ("", _share(folder or Path()))


def _share(path: Path) -> str:
    found = _SHARE.match(path.as_posix())
    return found[0].lower() if found else ""


def asset_name(path: Path, folder: Path | None) -> Text:
    """How a graph in the folder names the file. On another drive, or with no folder, that is its whole path."""
    if is_on_another_share(path, folder):
        return Text(path.as_posix())
    with suppress(ValueError):
        if folder:
            name = os.path.relpath(path, folder)
            if followed(folder / name) != followed(path):  # `..` leads out of a link's target, not out of the link.
                name = os.path.relpath(followed(path), followed(folder))
            return Text(Path(name).as_posix())
    return Text(followed(path).as_posix())


def followed(path: Path) -> Path:
    """The whole path, through its links. A share is not asked, and a drive letter that stands for one is kept."""
    with suppress(ValueError):
        if not _share(path) and not _share(real := Path(os.path.realpath(path))):
            return real
    return path.absolute()


def rehomed(graph: Graph, folder: Path | None) -> Graph:
    """The same graph for another folder, from which it finds the same files."""
    if folder == graph.folder:
        return graph

    def moved(name: Text) -> Text:
        return name if URL.match(name.text) else asset_name(asset_path(graph, name), folder)

    nodes = {scope: dict(sheet.nodes) for scope, sheet in graph.sheets().items()}
    for (scope, id, port), _, name in named_files(graph):
        if port in (node := nodes[scope][id]).values:
            nodes[scope][id] = replace(node, values={**node.values, port: moved(name)})
    return replace(
        graph,
        main=replace(graph.main, nodes=nodes[None]),
        groups={name: replace(sheet, nodes=nodes[name]) for name, sheet in graph.groups.items()},
        exports={moved(Text(name)).text: each for name, each in graph.exports.items()},
        folder=folder,
    )


def stamp(path: Path) -> tuple[int, int] | None:
    """It changes when the file does. None if there is no ordinary file."""
    with suppress(OSError, ValueError):
        if path.is_file():
            return path.stat().st_mtime_ns, path.stat().st_size
    return None
