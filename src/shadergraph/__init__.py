"""A node-based shader editor. These functions do what its commands do, without Qt."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from shadergraph.baking.job import bake
    from shadergraph.document.graph import Graph
    from shadergraph.document.parameters import with_parameters
    from shadergraph.document.reading import load
    from shadergraph.document.writing import save
    from shadergraph.drawing.offscreen import render
    from shadergraph.problems import ShadergraphError
    from shadergraph.recording.writing import render_file
    from shadergraph.targets.checking import check
    from shadergraph.targets.live import Click
    from shadergraph.targets.shipping import export

__all__ = [
    "Click",
    "Graph",
    "ShadergraphError",
    "bake",
    "check",
    "export",
    "load",
    "render",
    "render_file",
    "save",
    "with_parameters",
]

# Each is imported on first use, so that a command pays only for the libraries that it needs.
_HOMES = {
    "Click": "targets.live",
    "Graph": "document.graph",
    "ShadergraphError": "problems",
    "bake": "baking.job",
    "check": "targets.checking",
    "export": "targets.shipping",
    "load": "document.reading",
    "render": "drawing.offscreen",
    "render_file": "recording.writing",
    "save": "document.writing",
    "with_parameters": "document.parameters",
}


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name not in _HOMES:
        raise AttributeError(f"module 'shadergraph' has no attribute '{name}'")
    return getattr(import_module(f"shadergraph.{_HOMES[name]}"), name)
