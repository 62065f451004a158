"""The commands that edit the graph. Each is one undo step, and raises the reason if it cannot be done."""

from typing import Literal

from PySide6.QtWidgets import QApplication

from shadergraph.authoring import arranging, duplicating, wiring
from shadergraph.authoring.draft import Draft
from shadergraph.document import clips, edits, groups
from shadergraph.document.clips import Selection
from shadergraph.document.graph import Graph, Note
from shadergraph.document.reading import from_text
from shadergraph.document.writing import to_text
from shadergraph.editor.canvas import adding, gestures, naming
from shadergraph.editor.canvas.view import Canvas
from shadergraph.editor.workspace import Workspace
from shadergraph.problems import ShadergraphError

_BESIDE = (28, 28)


def delete(workspace: Workspace, label: str = "Delete") -> None:
    sheet = workspace.draft.sheet
    sheet = edits.disconnect(sheet, workspace.wire) if workspace.wire else edits.remove(sheet, *workspace.selection)
    _apply_removal(workspace, label, workspace.draft.with_sheet(sheet))


def dissolve(workspace: Workspace) -> None:
    _apply_removal(workspace, "Delete and Heal", wiring.dissolve(workspace.draft, workspace.selection.nodes))


def _apply_removal(workspace: Workspace, label: str, draft: Draft) -> None:
    workspace.apply(label, draft.with_graph(groups.without_orphans(workspace.graph, draft.graph)))


def mute(workspace: Workspace) -> None:
    sheet, ids = workspace.draft.sheet, workspace.selection.nodes
    mutes = not all(sheet.nodes[id].muted for id in ids)
    workspace.apply("Mute" if mutes else "Unmute", edits.change_all(sheet, ids, muted=mutes))


def select_all(workspace: Workspace) -> None:
    workspace.select(Selection(frozenset(workspace.draft.sheet.nodes), frozenset(workspace.draft.sheet.notes)))


def copy(workspace: Workspace) -> None:
    clip = clips.copy(workspace.graph, workspace.draft.scope, workspace.selection)
    QApplication.clipboard().setText(text := to_text(clip))
    workspace.copied = {text: clip}


def cut(workspace: Workspace) -> None:
    copy(workspace)
    delete(workspace, "Cut")


def paste(canvas: Canvas) -> None:
    graph, selection = pasted(canvas)
    canvas.workspace.apply("Paste", canvas.workspace.draft.with_graph(graph), selection)


def pasted(canvas: Canvas) -> tuple[Graph, Selection]:
    workspace, at = canvas.workspace, canvas.to_scene(canvas.pointer)
    try:
        text = QApplication.clipboard().text()
        clip = arranging.with_places(workspace.copied.get(text) or from_text(text))
    except ShadergraphError as error:
        raise ShadergraphError(f"The clipboard holds no nodes. {error}") from error
    return clips.paste(workspace.graph, workspace.draft.scope, clip, (at.x(), at.y()))


def duplicated(workspace: Workspace) -> tuple[Graph, Selection]:
    return clips.duplicate(workspace.graph, workspace.draft.scope, workspace.selection, _BESIDE)


def duplicate(canvas: Canvas, grabs: bool) -> None:
    """When it grabs, the copies follow the pointer until the next click."""
    workspace = canvas.workspace
    graph, selection = duplicated(workspace)
    workspace.try_out(workspace.draft.with_graph(graph), selection)
    if grabs and canvas.hover is not None:
        canvas.setFocus()
        canvas.gesture = gestures.Move(canvas, canvas.pointer, "Duplicate")
    else:
        workspace.commit("Duplicate")


def duplicate_in_picture(canvas: Canvas) -> None:
    workspace = canvas.workspace
    if shapes := duplicating.selected_shapes(workspace.draft, workspace.selection):
        workspace.apply("Duplicate", *duplicating.duplicate_shapes(workspace.draft, shapes))
        workspace.revealed.emit()
    else:
        duplicate(canvas, grabs=False)


def rename(canvas: Canvas) -> None:
    if id := canvas.workspace.only_node:
        naming.rename_node(canvas, id)
    elif notes := canvas.workspace.selection.notes:
        naming.write_note(canvas, min(notes))


def reroute(canvas: Canvas) -> None:
    if wire := canvas.workspace.wire:
        adding.reroute(canvas, wire, canvas.sheet.wires[wire].path().pointAtPercent(0.5))


def add_note(canvas: Canvas, is_frame: bool) -> None:
    """A frame goes round the selected nodes, if there are any."""
    workspace, at = canvas.workspace, canvas.to_scene(canvas.pointer)
    sheet, nodes = workspace.draft.sheet, workspace.selection.nodes
    note = Note("Frame", (at.x(), at.y(), 420, 280), True) if is_frame else Note("Note", (at.x(), at.y(), 220, 90))
    if is_frame and nodes:
        note = arranging.frame_around(workspace.graph, sheet, nodes)
    id = edits.fresh_name(note.text.lower(), sheet.notes)
    workspace.apply(f"Add {note.text}", edits.set_note(sheet, id, note), Selection(notes=frozenset([id])))
    naming.write_note(canvas, id)


def align(workspace: Workspace, way: Literal["column", "row"]) -> None:
    workspace.apply("Align", arranging.align(workspace.graph, workspace.draft.sheet, workspace.selection.nodes, way))


def lay_out(canvas: Canvas) -> None:
    """The selection, or the whole sheet when less than two nodes are selected."""
    workspace = canvas.workspace
    sheet, chosen = workspace.draft.sheet, workspace.selection.nodes
    flawed = arranging.flawed_nodes(workspace.graph, workspace.problems)[workspace.draft.scope]
    ids = chosen if len(chosen) > 1 else sheet.nodes
    workspace.apply("Lay Out", arranging.lay_out(workspace.graph, sheet, ids, flawed))
    if len(chosen) < 2:
        canvas.fit_all()


def group(workspace: Workspace) -> None:
    graph, id = grouped(workspace)
    workspace.apply("Group", workspace.draft.with_graph(graph), Selection.of(id))


def grouped(workspace: Workspace) -> tuple[Graph, str]:
    draft = workspace.draft
    graph, id = groups.group(draft.graph, draft.scope, workspace.selection)
    if between := wiring.loop_through(graph.sheet(draft.scope), id):
        raise ShadergraphError(f"Select {between[0]} too: wires run out to it and back in.")
    return graph, id


def selected_group(workspace: Workspace) -> str | None:
    """The id of the one selected node, if that is a use of a group."""
    id = workspace.only_node
    return id if id and workspace.draft.sheet.nodes[id].type in workspace.graph.groups else None


def ungroup(workspace: Workspace) -> None:
    if id := selected_group(workspace):
        graph, selection = groups.ungroup(workspace.graph, workspace.draft.scope, id)
        workspace.apply("Ungroup", workspace.draft.with_graph(graph), selection)


def enter_or_leave_group(workspace: Workspace) -> None:
    if id := selected_group(workspace):
        workspace.enter(workspace.draft.address(id))
    else:
        workspace.leave_to(workspace.draft.path[:-1])
