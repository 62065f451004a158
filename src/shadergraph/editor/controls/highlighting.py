"""Colours code by its syntax, and marks whole lines of it."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from PySide6.QtGui import (
    QColor,
    QSyntaxHighlighter,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

if TYPE_CHECKING:
    from pygments.lexer import Lexer

_TOKEN_COLORS = {"Keyword": "#8fb8ff", "Literal": "#f5c26b", "Comment": "#7c8496", "Operator": "#aab2c2"}
_OWN_TYPES = ("Shape", "number")


class Highlighter(QSyntaxHighlighter):
    language = "glsl"
    """As Pygments calls it."""

    def highlightBlock(self, text: str) -> None:
        for span in _spans(self.language, text):
            self.setFormat(*span)


@lru_cache(maxsize=1000)
def _spans(language: str, line: str) -> list[tuple[int, int, QColor]]:
    return [
        (start, len(piece), QColor(color))
        for start, token, piece in (_lexer(language).get_tokens_unprocessed(f"{line}\n") if line else ())
        if (color := _TOKEN_COLORS.get("Keyword" if piece in _OWN_TYPES else token[0] if token else ""))
    ]


@cache
def _lexer(language: str) -> "Lexer":
    from pygments.lexers import get_lexer_by_name

    return get_lexer_by_name(language)


def marked_line(box: QPlainTextEdit, index: int, color: QColor) -> QTextEdit.ExtraSelection:
    mark = QTextEdit.ExtraSelection()
    mark.cursor = QTextCursor(box.document().findBlockByNumber(index))
    mark.format.setBackground(color)
    mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
    return mark
