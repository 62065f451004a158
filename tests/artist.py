"""Drives a real editor window with mouse and key events, as an artist would."""

import time

import numpy as np
from PySide6.QtCore import QMimeData, QPoint, QPointF, QRectF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMessageBox, QWidget

from shadergraph.authoring.faces import THUMBNAIL
from shadergraph.editor.banners import Banner
from shadergraph.editor.controls.finder import Finder
from shadergraph.editor.worker import Worker

Button = QMessageBox.StandardButton
LEFT, MIDDLE, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton
PLAIN, SHIFT, CTRL = (
    Qt.KeyboardModifier.NoModifier,
    Qt.KeyboardModifier.ShiftModifier,
    Qt.KeyboardModifier.ControlModifier,
)


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        QApplication.processEvents()
        time.sleep(0.002)


def middle_of(widget):
    return widget.mapToGlobal(widget.rect().center())


class Artist:
    """Every point is in the screen's coordinates."""

    def __init__(self, window):
        self.window, self.workspace = window, window.workspace
        self.canvas, self.surface = window.canvas, window.preview.surface
        self.refusals = []
        self.workspace.refused.connect(self.refusals.append)
        window.open_first_graph()
        window.preview.clock.set_playing(False)
        window.preview.clock.rewind()
        window.show()
        self.focus()
        wait_until(lambda: "panels" in vars(window))
        self.settle()

    def focus(self):
        assert QTest.qWaitForWindowExposed(self.window)
        self.window.raise_()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def settle(self):
        """Wait until no shader is being built and no frame drawn."""
        QApplication.processEvents()
        wait_until(lambda: not any(worker.is_busy for worker in self.window.findChildren(Worker)))
        QApplication.processEvents()

    @property
    def graph(self):
        return self.workspace.graph

    @property
    def sheet(self):
        return self.workspace.draft.sheet

    @property
    def selected(self):
        return set(self.workspace.selection.nodes)

    @property
    def finder(self):
        return next(each for each in self.canvas.findChildren(Finder) if each.isVisible())

    @property
    def news(self):
        """What the banners say."""
        return "\n".join(each.words.text() for each in self.window.findChildren(Banner) if each.isVisible())

    def held(self, id, port):
        return self.graph.value(self.workspace.draft.setting(id, port))

    def sources(self, id, port):
        return [str(link) for link in self.sheet.nodes[id].wires.get(port, ())]

    def pixels(self):
        self.settle()
        image = self.surface.grabFramebuffer().convertToFormat(QImage.Format.Format_RGBA8888)
        return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4).copy()

    # Places

    def on_canvas(self, x, y):
        return self.canvas.viewport().mapToGlobal(self.canvas.mapFromScene(x, y))

    def on_node(self, id, x=120, y=16):
        left, top = self.sheet.layout[id]
        return self.on_canvas(left + x, top + y)

    def thumbnail(self, id):
        return self.on_node(id, *QRectF(*THUMBNAIL).center().toTuple())

    def output(self, id, name=""):
        return self.on_node(id, *self.canvas.sheet.nodes[id].face.output_at(name))

    def input(self, id, port, place=-1):
        face, row = self._row(id, port, place)
        return self.on_node(id, *face.input_at(row))

    def value(self, id, port, component=0):
        face, row = self._row(id, port, 0)
        return self.on_node(id, *QRectF(*face.fields(row)[component].box).center().toTuple())

    def on_plot(self, id, port, x, y=0.5):
        """A place on a ramp or a curve that covers 0 to 1."""
        face, row = self._row(id, port, 0)
        box = QRectF(*face.fields(row)[0].box).adjusted(7, 7, -7, -7)
        return self.on_node(id, box.left() + x * box.width(), box.bottom() - y * box.height())

    def in_menu(self, title):
        menu = QApplication.activePopupWidget()
        [action] = [each for each in menu.actions() if each.text() == title]
        return menu.mapToGlobal(menu.actionGeometry(action).center())

    def on_wire(self, source, reader):
        wires = self.canvas.sheet.wires
        [item] = [item for wire, item in wires.items() if (wire.source.node, wire.node) == (source, reader)]
        return self.on_canvas(*item.path().pointAtPercent(0.5).toTuple())

    def in_picture(self, x, y):
        box = self.surface.picture_box
        point = box.center() + QPointF(x, -y) * min(box.width(), box.height()) / 2
        return self.surface.mapToGlobal(point.toPoint())

    def handle(self, port, role=None, axis=None):
        self.settle()
        found = [each for each in self.window.preview.sculptor.handles if each.setting.port == port]
        [handle] = [each for each in found if role in (None, each.role) and each.axis == axis]
        return self.surface.mapToGlobal(self.surface.from_pixels(handle.point).toPoint())

    def named(self, panel, name):
        """The panel's visible controls that have this accessible name or this text."""
        QApplication.processEvents()
        return [
            each
            for each in panel.findChildren(QWidget)
            if each.isVisible() and name in (each.accessibleName(), isinstance(each, QAbstractButton) and each.text())
        ]

    def _row(self, id, port, place):
        face = self.canvas.sheet.nodes[id].face
        return face, [index for index, row in enumerate(face.rows) if row.port == port][place]

    # Events

    def hover(self, point):
        self._pressed = self._window_at(point)
        self.move(point)

    def press(self, point, button=LEFT, modifiers=PLAIN):
        self.hover(point)
        QTest.mousePress(self._pressed, button, modifiers, self._pressed.mapFromGlobal(point))
        self._at = point

    def move(self, point):
        QTest.mouseMove(self._pressed, self._pressed.mapFromGlobal(point))
        self._at = point

    def glide(self, point, steps=4):
        start = self._at
        for step in range(1, steps + 1):
            self.move(start + (point - start) * step / steps)

    def release(self, button=LEFT, modifiers=PLAIN):
        QTest.mouseRelease(self._pressed, button, modifiers, self._pressed.mapFromGlobal(self._at))

    def click(self, target, button=LEFT, modifiers=PLAIN):
        self.press(middle_of(target) if isinstance(target, QWidget) else target, button, modifiers)
        self.release(button, modifiers)

    def double_click(self, point):
        self.hover(point)
        QTest.mouseDClick(self._pressed, LEFT, PLAIN, self._pressed.mapFromGlobal(point))

    def drag(self, start, end, button=LEFT, modifiers=PLAIN):
        self.press(start, button, modifiers)
        self.glide(end)
        self.release(button, modifiers)

    def scroll(self, point, notches=0, pixels=None, modifiers=PLAIN):
        """A wheel's notches, or a trackpad's pixels."""
        widget = QApplication.widgetAt(point)
        phase = Qt.ScrollPhase.ScrollUpdate if pixels else Qt.ScrollPhase.NoScrollPhase
        deltas = (pixels, pixels) if pixels else (QPoint(), QPoint(0, 120 * notches))
        no_button = Qt.MouseButton.NoButton
        event = QWheelEvent(widget.mapFromGlobal(point), point, *deltas, no_button, modifiers, phase, False)
        QApplication.sendEvent(widget, event)

    def drop(self, data, point, settles=True):
        """The end of a drag from the palette or from another program."""
        data = self.window.stock.packed(self.offer(data)) if isinstance(data, str) else data
        window = self._window_at(point)
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(QPointF(window.mapFromGlobal(point)), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
            QApplication.sendEvent(window, event)
        if settles:
            self.settle()

    def offer(self, type):
        return [offer for offer in self.window.stock.offers if offer.type == type][-1]

    def keys(self, *sequences):
        for sequence in sequences:
            combination = QKeySequence(sequence)[0]
            QTest.keyClick(self._keyboard_window(), combination.key(), combination.keyboardModifiers())
            QApplication.processEvents()

    def type(self, text, then="Return"):
        for letter in text:
            QTest.keyClick(self._keyboard_window(), letter)
        self.keys(*filter(None, [then]))

    def choose(self, opener, title):
        self.click(opener)
        self.click(self.in_menu(title))
        self.focus()

    def add(self, query, x, y):
        """Add a node by the search, at a place on the canvas. Returns its id."""
        self.hover(self.on_canvas(x, y))
        self.keys("Space")
        self.type(query)
        return self.workspace.only_node

    def reply(self, title, *answers):
        """Press a banner's button, and answer the dialogs that follow. Returns their texts."""
        self.focus()
        texts = self.answering(*answers) if answers else []
        self.click(*self.named(self.window.centralWidget(), title))
        self.settle()
        self.focus()
        return texts

    def look_at_files(self):
        """What the editor does every so often. A file has to be the same for two looks."""
        for _ in range(2):
            self.settle()
            self.window.panels.watch.timeout.emit()
        self.settle()

    def answering(self, *answers):
        """Answer the next dialogs: a file dialog with a path, a message with a button. Returns the messages' texts."""
        waiting, texts = list(answers), []
        timer = QTimer(self.window, interval=10)

        def answer():
            dialog = QApplication.activeModalWidget()
            if isinstance(dialog, QMessageBox) and isinstance(waiting[0], QMessageBox.StandardButton):
                texts.append(dialog.text())
                QTest.mouseClick(dialog.button(waiting.pop(0)), LEFT)
            elif isinstance(dialog, QFileDialog):
                # Typing drops the selected file only once the dialog has the focus, which may come later.
                dialog.findChild(QWidget, "listView").clearSelection()
                line = dialog.findChild(QWidget, "fileNameEdit")
                line.setText(str(waiting.pop(0)))
                QTest.keyClick(line, Qt.Key.Key_Return)
            elif dialog:
                texts.append("An unexpected dialog")
                dialog.reject()
            if not waiting:
                timer.stop()

        timer.timeout.connect(answer)
        timer.start()
        return texts

    def _window_at(self, point):
        popup = QApplication.activePopupWidget()
        if popup is None and self.surface.rect().contains(self.surface.mapFromGlobal(point)):
            return self.surface.windowHandle() or self.surface.window().windowHandle()
        return (popup or self.window).windowHandle()

    def _keyboard_window(self):
        return (QApplication.activePopupWidget() or self.window).windowHandle()


def files(*paths):
    """What a file manager drags."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    return data
