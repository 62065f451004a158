"""The export dialog's fields. It shows those that the format takes, and reads them as a job's options."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSettings, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QColorDialog, QComboBox, QFormLayout, QLineEdit, QTabBar, QWidget

from shadergraph.document.graph import LARGEST_SIDE, Graph
from shadergraph.document.reading import picture_size
from shadergraph.drawing.offscreen import checked_size
from shadergraph.editor import theme
from shadergraph.editor.controls.numbers import typed_count, typed_number
from shadergraph.editor.controls.plain import ChoiceText, button, label, row
from shadergraph.notation.literals import write_number
from shadergraph.problems import ShadergraphError
from shadergraph.recording.formats import FORMATS
from shadergraph.recording.job import USUAL_QUALITY
from shadergraph.recording.timing import USUAL_DURATION, read_frames

_SCALES = (0.25, 0.5, 1, 2, 3, 4)
_SIZES = ("128 × 128", "256 × 256", "512 × 512", "1080 × 1080", "1280 × 720", "1920 × 1080", "3840 × 2160")
_BACKGROUNDS = {"None": None, "Black": "#000000", "White": "#ffffff"}
_OF_THE_GRAPH = ("size", "duration", "frames", "columns")
"""These are remembered only until another graph is exported, or this one's own size or loop changes."""


_FIELDS: dict[str, tuple[str, str, Callable[[str], object], str]] = {
    "size": ("Size", "pixels", picture_size, f"a size such as 640 × 360, with sides up to {LARGEST_SIDE}"),
    "time": ("Time", "seconds", typed_number, "a number such as 1.5"),
    "duration": ("Length", "seconds", typed_number, "a number such as 2.5"),
    "fps": ("Frame rate", "a second", typed_number, "a number such as 30"),
    "frames": ("Only frames", "from 0", read_frames, "a range of frames such as 30-59"),
    "quality": ("Quality", "of 100", typed_count, "a whole number"),
    "columns": ("Columns", "", typed_count, "a whole number"),
    "padding": ("Padding", "pixels", typed_count, "a whole number"),
    "background": ("Background", "", str, "a colour"),
}
"""For each option its title, its unit, its reader, and what that takes."""


class Choices(QWidget):
    changed = Signal()

    def __init__(self, graph: Graph, name: str, time: float, settings: QSettings) -> None:
        super().__init__()
        self._settings, self._subject = settings, f"{graph.file or name} {graph.picture.size} {graph.picture.loop}"
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName("Format")
        for format in FORMATS.values():
            self.tabs.addTab(format.title)
        self._form = QFormLayout(self, horizontalSpacing=12, verticalSpacing=8)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._swatch = button("more", "Pick a colour", self._pick_background)
        width, height = checked_size(graph, None)
        scaled = [f"{max(1, round(width * scale))} × {max(1, round(height * scale))}" for scale in _SCALES]
        offers = {"size": [*dict.fromkeys(filter(picture_size, [*scaled, *_SIZES]))], "background": [*_BACKGROUNDS]}
        self._boxes = {option: self._add(option, offers.get(option)) for option in _FIELDS}
        usual = {"size": f"{width} × {height}", "time": "0", "duration": graph.picture.loop or USUAL_DURATION}
        usual |= {"frames": "All", "quality": USUAL_QUALITY, "columns": "Automatic", "padding": "Automatic"}
        for option, value in usual.items():
            self._boxes[option].setPlaceholderText(write_number(value) if isinstance(value, float) else str(value))
        self._boxes["size"].setText(str(usual["size"]))
        self._boxes["time"].setText(write_number(round(time, 3)))
        self._recall()
        for box in self._boxes.values():
            box.textChanged.connect(self._follow)
        self.tabs.currentChanged.connect(self._follow)
        self._follow()

    @property
    def format(self) -> str:
        return list(FORMATS)[self.tabs.currentIndex()]

    def options(self) -> dict[str, Any]:
        """An empty field leaves its option at the default."""
        options: dict[str, Any] = {"format": self.format}
        for option in self._shown:
            title, _, read, example = _FIELDS[option]
            if text := self._boxes[option].text().strip():
                options[option] = read(text)
                if options[option] is None:
                    raise ShadergraphError(f"{title}: '{text}' is not {example}.")
        return options | {"background": self._background}

    def remember(self) -> None:
        texts = {option: box.text() for option, box in self._boxes.items() if option != "time"}
        for key, text in (texts | {"format": self.format, "subject": self._subject}).items():
            self._settings.setValue(f"pictures/{key}", text)

    def _recall(self) -> None:
        def kept(key: str, otherwise: str = "") -> str:
            return str(self._settings.value(f"pictures/{key}", otherwise))

        for option, box in self._boxes.items():
            if option not in _OF_THE_GRAPH or kept("subject") == self._subject:
                box.setText(kept(option, box.text()))
        if kept("format") in FORMATS:
            self.tabs.setCurrentIndex(list(FORMATS).index(kept("format")))

    @property
    def _shown(self) -> tuple[str, ...]:
        format = FORMATS[self.format]
        return ("size", *(filter(_FIELDS.__contains__, format.options) if format.is_timed else ["time"]), "background")

    @property
    def _background(self) -> str | None:
        text = self._boxes["background"].text().strip()
        return _BACKGROUNDS.get(text.title(), text or None)

    def _add(self, option: str, offers: list[str] | None) -> QLineEdit:
        title, unit, *_ = _FIELDS[option]
        box = ChoiceText() if offers else QLineEdit()
        box.setAccessibleName(title)
        field: QWidget = box
        if offers:
            field = QComboBox(insertPolicy=QComboBox.InsertPolicy.NoInsert, maxVisibleItems=len(offers))
            field.addItems(offers)
            field.setLineEdit(box)
            field.setCompleter(None)  # type: ignore[arg-type]  # It would finish 128 × 12 as 128 × 128.
        field.setFixedWidth(150)
        self._form.addRow(
            title, row(field, self._swatch if option == "background" else label(unit, "dim"), None, spacing=8)
        )
        return box

    def _follow(self) -> None:
        for index, option in enumerate(_FIELDS):
            self._form.setRowVisible(index, option in self._shown)
        self._boxes["fps"].setPlaceholderText(str(FORMATS[self.format].usual_fps))
        swatch = QPixmap(16, 16)
        swatch.fill(theme.PANEL)
        with QPainter(swatch) as painter:
            painter.setPen(theme.FAINT)
            painter.setBrush(self._color if self._color.isValid() else theme.checkerboard())
            painter.drawRect(0, 0, 15, 15)
        self._swatch.setIcon(QIcon(swatch))
        self.changed.emit()

    @property
    def _color(self) -> QColor:
        return QColor(f"#{(self._background or '').removeprefix('#')}")

    def _pick_background(self) -> None:
        if (color := QColorDialog.getColor(self._color, self, "Background")).isValid():
            self._boxes["background"].setText(color.name())
