"""Kills real editors as they edit and save (`kills 50`), or has one recompile many times (`recompiles 1000`)."""

import gc
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

from shadergraph.cli.main import main
from shadergraph.document import edits
from shadergraph.document.graph import Link, Setting
from shadergraph.document.reading import from_text
from shadergraph.drawing.unlocked import Unlocked
from shadergraph.editor import application
from shadergraph.editor.keeping.stashes import claim_orphans
from shadergraph.editor.preview.painter import find_function
from shadergraph.editor.window import Window
from shadergraph.editor.worker import Worker
from shadergraph.files import user_folder
from shadergraph.targets.live import LiveShader

REWIRED = """shadergraph: 1
nodes:
  a: {type: circle}
  b: {type: box}
  blob: {type: smin, wires: {shapes: [a]}}
  paint: {type: fill, wires: {shape: blob}}
  out: {type: output, wires: {color: paint}}
"""
_GL_OBJECTS = ("Program", "Shader", "Buffer", "VertexArray", "Texture", "Framebuffer", "Renderbuffer", "Query")


def text_after(edit):
    """The comment makes it long enough to be caught half written."""
    return (
        f"shadergraph: 1\n# {'blob ' * 40_000}.\nnodes:\n"
        f"  count: {{type: parameter, values: {{value: {edit}}}}}\n  out: {{type: output}}\n"
        "layout:\n  count: [0, 0]\n  out: [300, 0]\n"
    )


def edit_until_killed(file, saves, autosave_interval):
    """Runs the editor as the command does, and prints the number of each edit before it makes it."""
    panels, numbers = Window.panels.func, count(1)

    def edit(window):
        print(number := next(numbers), flush=True)
        window.workspace.set_value(Setting(None, "count", "value"), float(number))
        if saves:
            window.menus.actions["Save"].trigger()

    def begin(window):
        window.filing.autosave.soon.setInterval(autosave_interval or window.filing.autosave.soon.interval())
        QTimer(window, interval=10, timeout=lambda: edit(window)).start()
        return panels(window)

    Window.panels.func = begin
    main([file])


def kill(file, saves, delay, autosave_interval=0):
    """Kills an editor `delay` seconds after it starts its second save or autosave. Gives the last edit's number."""
    file.write_text(text_after(0))
    script = f"import endurance; endurance.edit_until_killed({str(file)!r}, {saves}, {autosave_interval})"
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", script], env=environment, stdout=subprocess.PIPE) as editor:
        try:
            editor.stdout.readline()
            drafts, deadline = set(), time.monotonic() + 60
            while len(drafts) < 2:
                assert editor.poll() is None and time.monotonic() < deadline, "The editor wrote nothing."
                drafts.update(file.parent.glob(".*.tmp") if saves else user_folder().glob("unsaved/*/.*.tmp"))
            time.sleep(delay)
        finally:
            editor.kill()
        return int(editor.stdout.read().split()[-1])


def edit_in(text, last):
    """The number of the edit after which the graph was exactly this, or None."""
    return next((edit for edit in range(last, -1, -1) if text == text_after(edit)), None)


def kills(times):
    random, outcomes = Random(0), Counter()
    for number in range(times):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["SHADERGRAPH_HOME"], file, saves = folder, Path(folder, "blob.yaml"), number % 2 == 0
            last = kill(file, saves, random.choice([0, random.uniform(0, 0.003), random.uniform(0, 0.1)]))
            cut_off = "during a write" if any(Path(folder).rglob(".*.tmp")) else "between writes"
            saved, kept = edit_in(file.read_text(), last), [edit_in(each.work.text, last) for each in claim_orphans()]
            is_whole = saved in (last - 1, last) and None not in kept if saves else saved == 0 and kept and all(kept)
            outcomes["saving" if saves else "editing", cut_off, "whole" if is_whole else "DAMAGED"] += 1
    for outcome, number in sorted(outcomes.items()):
        print(number, *outcome, sep=", ")


def settle(window):
    QApplication.processEvents()
    while any(worker.is_busy for worker in window.findChildren(Worker)):
        QApplication.processEvents()
        time.sleep(0.001)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def recompile(window, numbers):
    """Each is a rewiring and a shader that the driver has not seen. It refuses every third. Gives how many it did."""
    workspace, printed, refused = window.workspace, LiveShader._print, 0
    try:
        for number in numbers:
            ending = f"float unique{number};\n" if number % 3 else "nonsense"
            LiveShader._print = lambda *arguments, ending=ending: printed(*arguments) + ending
            shapes = [Link("a"), Link("b"), *[Link("a")] * (number % 4)]
            workspace.try_out(edits.set_wires(workspace.draft.sheet, "blob", "shapes", shapes))
            workspace.amend()  # Undo steps are meant to take memory.
            settle(window)
            refused += "driver refused" in window.preview.shaders.trouble
    finally:
        LiveShader._print = printed
    return refused


def gl_objects(window):
    """Asks the driver about each name, in the context that draws the preview."""

    def ask():
        gl = Unlocked(find_function)._gl
        gl("DeleteProgram", newest := gl("CreateProgram"))
        return {kind: sum(gl(f"Is{kind}", name) & 1 for name in range(1, newest + 2000)) for kind in _GL_OBJECTS}

    found = []
    window.preview.surface.painter.run(ask, found.append)
    settle(window)
    return found[0]


def recompiles(times):
    os.environ["SHADERGRAPH_HOME"] = (folder := tempfile.TemporaryDirectory()).name
    application.start()
    window = Window(from_text(REWIRED))
    window.open_first_graph()
    window.show()
    for first in range(0, times, 100):
        refused = recompile(window, range(first, first + 100))
        gc.collect()
        megabytes = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
        counts = gl_objects(window)
        print(f"{first + 100}: {refused} refused, {megabytes:.1f} MB, {len(gc.get_objects())} Python objects, {counts}")
    window.workspace.mark_saved()
    window.close()
    folder.cleanup()


if __name__ == "__main__":
    {"kills": kills, "recompiles": recompiles}[sys.argv[1]](int(sys.argv[2]))
