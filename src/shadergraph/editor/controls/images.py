"""Qt images from rendered pixels."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter

from shadergraph.editor import theme
from shadergraph.editor.controls.painting import paint_rounded


def rounded_image(pixels: NDArray[np.uint8]) -> QImage:
    """The pixels over a grey that shows dark and light shapes alike, with round corners. Any thread may call it."""
    height, width = pixels.shape[:2]
    source = QImage(pixels.tobytes(), width, height, QImage.Format.Format_RGBA8888).copy()
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_rounded(painter, QRectF(image.rect()), min(height / 8, 12), theme.FAINT.darker(125), QBrush(source))
    return image
