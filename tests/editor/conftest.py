import sys
import threading

import pytest
from artist import Artist
from pictures import graph_of
from PySide6.QtCore import QEvent

from shadergraph.editor.application import start
from shadergraph.editor.window import Window

BLOB = """
a: {type: circle, values: {center: [-0.5, 0], radius: 0.3, color: "#ff0000"}}
b: {type: circle, values: {center: [0.5, 0], radius: 0.3, color: "#0000ff"}}
blob: {type: smin, wires: {shapes: [a, b]}}
paint: {type: fill, wires: {shape: blob}}
out: {type: output, wires: {color: paint}}
"""
LAYOUT = "layout: {a: [0, 0], b: [0, 160], blob: [260, 40], paint: [520, 0], out: [780, 0]}"


@pytest.fixture(scope="session")
def qapp():
    return start()


@pytest.fixture
def open_editor(qapp, qtbot):
    """Opens a window on a graph, or on the text of its nodes, and gives an artist for it."""
    windows = []

    def open_editor(graph=None, rest=""):
        windows.append(Window(graph_of(graph, rest) if isinstance(graph, str) else graph))
        return Artist(windows[-1])

    yield open_editor
    for window in windows:
        window.workspace.mark_saved()
        window.close()
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def catching_faults(monkeypatch):
    """Lets an artist's editor catch every exception, as the command's does, until the test ends."""
    for owner, hook in ((sys, "excepthook"), (sys, "unraisablehook"), (threading, "excepthook")):
        monkeypatch.setattr(owner, hook, getattr(owner, hook))
    return lambda artist: artist.window.faults.take_over()


@pytest.fixture
def artist(open_editor):
    """At a red and a blue circle, melted and painted."""
    return open_editor(BLOB, LAYOUT)
