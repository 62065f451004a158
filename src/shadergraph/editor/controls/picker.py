"""A colour picker that pops up beside a swatch and changes the picture as it is dragged."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QBrush,
    QColor,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QFrame, QLineEdit

from shadergraph.editor import theme
from shadergraph.editor.controls.numbers import typed
from shadergraph.editor.controls.painting import paint_rounded
from shadergraph.editor.controls.press import Press
from shadergraph.notation.literals import Color

SHADES, HUES, ALPHAS = QRectF(10, 10, 200, 130), QRectF(10, 148, 200, 14), QRectF(10, 170, 200, 14)


class ColorPicker(QFrame):
    """All that is picked until it closes is one undo step. Escape takes it back."""

    def __init__(self, press: Press) -> None:
        parent, color, at = press.over, press.value, press.below
        assert isinstance(color, Color)
        super().__init__(parent.window(), Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setObjectName("card")
        self.setFixedSize(220, 226)
        self._window, self._workspace, self._press = parent.window(), press.workspace, press
        self._dragged: QRectF | None = None
        self._code = QLineEdit(str(color), self)
        self._code.setGeometry(10, 192, 200, 24)
        self._code.selectAll()
        self._code.installEventFilter(self)
        self._take(color)
        screen = parent.screen().availableGeometry()
        top = at.y() if at.y() + self.height() <= screen.bottom() else at.y() - press.cover.height() - self.height()
        self.move(max(screen.left(), min(at.x(), screen.right() - self.width())), top)
        self.show()
        self._code.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        pure, opaque = QColor.fromHsvF(self._hue, 1, 1), QColor.fromHsvF(self._hue, self._saturation, self._value)
        clear = QColor(opaque.red(), opaque.green(), opaque.blue(), 0)
        layers: list[tuple[QRectF, QBrush | QLinearGradient]] = [
            (SHADES, _gradient(SHADES.topLeft(), SHADES.topRight(), [QColor("white"), pure])),
            (SHADES, _gradient(SHADES.topLeft(), SHADES.bottomLeft(), [QColor(0, 0, 0, 0), QColor("black")])),
            (HUES, _gradient(HUES.topLeft(), HUES.topRight(), [QColor.fromHsvF(n / 6, 1, 1) for n in range(7)])),
            (ALPHAS, theme.checkerboard()),
            (ALPHAS, _gradient(ALPHAS.topLeft(), ALPHAS.topRight(), [clear, opaque])),
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for box, brush in layers:
                paint_rounded(painter, box, 4, brush)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            marks = [(SHADES, self._saturation, 1 - self._value), (HUES, self._hue, 0.5), (ALPHAS, self._alpha, 0.5)]
            for box, x, y in marks:
                for pen in (QPen(theme.CANVAS, 4), QPen(theme.TEXT, 2)):
                    painter.setPen(pen)
                    painter.drawEllipse(box.topLeft() + QPointF(x * box.width(), y * box.height()), 6, 6)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        reached = (box for box in (SHADES, HUES, ALPHAS) if box.adjusted(-6, -3, 6, 3).contains(event.position()))
        self._dragged = next(reached, None)
        self.mouseMoveEvent(event)
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (box := self._dragged) is None or not event.buttons():
            return
        offset = event.position() - box.topLeft()
        x, y = (min(max(each, 0), 1) for each in (offset.x() / box.width(), offset.y() / box.height()))
        if box is SHADES:
            self._saturation, self._value = x, 1 - y
        elif box is HUES:
            self._hue = x
        else:
            self._alpha = x
        picked = QColor.fromHsvF(self._hue, self._saturation, self._value, self._alpha)
        color = Color(picked.red(), picked.green(), picked.blue(), picked.alpha())
        self._code.setText(str(color))
        self._press.show(color)
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A popup keeps the window's shortcuts from working, so saving and undoing are seen to here."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        keys = QKeySequence(event.keyCombination())
        saves = keys == QKeySequence("Ctrl+S")
        if event.key() == Qt.Key.Key_Escape or keys == QKeySequence("Ctrl+Z"):
            self._code.setModified(False)
            self._workspace.cancel()
        elif not saves and event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        self.close()
        for action in self._window.actions() if saves else ():
            if action.shortcut() == keys:
                QTimer.singleShot(0, action, action.trigger)
        return True

    def hideEvent(self, event: QHideEvent) -> None:
        if self._code.isModified():
            with self._workspace.refusals():
                self._press.show(typed(self._code.text(), Color(0, 0, 0), 0))
        self._press.commit()

    def _take(self, color: Color) -> None:
        start = theme.qcolor(color)
        self._hue, self._saturation = max(start.hsvHueF(), 0), start.hsvSaturationF()
        self._value, self._alpha = start.valueF(), start.alphaF()


def _gradient(start: QPointF, end: QPointF, colors: list[QColor]) -> QLinearGradient:
    gradient = QLinearGradient(start, end)
    for index, color in enumerate(colors):
        gradient.setColorAt(index / (len(colors) - 1), color)
    return gradient
