"""Labels, buttons and rows. They show any text as it stands, never as markup."""

import html
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAction, QFocusEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from shadergraph.editor import theme

type Typed = Callable[[str | None], None]
"""Told a box's text after each key, and None when the typing ends."""


def label(text: str = "", style: str = "", wraps: bool = False, parent: QWidget | None = None) -> QLabel:
    """`style` is one of the names at the end of theme.qss."""
    widget = QLabel(parent)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setObjectName(style)
    widget.setWordWrap(wraps)
    return widget


def relabel(widget: QLabel, text: str, style: str = "") -> None:
    widget.setText(text)
    widget.setObjectName(style)
    widget.style().polish(widget)


def finish_typing() -> None:
    """Accept whatever is half typed, so that it is part of what happens next."""
    if isinstance(box := QApplication.focusWidget(), QLineEdit | QPlainTextEdit):
        box.window().setFocus()


class TextBox(QLineEdit):
    """Shows what `read` gives, and hands what is typed to `accept`."""

    def __init__(self, name: str, read: Callable[[], str], accept: Callable[[str], None], typed: Typed) -> None:
        super().__init__(read())
        self.setAccessibleName(name)
        self._read, self._accept, self._typed = read, accept, typed
        self.textEdited.connect(lambda text: typed(text.strip()))
        self.editingFinished.connect(self._finish)

    def abandon(self) -> None:
        if self.isModified():
            self.setModified(False)
            self._typed(None)

    def follow(self) -> None:
        if not self.isModified() and self.text() != self._read():
            self.setText(self._read())

    def _finish(self) -> None:
        if self.isModified():
            typed = self.text().strip()
            self.setText(self._read())
            self._accept(typed)
        self._typed(None)


class ChoiceText(QLineEdit):
    """The text of a box that offers choices. A click selects it all, so that typing replaces it."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # The click places the cursor after this.


def tip(text: str) -> str:
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def without_mnemonics(text: str) -> str:
    return text.replace("&", "&&")


def button(icon: str, help: str, clicked: Callable[[], object] | None = None, shows_help: bool = False) -> QToolButton:
    widget = _tool_button()
    widget.setIcon(theme.icon(icon))
    widget.setToolTip(tip(help))
    widget.setAccessibleName(help)
    if shows_help:
        widget.setText(without_mnemonics(help))
        widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    if clicked:
        widget.pressed.connect(finish_typing)
        widget.clicked.connect(lambda: clicked())
    return widget


def action_button(action: QAction) -> QToolButton:
    widget = _tool_button()
    widget.setDefaultAction(action)
    return widget


def _tool_button() -> QToolButton:
    widget = QToolButton()
    widget.setIconSize(QSize(16, 16))
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return widget


def row(*parts: QWidget | QLayout | None, margin: int = 0, spacing: int = 4) -> QBoxLayout:
    """None is a stretch."""
    return _filled(QHBoxLayout(), parts, margin, spacing)


def column(*parts: QWidget | QLayout | None, margin: int = 0, spacing: int = 4) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, spacing)


def _filled(layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...], margin: int, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        elif part is None:
            layout.addStretch(1)
        else:
            layout.addLayout(part)
    return layout
