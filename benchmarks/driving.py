"""Times each feature in a real editor window, for interfaces.py. Prints JSON.

Usage: driving.py graph FILE      opening, saving and editing that graph
       driving.py exports FILE    each export of it, through its dialog

Each feature gets two times in milliseconds: until it is done, and the longest that the window took no input.
"""

import json
import os
import sys
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from unittest.mock import patch

from canvases import settle, shown_editor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QPushButton
from subjects import FPS, SECONDS, SIZE

import shadergraph
from shadergraph.baking.formats import FORMATS as MESH_FORMATS
from shadergraph.document.clips import Selection
from shadergraph.editor.application import start
from shadergraph.editor.canvas.node_item import NAMED_ZOOM
from shadergraph.editor.stock import has_symbol
from shadergraph.editor.worker import Worker
from shadergraph.recording.formats import FORMATS, name_for
from shadergraph.targets.engines import target_named
from shadergraph.targets.names import target_names

ROUNDS = 3


def watched(window, job, is_done=lambda: True):
    """The stall is looked for until the work in the background has ended too."""
    began = perf_counter()
    job()
    QApplication.processEvents()
    longest, done = perf_counter() - began, None
    workers = window.findChildren(Worker)
    while True:
        now = perf_counter()
        done = done or (is_done() and now - began)
        if done and not any(worker.is_busy for worker in workers):
            return done * 1000, longest * 1000
        assert now - began < 120, "It never ended."
        sleep(0.001)
        QApplication.processEvents()
        longest = max(longest, perf_counter() - now)


def features(window, file):
    """For each, what comes first and is not timed, the job, and perhaps what tells that it is done."""
    workspace, canvas, filing = window.workspace, window.canvas, window.filing
    code, targets = window.panels.code, cycle(("essl300", "glsl330"))

    def run(*titles):
        for title in titles:
            window.menus.actions[title].trigger()

    def step(*titles):
        return partial(run, *titles)

    def select_one():
        workspace.select(Selection.of([*workspace.draft.sheet.nodes][1]))

    def forget_code():
        code.text.clear()
        workspace.choose_target(next(targets))

    def search():
        run("Add Node…")
        QTest.keyClicks(QApplication.focusWidget(), "circel\x1b")

    def forget_thumbnails():
        for item in canvas.sheet.nodes.values():
            item.thumbnail = None
        canvas.zoom_about(canvas.pointer, 0.5 / canvas.zoom)
        canvas.centerOn(next(iter(canvas.sheet.nodes.values())))

    def has_thumbnails():
        return all(item.thumbnail or has_symbol(item.face.type) for item in canvas.readable_nodes(NAMED_ZOOM))

    return {
        "open": (filing.new, partial(filing.open, file)),
        "open until the picture shows": (
            filing.new,
            partial(filing.open, file),
            lambda: window.preview.surface.painting,
        ),
        "save": (step(), step("Save")),
        "select all": (step(), step("Select All")),
        "copy all": (step("Select All"), step("Copy")),
        "paste all": (step("Select All", "Copy"), step("Paste")),
        "duplicate one": (select_one, step("Duplicate")),
        "duplicate all": (step("Select All"), step("Duplicate")),
        "mute all": (step("Select All"), step("Mute")),
        "group all": (step("Select All"), step("Group")),
        "ungroup all": (step("Select All", "Group"), step("Ungroup")),
        "delete all": (step("Select All"), step("Delete")),
        "undo that": (step("Select All", "Delete"), step("Undo")),
        "lay out": (step(), step("Lay Out")),
        "show the code": (forget_code, partial(window.docks.bring_up, "Code"), lambda: code.text.blockCount() > 9),
        "search, with a slip": (step(), search),
        "thumbnails in sight": (step(), lambda: (forget_thumbnails(), run("Step Forward")), has_thumbnails),
    }


def time_graph(window, file):
    graph, times = shadergraph.load(file), {}
    for name, (prepare, *job) in features(window, file).items():
        rounds = []
        while len(rounds) < ROUNDS and sum(done for done, _ in rounds) < 300:
            window.workspace.mark_saved()
            if window.workspace.graph != graph:
                window.filing.show(graph)
            window.workspace.select(Selection())
            window.canvas.fit_all()
            window.docks.bring_up("Inspector")
            prepare()
            settle(window)
            rounds.append(watched(window, *job))
        times[name] = [*map(median, zip(*rounds, strict=True))]
    return times


def time_exports(window, file):
    window.filing.open(file)
    settle(window)

    def through(title, choose, path):
        """From pressing the dialog's button until the file is there. The file dialog answers at once."""
        window.menus.actions[title].trigger()
        dialog = next(each for each in window.findChildren(QDialog) if each.isVisible())
        choose(dialog)
        settle(window)
        with (
            patch("shadergraph.editor.export_dialog.ask_for_file", return_value=path),
            patch("shadergraph.editor.shaders.dialog.ask_for_file", return_value=path),
        ):
            workers = dialog.findChildren(Worker)
            accept = next(each for each in dialog.findChildren(QPushButton) if each.isDefault()).click
            times = watched(window, accept, lambda: not any(worker.is_busy for worker in workers))
        assert any(path.parent.iterdir()), f"{path} was not written."
        for each in window.findChildren(QDialog):
            each.close()
        return times

    def place(name):
        (folder := file.parent / "editor" / name).mkdir(parents=True)
        return folder / "made"

    def choose_format(index, dialog):
        dialog.choices.tabs.setCurrentIndex(index)
        for option, text in {"size": "{} × {}".format(*SIZE), "duration": SECONDS, "fps": FPS}.items():
            dialog.choices._boxes[option].setText(str(text))

    times = {}
    for index, name in enumerate(FORMATS):
        times[name] = through("Export Picture or Video…", partial(choose_format, index), name_for(place(name), name))
    for index, suffix in enumerate(MESH_FORMATS):
        path = place(suffix[1:]).with_suffix(suffix)
        times[suffix] = through("Export Mesh…", lambda dialog, n=index: dialog._format.setCurrentIndex(n), path)
    for index, name in enumerate(target_names()):
        path = place(name).with_suffix(target_named(name).suffix)
        times[name] = through("Export Shader…", lambda dialog, n=index: dialog.targets.setCurrentRow(n), path)
    return times


if __name__ == "__main__":
    application, editor = start(), shown_editor()
    editor.preview.clock.set_playing(False)
    print(
        json.dumps({"graph": time_graph, "exports": time_exports}[sys.argv[1]](editor, Path(sys.argv[2]))), flush=True
    )
    os._exit(0)
