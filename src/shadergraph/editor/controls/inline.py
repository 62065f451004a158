"""A text box that opens over something for as long as it is being typed."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from shadergraph.editor.controls.plain import Typed


class InlineEdit(QObject):
    """Enter or a click elsewhere accepts, and Escape cancels. With many lines, Shift+Enter starts a new one."""

    def __init__(
        self,
        parent: QWidget,
        box: QRect,
        text: str,
        accept: Callable[[str], None],
        typed: Typed,
        many_lines: bool = False,
        tabbed: Callable[[bool], object] = lambda _: None,
    ) -> None:
        """`tabbed` is told, after Tab or Shift+Tab has accepted, whether to go forwards."""
        self._box = QPlainTextEdit(text, parent) if many_lines else QLineEdit(text, parent)
        super().__init__(self._box)
        self._owner, self._start, self._accept, self._tabbed = parent, text, accept, tabbed
        self._typed = typed
        self._box.textChanged.connect(lambda: typed(self._text))
        self._box.installEventFilter(self)
        self._box.setGeometry(box)
        self._box.selectAll()
        self._box.show()
        self._box.setFocus()

    @property
    def _text(self) -> str:
        return self._box.toPlainText() if isinstance(self._box, QPlainTextEdit) else self._box.text()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            is_new_line = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            if event.key() == Qt.Key.Key_Escape or (
                event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not is_new_line
            ):
                self._close(accepted=event.key() != Qt.Key.Key_Escape)
                return True
            if event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
                self._close(accepted=True)
                self._tabbed(event.key() == Qt.Key.Key_Tab)
                return True
        if isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() != Qt.FocusReason.PopupFocusReason:
            self._close(accepted=True)
        return False

    def _close(self, accepted: bool) -> None:
        self._box.removeEventFilter(self)
        text = self._text
        if self._box.hasFocus():
            self._owner.setFocus()
        self._box.hide()
        self._box.deleteLater()
        try:
            if accepted and text != self._start:
                self._accept(text)
        finally:
            self._typed(None)  # Last, or autosave would drop its copy before the edit replaces it.
