"""The two boxes that set the range of a parameter or of a group's input."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from shadergraph.authoring.draft import Draft
from shadergraph.document import edits
from shadergraph.document.graph import Setting
from shadergraph.editor.controls.numbers import typed_number
from shadergraph.editor.controls.plain import label, row
from shadergraph.editor.panels.form import editing_box
from shadergraph.editor.workspace import Workspace
from shadergraph.notation.literals import write_number
from shadergraph.problems import ShadergraphError


def range_row(workspace: Workspace, setting: Callable[[], Setting]) -> QLayout:
    def ends() -> list[str]:
        return [write_number(end) for end in workspace.graph.range(setting()) or (0.0, 1.0)]

    def ranged(end: int, text: str) -> Draft:
        low, high = (typed_number(text if index == end else each) for index, each in enumerate(ends()))
        if low is None or high is None or low >= high:
            raise ShadergraphError("A range goes from a lower number to a higher one.")
        scope, id, _ = setting()
        sheet = edits.change(workspace.graph.sheet(scope), id, range=(low, high))
        return workspace.draft.with_graph(workspace.graph.with_sheet(scope, sheet))

    low = editing_box(workspace, "From", lambda: ends()[0], "Set Range", partial(ranged, 0))
    high = editing_box(workspace, "To", lambda: ends()[1], "Set Range", partial(ranged, 1))
    return row(label("From", "dim"), low, label("to", "dim"), high, spacing=6)
