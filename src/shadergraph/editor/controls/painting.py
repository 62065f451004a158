"""The strokes that hand-painted widgets and nodes share."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QGradient, QPainter


def paint_text(
    painter: QPainter, box: QRectF, text: str, color: QColor, side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft
) -> None:
    painter.setPen(color)
    fitting = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitting)


def paint_rounded(painter: QPainter, box: QRectF, radius: float, *layers: QBrush | QColor | QGradient) -> None:
    """Fills the box with each in turn, and gives it no outline."""
    painter.setPen(Qt.PenStyle.NoPen)
    for layer in layers:
        painter.setBrush(layer)
        painter.drawRoundedRect(box, radius, radius)
