"""The editor's colours, icons and style sheet."""

from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontDatabase, QIcon, QImage, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QProxyStyle, QStyleOption

from shadergraph.files import RESOURCES, read_text
from shadergraph.library.definition import Kind
from shadergraph.notation.literals import Color

ICONS = RESOURCES / "editor" / "icons"
_NAMED = {
    "canvas": "#14161b",
    "field": "#171a20",
    "panel": "#1f222a",
    "raised": "#2a2e38",
    "line": "#3a3f4c",
    "faint": "#666d7d",
    "dim": "#9aa1b1",
    "text": "#e6e9ef",
    "accent": "#6cb2ff",
    "chosen": "#2f4a6e",
    "problem": "#ff7b7b",
}
CANVAS, FIELD, PANEL, RAISED, LINE, FAINT, DIM, TEXT, ACCENT, CHOSEN, PROBLEM = map(QColor, _NAMED.values())
AXES = [QColor(each) for each in ("#ff5c6c", "#7ddc4f", "#4f9dff")]

_KINDS = {
    Kind.FLOAT: "#aab2c2",
    Kind.VEC2: "#6fd69a",
    Kind.VEC3: "#8f9bff",
    Kind.VEC4: "#d38bf0",
    Kind.COLOR: "#f5cf5a",
    Kind.MESH: "#4fd6d2",
    Kind.SHAPE: "#ff8a65",
    Kind.EITHER: "#ff8a65",
    Kind.SOLID: "#ff6fb5",
    Kind.POINT: "#6fd69a",
}
_CATEGORIES = {
    "shapes": "#6b3a38",
    "mesh": "#1f5f5c",
    "solids": "#24596e",
    "combine": "#66384f",
    "transform": "#434272",
    "copies": "#35506b",
    "pattern": "#4b5a2c",
    "motion": "#5a3a6e",
    "color": "#61532b",
    "finish": "#75412a",
    "lighting": "#7d5a12",
    "input": "#2e5746",
    "math": "#33416b",
    "vector": "#28566b",
    "flow": "#414655",
    "groups": "#2b585e",
    "yours": "#2b585e",
}


@cache
def kind_color(kind: Kind) -> QColor:
    return QColor(_KINDS.get(kind, "#737b8c"))


@cache
def category_color(category: str, lightness: int = 100) -> QColor:
    color = QColor(_CATEGORIES.get(category, "#414655"))
    return color if lightness == 100 else color.lighter(lightness)


def qcolor(color: Color) -> QColor:
    return QColor(color.red, color.green, color.blue, color.alpha)


@cache
def icon(name: str) -> QIcon:
    return QIcon(str(ICONS / f"{name}.svg"))


@cache
def canvas_font(pixels: int, bold: bool = False) -> QFont:
    """Unhinted, so that text keeps its width at every zoom."""
    font = QFont(QApplication.font())
    font.setPixelSize(pixels)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@cache
def code_font(pixels: int) -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPixelSize(pixels)
    return font


@cache
def checkerboard() -> QBrush:
    image = QImage(10, 10, QImage.Format.Format_RGB32)
    for x in range(10):
        for y in range(10):
            image.setPixelColor(x, y, RAISED if (x < 5) == (y < 5) else LINE)
    return QBrush(image)


class _Style(QProxyStyle):
    def generatedIconPixmap(self, mode: QIcon.Mode, pixmap: QPixmap | QImage, option: QStyleOption) -> QPixmap:
        """Fusion greys a disabled icon, which leaves a grey one as it is. This fades it."""
        faded = QPixmap(pixmap)
        if mode is QIcon.Mode.Disabled:
            with QPainter(faded) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
                painter.fillRect(faded.rect(), QColor(0, 0, 0, 80))
        return faded


def apply(application: QApplication) -> None:
    application.setStyle(_Style("Fusion"))
    if hasattr(hints := application.styleHints(), "setColorScheme"):  # Qt 6.7, the last for macOS 11, lacks it.
        hints.setColorScheme(Qt.ColorScheme.Dark)
    role = QPalette.ColorRole
    palette = QPalette(*map(QBrush, (TEXT, RAISED, LINE, CANVAS, LINE, TEXT, TEXT, FIELD, PANEL)))
    for each, color in {role.Highlight: CHOSEN, role.HighlightedText: TEXT, role.PlaceholderText: FAINT}.items():
        palette.setColor(each, color)
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, FAINT)
    application.setPalette(palette)
    sheet = Template(read_text(RESOURCES / "editor" / "theme.qss"))
    application.setStyleSheet(sheet.substitute(_NAMED, icons=ICONS.as_posix()))
    application.setWindowIcon(icon("shadergraph"))
