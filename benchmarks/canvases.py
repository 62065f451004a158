"""Opens, pans and drags one graph in shadergraph's editor or in NodeGraphQt, and prints the milliseconds as JSON.

Usage: canvases.py ours|peer BALLS. Both get the same nodes, wires and places, on a canvas of the same size, and the
same mouse events. Each step lasts until its repaint is done.
"""

import gc
import json
import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtCore import QEventLoop, QPoint, QSize, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from scenes import blob

import shadergraph

CANVAS = QSize(900, 800)
STEPS, OPENINGS = 40, 3


def wait(milliseconds):
    """Unlike QTest.qWait, this lets other Python threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def timed(job):
    start = perf_counter()
    job()
    QApplication.processEvents()
    QApplication.processEvents()
    return (perf_counter() - start) * 1000


def drag(view, start, button):
    """The median time of one step."""
    window = view.window().windowHandle()
    start = view.viewport().mapTo(view.window(), start)
    QTest.mouseMove(window, start)
    QTest.mousePress(window, button, pos=start)
    points = [start + QPoint(12 + 3 * (step % 8), 12 + 2 * (step % 5)) for step in range(STEPS)]
    times = [timed(lambda point=point: QTest.mouseMove(window, point)) for point in points]
    QTest.mouseRelease(window, button, pos=points[-1])
    return median(times)


def pan_and_drag(view, middle_of_node):
    wait(500)
    before = view.mapToScene(0, 0)
    pan = drag(view, QPoint(8, 8), Qt.MouseButton.MiddleButton)
    assert view.mapToScene(0, 0) != before, "It did not pan."
    before = middle_of_node()
    moving = drag(view, view.mapFromScene(before), Qt.MouseButton.LeftButton)
    assert middle_of_node() != before, "The node did not move."
    return {"pan": pan, "drag": moving}


def shown_editor():
    from shadergraph.editor.window import Window

    window = Window(shadergraph.Graph())
    window.show()
    QTest.qWaitForWindowExposed(window)
    window.activateWindow()
    window.resize(window.size() + CANVAS - window.canvas.size())
    wait(1000)
    gc.freeze()  # As the command does a second after it starts.
    return window


def settle(window):
    """Let the preview compile and draw."""
    from shadergraph.editor.worker import Worker

    wait(50)
    while any(worker.is_busy for worker in window.findChildren(Worker)):
        wait(20)


def ours(graph, folder):
    from shadergraph.editor.application import start

    application = start()
    window = shown_editor()
    window.preview.clock.set_playing(False)
    shadergraph.save(graph, folder / "graph.yaml")
    openings = []
    for _ in range(OPENINGS):
        window.filing.new()
        settle(window)
        openings.append(timed(lambda: window.filing.open(folder / "graph.yaml")))
        settle(window)
    item = window.canvas.sheet.nodes["wave2"]
    times = {"open": median(openings), **pan_and_drag(window.canvas, lambda: item.box.center())}
    return application, times


def peer(graph, folder):
    application = QApplication([])
    from NodeGraphQt import BaseNode, NodeGraph

    from shadergraph.document.graph import Node

    def node_class(type):
        def add_ports(self):
            BaseNode.__init__(self)
            for name, port in graph.definition(Node(type)).inputs.items():
                self.add_input(name, multi_input=port.many)
            self.add_output("out")

        return BaseNode.__class__(
            type, (BaseNode,), {"__identifier__": "peer", "NODE_NAME": type, "__init__": add_ports}
        )

    editor = NodeGraph()
    editor.register_nodes([node_class(type) for type in {node.type for node in graph.main.nodes.values()}])
    nodes = {
        id: {"type_": f"peer.{node.type}", "name": id, "pos": graph.main.layout[id]}
        for id, node in graph.main.nodes.items()
    }
    wires = [{"out": [wire.source.node, "out"], "in": [wire.node, wire.port]} for wire in graph.main.wires()]
    (folder / "graph.json").write_text(json.dumps({"nodes": nodes, "connections": wires}))
    view = editor.viewer()
    view.resize(CANVAS)
    view.show()
    QTest.qWaitForWindowExposed(view)

    def open_file():
        editor.load_session(str(folder / "graph.json"))
        editor.clear_selection()
        editor.fit_to_selection()

    openings = []
    while len(openings) < OPENINGS and sum(openings) < 5000:
        editor.clear_session()
        wait(50)
        openings.append(timed(open_file))
    assert len(editor.all_nodes()) == len(nodes) and len(view.all_pipes()) >= len(wires)
    item = editor.get_node_by_name("wave2").view
    return application, {"open": median(openings), **pan_and_drag(view, lambda: item.sceneBoundingRect().center())}


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["SHADERGRAPH_HOME"] = folder
        _, times = {"ours": ours, "peer": peer}[sys.argv[1]](blob(int(sys.argv[2]))[0], Path(folder))
    print(json.dumps(times), flush=True)
    os._exit(0)
