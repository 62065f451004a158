"""An export's files to read, with a tab for each, highlighted in its language."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Signal
from PySide6.QtGui import QFontDatabase, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTabBar, QWidget

from shadergraph.editor.controls.highlighting import Highlighter
from shadergraph.editor.controls.plain import column, without_mnemonics
from shadergraph.targets.export import Listing

# Any other ending is a dialect of GLSL. A page is nearly all script, and it is highlighted a line at a time.
_LANGUAGES = {
    "hlsl": (".hlsl", ".shader", ".cginc", ".usf", ".ush"),
    "javascript": (".js", ".mjs", ".html", ".gml"),
    "lua": (".lua",),
    "gdscript": (".gd",),
    "ini": (".tres", ".tscn"),
    "c": (".c", ".h"),
    "csharp": (".cs",),
    "python": (".py",),
}


def language_of(name: str) -> str:
    return next((language for language, endings in _LANGUAGES.items() if Path(name).suffix.lower() in endings), "glsl")


class _InSight(Highlighter):
    """Highlights only the lines that can be seen. All of a large graph's would take a second."""

    def __init__(self, box: QPlainTextEdit) -> None:
        super().__init__(box.document())
        self._box, self._lines = box, range(0)
        box.updateRequest.connect(self.follow)

    def highlightBlock(self, text: str) -> None:
        if self.currentBlock().blockNumber() in self._lines:
            super().highlightBlock(text)

    def follow(self) -> None:
        box, done = self._box, self._lines
        first = box.verticalScrollBar().value()
        self._lines = range(first, first + box.viewport().height() // box.fontMetrics().height() + 2)
        for line in self._lines:
            if line not in done and line < box.blockCount():
                self.rehighlightBlock(box.document().findBlockByNumber(line))


class Listings(QWidget):
    turned = Signal()
    """Another file's tab was chosen."""

    def __init__(self) -> None:
        super().__init__()
        self._files: dict[str, Listing] = {}
        self.shown = Listing("", {})
        self.tabs = QTabBar(autoHide=True, expanding=False)
        self.tabs.setAccessibleName("Files")
        self.text = QPlainTextEdit(readOnly=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.text.installEventFilter(self)
        self._highlighter = _InSight(self.text)
        self.setLayout(column(self.tabs, self.text, spacing=0))
        self.tabs.currentChanged.connect(self._show_file)
        self.tabs.currentChanged.connect(self.turned)

    def list(self, files: Mapping[str, Listing]) -> None:
        """While the files keep their names, the reader keeps their place."""
        is_same, self._files = [*files] == [*self._files], dict(files)
        if not is_same:
            with QSignalBlocker(self.tabs):
                while self.tabs.count():
                    self.tabs.removeTab(0)
                for name in files:
                    self.tabs.addTab(without_mnemonics(name))
        scrolled = self.text.verticalScrollBar().value() * is_same
        self._show_file()
        self.text.verticalScrollBar().setValue(scrolled)

    def copy(self) -> None:
        QApplication.clipboard().setText(self.shown.text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """With the focus in the code, these two keys are for the code and not for the nodes."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            event.setAccepted(event.matches(keys.Copy) or event.matches(keys.SelectAll))
            return True
        return False

    def _show_file(self) -> None:
        name, self.shown = [*self._files.items()][self.tabs.currentIndex()]
        self._highlighter.language = language_of(name)
        self.text.setPlainText(self.shown.text)
        self._highlighter.follow()
