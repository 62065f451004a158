"""Opens a text box over a node's name or a note's text."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from shadergraph.authoring.draft import Draft
from shadergraph.authoring.faces import HEADER, WIDTH
from shadergraph.document import edits
from shadergraph.editor.controls.inline import InlineEdit

if TYPE_CHECKING:
    from shadergraph.editor.canvas.view import Canvas


def rename_node(canvas: "Canvas", id: str) -> None:
    box = QRectF(HEADER - 2, 5, WIDTH - HEADER - 4, 22).translated(canvas.sheet.nodes[id].pos())
    canvas.ensureVisible(box)
    workspace = canvas.workspace
    typed = partial(workspace.note_typing, partial(workspace.renamed, id))
    InlineEdit(canvas, canvas.text_box(box), id, partial(workspace.rename, id), typed)


def write_note(canvas: "Canvas", id: str) -> None:
    workspace, item = canvas.workspace, canvas.sheet.notes[id]

    def written(text: str) -> Draft:
        sheet = workspace.draft.sheet
        return workspace.draft.with_sheet(edits.set_note(sheet, id, replace(sheet.notes[id], text=text)))

    def accept(text: str) -> None:
        workspace.apply("Edit Text", written(text))

    typed = partial(workspace.note_typing, written)
    canvas.ensureVisible(item.text_box)
    InlineEdit(canvas, canvas.text_box(item.text_box), item.note.text, accept, typed, many_lines=not item.note.is_frame)
