"""The two boxes that set the range of a parameter or of a group's input."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout

from shadergraph.document import edits
from shadergraph.document.graph import Setting
from shadergraph.editor.controls.numbers import typed_number
from shadergraph.editor.controls.plain import TextBox, label, row
from shadergraph.editor.workspace import Workspace
from shadergraph.notation.literals import write_number


def range_row(workspace: Workspace, setting: Callable[[], Setting]) -> QLayout:
    def ends() -> list[str]:
        return [write_number(end) for end in workspace.graph.range(setting()) or (0.0, 1.0)]

    def accept(*typed: str) -> None:
        low, high = map(typed_number, typed)
        if low is None or high is None or low >= high:
            workspace.refused.emit("A range goes from a lower number to a higher one.")
            return
        scope, id, _ = setting()
        sheet = edits.change(workspace.graph.sheet(scope), id, range=(low, high))
        workspace.apply("Set Range", workspace.draft.with_graph(workspace.graph.with_sheet(scope, sheet)))

    low = TextBox("From", lambda: ends()[0], lambda text: accept(text, ends()[1]))
    high = TextBox("To", lambda: ends()[1], lambda text: accept(ends()[0], text))
    return row(label("From", "dim"), low, label("to", "dim"), high, spacing=6)
