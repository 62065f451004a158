"""A map of the whole sheet in the canvas's corner. It shows while some of the sheet is out of sight."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from shadergraph.editor import theme
from shadergraph.editor.canvas.view import Canvas

_SIZE, _MARGIN = (168, 112), 10


class Minimap(QWidget):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.setFixedSize(*_SIZE)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._canvas = canvas
        self._map, self._scale, self._bounds = QPixmap(), QTransform(), QRectF()
        self._soon = QTimer(self, singleShot=True, interval=120)
        self._soon.timeout.connect(self._redraw)
        canvas.workspace.changed.connect(self._soon.start)
        canvas.workspace.moved.connect(self._soon.start)
        canvas.looked.connect(self._follow)
        self._soon.start()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._map)
            painter.setPen(theme.DIM)
            painter.drawRect(self._scale.mapRect(self._canvas.in_sight) & QRectF(self.rect()).adjusted(1, 1, -2, -2))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._canvas.centerOn(self._scale.inverted()[0].map(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _follow(self) -> None:
        self.move(self._canvas.width() - self.width() - _MARGIN, self._canvas.height() - self.height() - _MARGIN)
        self.setVisible(
            self.underMouse() or not (self._bounds.isEmpty() or self._canvas.in_sight.contains(self._bounds))
        )
        self.update()

    def _redraw(self) -> None:
        scene, ratio = self._canvas.sheet, self.devicePixelRatioF()
        self._bounds = bounds = scene.bounds(scene.nodes, scene.notes)
        scale = 0.85 * min(self.width() / max(bounds.width(), 1), self.height() / max(bounds.height(), 1))
        shift = QPointF(self.rect().center()) - bounds.center() * scale
        self._scale = QTransform(scale, 0, 0, scale, shift.x(), shift.y())
        self._map = QPixmap(self.size() * ratio)
        self._map.setDevicePixelRatio(ratio)
        self._map.fill(theme.PANEL)
        with QPainter(self._map) as painter:
            painter.setPen(theme.LINE)
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._scale)
            for note in scene.notes.values():
                painter.fillRect(note.box, theme.RAISED)
            for item in scene.nodes.values():
                color = theme.PROBLEM if item.face.problem else theme.category_color(item.face.category, 150)
                painter.fillRect(item.box, theme.ACCENT if item.is_chosen else color)
        self._follow()
