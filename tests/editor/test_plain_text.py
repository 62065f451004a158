"""An artist's words are never markup or a shortcut, in any widget or tooltip."""

import json
import re
from collections import defaultdict

from exporting import Exporting, ExportingShader
from PIL import Image
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QGroupBox,
    QLabel,
    QMessageBox,
    QTabBar,
    QTextEdit,
    QToolTip,
)

import shadergraph
from shadergraph.document.clips import Selection

WORDS = "<b>R&D<img src=qz>"
"""As markup it would lose its tags, and as a shortcut its ampersand."""


def worded(folder):
    a, b, c, d, e, f, g, group, own = (f"{WORDS}{letter}" for letter in "abcdefghi")
    Image.new("RGB", (2, 2)).save(folder / f"{WORDS}.png")
    port = {"type": "float", "default": 0, "help": WORDS}
    file = {
        "shadergraph": 1,
        "exports": {f"{WORDS}.frag": {"target": "glsl330"}, "other": {"target": WORDS}},
        "nodes": {
            a: {"type": "parameter"},
            b: {"type": group, "wires": {a: a}},
            c: {"type": own, "wires": {"x": b}},
            d: {"type": "image", "values": {"file": f"{WORDS}.png"}},
            e: {"type": "code", "values": {"code": f"in float x; // {WORDS}\nreturn x;"}, "wires": {"x": c}},
            f: {"type": WORDS, "values": {WORDS: 1}},
            g: {"type": "extrude", "wires": {"shape": "ball", WORDS: WORDS}},
            WORDS + "flat": {"type": "circle"},
            "view": {"type": "raymarch", "wires": {"shape": WORDS + "flat"}},
            "out": {"type": "output", "wires": {"color": e}},
        },
        "notes": {a: {"text": WORDS, "box": [0, -200, 200, 80]}},
        "groups": {group: {"nodes": {a: {"type": "group_input"}, b: {"type": "group_output", "wires": {"value": a}}}}},
        "definitions": {
            own: {"title": WORDS, "summary": WORDS, "inputs": {"x": port}, "outputs": {"r": "float"}, "body": "r = x;"}
        },
    }
    (folder / f"{WORDS}.yaml").write_text(json.dumps(file))
    return shadergraph.load(folder / f"{WORDS}.yaml")


def rendered(text, format=Qt.TextFormat.AutoText):
    is_rich = format == Qt.TextFormat.RichText or (format == Qt.TextFormat.AutoText and "<" in text)
    return QTextDocumentFragment.fromHtml(text).toPlainText() if is_rich else text


def without_shortcut(text):
    return "&".join(part.replace("&", "") for part in text.split("&&"))


def texts_of(widget):
    """What it shows, by the kind of place."""
    yield "tooltip", rendered(widget.toolTip())
    yield "title", widget.windowTitle()
    for action in widget.actions():
        yield "action", without_shortcut(action.text())
    if isinstance(widget, QLabel):
        text = rendered(widget.text(), widget.textFormat())
        kind = "message" if isinstance(widget.window(), QMessageBox) else "label"
        yield kind, without_shortcut(text) if widget.buddy() else text
    elif isinstance(widget, QAbstractButton):
        yield "button", without_shortcut(widget.text())
    elif isinstance(widget, QGroupBox):
        yield "box", without_shortcut(widget.title())
    elif isinstance(widget, QTabBar):
        yield from (("tab", without_shortcut(widget.tabText(n))) for n in range(widget.count()))
    elif isinstance(widget, QTextEdit):
        yield "page", widget.toPlainText()
    elif isinstance(widget, QAbstractItemView) and (model := widget.model()):
        for row in range(model.rowCount(widget.rootIndex())):
            yield "row's tooltip", rendered(model.index(row, 0).data(Qt.ItemDataRole.ToolTipRole) or "")


def test_words_stay_text_in_every_widget(open_editor, tmp_path):
    artist, shown = open_editor(graph := worded(tmp_path)), defaultdict(set)
    window, workspace = artist.window, artist.workspace

    def sweep():
        QApplication.processEvents()
        for kind, text in (each for widget in QApplication.allWidgets() for each in texts_of(widget)):
            if "RD" in text or "R&D" in text:
                shown[kind].add(text)

    def sweep_a_message():
        sweep()
        QApplication.activeModalWidget().reject()

    sweep()
    for id in graph.main.nodes:
        workspace.select(Selection.of(id))
        face = artist.canvas.sheet.nodes[id].face
        for point in (artist.on_node(id), *(artist.input(id, each.port) for each in face.rows)):
            viewport = artist.canvas.viewport()
            QApplication.sendEvent(viewport, QHelpEvent(QEvent.Type.ToolTip, viewport.mapFromGlobal(point), point))
            shown["canvas tooltip"] |= {text for text in [rendered(QToolTip.text())] if "RD" in text or "R&D" in text}
        sweep()
    QToolTip.hideText()
    for id, keys in (("e", ["E", "Escape"]), ("c", ["V", "V"]), ("b", ["G", "G"]), ("a", ["Space", "Escape"])):
        artist.focus()
        window.show_canvas()
        workspace.select(Selection.of(WORDS + id))
        for key in keys:
            artist.keys(key)
            artist.settle()
            sweep()
    workspace.rename(WORDS + "a", WORDS + "b")
    workspace.select(Selection.of("view"))
    [mend, *_] = [each for each in window.panels.inspector.findChildren(QAbstractButton) if "flat" in each.text()]
    mend.click()
    sweep()

    for dialog in (
        lambda: ExportingShader(artist, "godot4"),
        lambda: Exporting(artist),
        lambda: Exporting(artist, command="Export Mesh"),
    ):
        opened = dialog()
        sweep()
        opened.escape()
    for question in (window.filing.new, lambda: window.filing.open(tmp_path / f"no {WORDS}.yaml")):
        QTimer.singleShot(0, sweep_a_message)
        question()
    window.toggle_start_page()
    sweep()

    changed = [text for texts in shown.values() for text in texts if re.search("R&?D", text.replace(WORDS, ""))]
    assert changed == []
    kinds = {"label", "message", "button", "action", "tab", "title", "tooltip", "row's tooltip", "canvas tooltip"}
    assert kinds <= {kind for kind in shown if shown[kind]}
