"""A text box for code: numbered lines, highlighting, indentation, and a mark on the line with a mistake."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from shadergraph.editor import theme
from shadergraph.editor.controls.highlighting import Highlighter, marked_line
from shadergraph.editor.controls.painting import paint_text

_INDENT, _GUTTER = "    ", 40


class CodeBox(QPlainTextEdit):
    left = Signal()
    """The focus went elsewhere."""
    escaped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setFont(theme.code_font(14))
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance(_INDENT))
        self.setViewportMargins(_GUTTER, 0, 0, 0)
        self.marked: int | None = None
        self._highlighter, self._gutter = Highlighter(self.document()), _Gutter(self)
        self.updateRequest.connect(lambda: self._gutter.update())

    def mark(self, line: int | None) -> None:
        """Lines count from 1. What is missing at the very end is marked on the last."""
        self.marked = line and min(line, self.blockCount())
        self.setExtraSelections([marked_line(self, self.marked - 1, theme.PROBLEM.darker(380))] if self.marked else [])
        self._gutter.update()

    def event(self, event: QEvent) -> bool:
        """With no typing left to undo or redo, those keys go on to the graph."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys, text = QKeySequence.StandardKey, self.document()
            if (event.matches(keys.Undo) and not text.isUndoAvailable()) or (
                event.matches(keys.Redo) and not text.isRedoAvailable()
            ):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor, key = self.textCursor(), event.key()
        before = cursor.block().text()[: cursor.positionInBlock()]
        if key == Qt.Key.Key_Escape:
            self.escaped.emit()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            indent = before[: len(before) - len(before.lstrip())]
            self.insertPlainText("\n" + indent + _INDENT * before.rstrip().endswith("{"))
            self.ensureCursorVisible()
        elif key == Qt.Key.Key_Backtab or (key == Qt.Key.Key_Tab and cursor.hasSelection()):
            self._shift_lines(inwards=key == Qt.Key.Key_Tab)
        elif key == Qt.Key.Key_Tab:
            self.insertPlainText(_INDENT[len(before) % len(_INDENT) :])
        else:
            if event.text() == "}" and before.isspace():
                self._shift_lines(inwards=False)
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._gutter.setGeometry(0, self.viewport().y(), _GUTTER, self.viewport().height())

    def _shift_lines(self, inwards: bool) -> None:
        cursor, text = self.textCursor(), self.document()
        start, end = cursor.selectionStart(), max(cursor.selectionStart(), cursor.selectionEnd() - 1)
        cursor.beginEditBlock()
        for number in range(text.findBlock(start).blockNumber(), text.findBlock(end).blockNumber() + 1):
            line = QTextCursor(text.findBlockByNumber(number))
            if inwards:
                line.insertText(_INDENT)
            for _ in () if inwards else _INDENT:
                if line.block().text().startswith(" "):
                    line.deleteChar()
        cursor.endEditBlock()


class _Gutter(QWidget):
    def __init__(self, box: CodeBox) -> None:
        super().__init__(box)
        self._box = box

    def paintEvent(self, event: QPaintEvent) -> None:
        box, block = self._box, self._box.firstVisibleBlock()
        with QPainter(self) as painter:
            painter.setFont(box.font())
            while block.isValid():
                line, number = box.blockBoundingGeometry(block).translated(box.contentOffset()), block.blockNumber() + 1
                if line.top() > self.height():
                    break
                color = theme.PROBLEM if number == box.marked else theme.FAINT
                room = QRectF(0, line.top(), _GUTTER - 4, box.fontMetrics().height())
                paint_text(painter, room, str(number), color, Qt.AlignmentFlag.AlignRight)
                block = block.next()
