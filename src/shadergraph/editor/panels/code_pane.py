"""A Code node's editor, under the canvas. The picture follows each pause, and a spell of typing is one undo step."""

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QWidget

from shadergraph.authoring import coding
from shadergraph.authoring.draft import Draft
from shadergraph.document.graph import Graph
from shadergraph.editor.controls.code_box import CodeBox
from shadergraph.editor.controls.plain import button, column, label, row
from shadergraph.editor.workspace import Workspace
from shadergraph.library.code import CODE
from shadergraph.notation.literals import Text
from shadergraph.problems import Address

_PAUSE = 300
_HINT = "Declare ports as in float size = 0.5; or out color tint;  ·  p, uv, time and mouse are ready to use"


class CodePane(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.box, self._title = CodeBox(), label(style="heading")
        self.mistake, self._hint = label(style="problem", wraps=True), label(_HINT, "dim", wraps=True)
        top = row(self._title, None, button("close", "Close the code (Escape)", self.put_away))
        self.setLayout(column(top, self.box, self.mistake, self._hint, margin=6))
        self.hide()
        self._address: Address = ()
        self._spell: tuple[Draft, Graph] | None = None
        """The draft before the typing began, and the graph made of it. Each pause starts from that draft again, so
        a port gets its wire back as soon as its name is whole."""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._try_out)
        self._known = ""
        self.box.textChanged.connect(self._typed)
        self.box.left.connect(self._finish)
        self.box.escaped.connect(self.put_away)
        workspace.interrupted.connect(self._finish)
        workspace.opened.connect(self._forget)
        workspace.changed.connect(self._follow)

    def sizeHint(self) -> QSize:
        return QSize(400, self.window().height() * 2 // 5)

    def open(self, id: str) -> None:
        if coding.has_code(self._workspace.draft, id):
            self._finish()
            self._address = self._workspace.draft.address(id)
            self._follow()
            self.show()
            self.box.setFocus()
            QTimer.singleShot(0, self, self._workspace.revealed.emit)

    def put_away(self) -> None:
        self._finish()
        self._forget()

    def _forget(self) -> None:
        self._end_pause()
        self._address, self._spell = (), None
        if self.box.hasFocus():
            self.window().setFocus()
        self.hide()

    def _typed(self) -> None:
        if self._address and (self._pause.isActive() or self.box.toPlainText() != self._known):
            self._pause.start()
            self._workspace.note_typing(self._recoded, self.box.toPlainText())

    @property
    def _start(self) -> Draft:
        workspace = self._workspace
        return self._spell[0] if self._spell and self._spell[1] is workspace.graph else workspace.draft

    def _recoded(self, code: str) -> Draft:
        return coding.recoded(self._start, self._address[-1], code)[0]

    def _end_pause(self) -> None:
        self._pause.stop()
        self._workspace.note_typing(self._recoded, None)

    def _try_out(self) -> None:
        start, self._known = self._start, self.box.toPlainText()
        draft, cause = coding.recoded(start, self._address[-1], self._known)
        self._spell = start, draft.graph
        self._workspace.try_out(draft)
        self._end_pause()
        self._say(cause)

    def _finish(self) -> None:
        if self._pause.isActive():
            self._try_out()
        if self._spell:
            self._spell = None
            self._workspace.commit("Edit Code")

    def _follow(self) -> None:
        """It stays on its node while others are selected, unless that is another Code node."""
        draft, chosen = self._workspace.draft, self._workspace.only_node or ""
        if not self._address:
            return
        is_typing = self._pause.isActive() or self._spell
        if coding.has_code(draft, chosen) and not is_typing and not self.box.hasFocus():
            self._address = draft.address(chosen)
        id = self._address[-1]
        if self._address != draft.address(id) or not coding.has_code(draft, id):
            self._forget()
        elif not is_typing and isinstance(code := draft.graph.value(draft.setting(id, CODE)), Text):
            self._title.setText(f" {id}")
            if code.text != self._known:
                self._load(code.text)
            self._say(coding.mistake(draft, id))

    def _load(self, code: str) -> None:
        self.box.setPlainText(code)
        self.box.moveCursor(QTextCursor.MoveOperation.End)
        self._known = self.box.toPlainText()
        self._end_pause()

    def _say(self, cause: str) -> None:
        self.mistake.setText(cause)
        self.mistake.setVisible(bool(cause))
        self._hint.setVisible(not cause)
        self.box.mark(coding.line_of(cause))
