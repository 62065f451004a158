"""News above the canvas that stays until it is dealt with, and never stops the artist from working."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QSizePolicy

from shadergraph.editor.controls.plain import button, label, row

_LONGEST_DETAIL = 300


class Banner(QFrame):
    def __init__(self, shelf: QBoxLayout, style: str = "question") -> None:
        """`style` is one of the names at the end of theme.qss."""
        super().__init__()
        self.setObjectName(style)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.words, self._choices = label(wraps=True), row(spacing=6)
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        parts = row(self.words, self._choices, button("close", "Not now", self.hide), spacing=10)
        parts.setContentsMargins(12, 6, 6, 6)
        parts.setStretch(0, 1)
        self.setLayout(parts)
        shelf.addWidget(self)
        self.hide()

    def say(self, news: str, detail: str = "", choices: Mapping[str, Callable[[], object]] | None = None) -> None:
        while (item := self._choices.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        for title, chosen in (choices or {}).items():
            choice = QPushButton(title)
            choice.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            choice.clicked.connect(lambda _=False, chosen=chosen: chosen())
            self._choices.addWidget(choice)
        detail = " ".join(detail.split())
        detail = detail if len(detail) <= _LONGEST_DETAIL else f"{detail[:_LONGEST_DETAIL]}…"
        self.words.setText(f"{news}\n{detail}".strip())
        self.show()
