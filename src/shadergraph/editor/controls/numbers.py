"""How a number is shown, typed and dragged. The canvas and the inspector both go by this."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from shadergraph.editor import theme
from shadergraph.editor.controls.painting import paint_rounded
from shadergraph.notation.literals import (
    LARGEST,
    Color,
    Literal,
    numbers,
    read_literal,
    read_number,
    write_number,
)
from shadergraph.problems import ShadergraphError

Range = tuple[float, float] | None
_PIXELS_ACROSS_RANGE = 200
_SLOWEST_COUNT, _FASTEST_COUNT = 1 / 16, 1 / 3
"""By how much a pixel changes a whole number. Every one of them can be hit, however wide the range."""


def brief(number: float) -> str:
    return f"{number + 0.0:.4g}" if abs(number) >= 1 or abs(number) < 0.001 else f"{round(number, 3):g}"


def in_full(value: Literal, component: int) -> str:
    return str(value) if isinstance(value, Color) else write_number(numbers(value)[component])


def with_component(value: Literal, component: int, number: float) -> Literal:
    return (*value[:component], number, *value[component + 1 :]) if isinstance(value, tuple) else number


def typed_number(text: str) -> float | None:
    """With a decimal point or comma."""
    return read_number(text.replace(",", "."))


def typed_count(text: str) -> int | None:
    """Python refuses to read thousands of digits, and no count needs ten."""
    return int(text) if text.isdecimal() and len(text) < 10 else None


def typed(text: str, old: Literal, component: int) -> Literal:
    """A number sets one component. A colour or `[x, y]` sets the whole value."""
    text = text.strip()
    if isinstance(old, Color) and isinstance(color := read_literal(f"#{text.removeprefix('#')}"), Color):
        return color
    if (number := typed_number(text)) is not None:
        return with_component(old, component, number)
    whole = read_literal([*text.strip("[]()").split(",")] if "," in text else text)
    if not isinstance(whole, float | tuple | Color):
        example = "a colour such as #ff6633" if isinstance(old, Color) else "a number such as 0.5"
        raise ShadergraphError(f"'{text}' is not {example}.")
    return whole


class Scrub:
    """A number that follows the pointer sideways. Shift makes it ten times finer."""

    def __init__(self, number: float, range: Range, is_bounded: bool, is_whole: bool = False) -> None:
        low, high = range or (-1.0, 1.0)
        self._number, self._step = number, (high - low or 1) / _PIXELS_ACROSS_RANGE
        self._is_whole = is_whole
        if is_whole:
            self._step = min(max(self._step, _SLOWEST_COUNT), _FASTEST_COUNT)
        # A port's range is only a guide, but a radius that starts at 0 has no use for less.
        self._low = min(low, number) if is_bounded or low == 0 else -LARGEST
        self._high = max(high, number) if is_bounded else LARGEST

    def moved(self, pixels: float, modifiers: Qt.KeyboardModifier) -> float:
        step = self._step / (10 if modifiers & Qt.KeyboardModifier.ShiftModifier else 1)
        self._number = min(max(self._number + pixels * step, self._low), self._high)
        return round(self._number, 0 if self._is_whole else max(0, math.ceil(-math.log10(step)))) + 0.0


def paint_field(painter: QPainter, box: QRectF, value: Literal, component: int, range: Range) -> None:
    """A colour's swatch, or a number over a bar that shows where it lies in its range."""
    text = in_full(value, component)
    if not isinstance(value, Color) and len(text) * painter.fontMetrics().averageCharWidth() > box.width() - 8:
        number, metrics = numbers(value)[component], QFontMetricsF(painter.font())
        shorter = [brief(number), *(f"{round(number, digits) + 0.0:g}" for digits in (2, 1) if abs(number) >= 0.01)]
        text = next((each for each in shorter if metrics.horizontalAdvance(each) <= box.width()), shorter[-1])
    if isinstance(value, Color):
        paint_rounded(painter, box, 4, *(theme.checkerboard(), theme.qcolor(value))[value.alpha == 255 :])
        is_light = theme.qcolor(value).lightness() > 130 and value.alpha > 128
        painter.setPen(theme.CANVAS if is_light else theme.TEXT)
    else:
        paint_rounded(painter, box, 4, theme.FIELD)
        if range and range[0] < range[1]:
            share = min(max((numbers(value)[component] - range[0]) / (range[1] - range[0]), 0), 1)
            painter.setBrush(theme.CHOSEN)
            if range[0] >= 0:
                painter.drawRoundedRect(box.adjusted(0, 0, (share - 1) * box.width(), 0), 4, 4)
            else:  # A bar from the left would make 0 look half full.
                painter.drawRoundedRect(QRectF(box.left() + share * (box.width() - 10), box.bottom() - 2, 10, 2), 1, 1)
        painter.setPen(theme.TEXT)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
