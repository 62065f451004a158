"""Keeps the canvas's items in step with the workspace, touching only those that an edit changed."""

from collections import defaultdict
from collections.abc import Container, Iterable

from PySide6.QtCore import QObject, QRectF
from PySide6.QtWidgets import QGraphicsScene

from shadergraph.authoring.draft import Draft
from shadergraph.authoring.faces import changed_faces, face
from shadergraph.document.graph import Wire
from shadergraph.editor.canvas.node_item import NodeItem
from shadergraph.editor.canvas.note_item import NoteItem
from shadergraph.editor.canvas.wire_item import WireItem
from shadergraph.editor.workspace import Workspace

_REACH = 5_000_000


class Scene(QGraphicsScene):
    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(-_REACH, -_REACH, 2 * _REACH, 2 * _REACH, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._workspace = workspace
        self.nodes: dict[str, NodeItem] = {}
        self.wires: dict[Wire, WireItem] = {}
        self.notes: dict[str, NoteItem] = {}
        self._touching: dict[str, list[tuple[WireItem, int]]] = {}
        self._draft: Draft | None = None
        self._problems: dict[str, str] = {}
        self._noted: tuple[object, object] = None, None
        self._lit: Wire | None = None
        self._marked: set[str] = set()

    def bounds(self, nodes: Iterable[str], notes: Iterable[str]) -> QRectF:
        whole = QRectF()
        for box in (*(self.nodes[id].box for id in nodes), *(self.notes[id].box for id in notes)):
            whole |= box
        return whole

    def follow(self) -> None:
        old, draft = self._draft, self._workspace.draft
        self._draft, sheet = draft, draft.sheet
        problems, old_problems = self._problems_here(), self._problems
        self._problems = problems
        if old is None or old.analysis is not draft.analysis or old.path != draft.path or problems != old_problems:
            restyled = {id for id, _ in problems.items() ^ old_problems.items()} | changed_faces(old, draft)
            self._show_nodes(draft, [id for id in sheet.nodes if id in restyled])
            self._show_wires(draft, restyled)
            was = old.sheet.layout if old else {}
            self._place(draft, [id for id in sheet.nodes if id in restyled or sheet.layout[id] != was.get(id)])
        elif old.graph is not draft.graph:
            before = old.sheet
            if old.graph.groups is not draft.graph.groups:  # A group's defaults show on each of its uses.
                self._show_nodes(draft, [id for id, node in sheet.nodes.items() if node.type in draft.graph.groups])
            if before.nodes is not sheet.nodes:
                self._show_nodes(draft, [id for id, node in sheet.nodes.items() if node is not before.nodes[id]])
            if before.layout is not sheet.layout:
                self._place(draft, [id for id in sheet.nodes if sheet.layout[id] != before.layout[id]])
        self._show_notes()
        self._mark()

    def _problems_here(self) -> dict[str, str]:
        """A problem inside a group shows on the group's node."""
        path, found = self._workspace.draft.path, {}
        for problem in reversed(self._workspace.problems):
            if problem.node[: len(path)] == path and (below := problem.node[len(path) :]):
                found[below[0]] = problem.cause if len(below) == 1 else f"Inside, {below[-1]}: {problem.cause}"
        return found

    def _show_nodes(self, draft: Draft, ids: Iterable[str]) -> None:
        for id in self.nodes.keys() - draft.sheet.nodes.keys():
            self.removeItem(self.nodes.pop(id))
        for id in ids:
            shown = face(draft, id, self._problems.get(id, ""))
            if id not in self.nodes:
                self.nodes[id] = NodeItem(shown)
                self.addItem(self.nodes[id])
            elif self.nodes[id].face != shown:
                self.nodes[id].show_face(shown)

    def _show_wires(self, draft: Draft, restyled: Container[str]) -> None:
        old, self.wires, self._touching = self.wires, {}, defaultdict(list)
        for id, item in self.nodes.items():
            for index, row in enumerate(item.face.rows):
                if row.source and row.source.node in self.nodes:
                    wire = Wire(row.source, id, row.port, row.place)
                    kind = draft.kind(row.source) if id in restyled or wire not in old else old[wire].kind
                    if wire in old and old[wire].kind is kind:
                        self.wires[wire] = old.pop(wire)
                    else:
                        self.wires[wire] = WireItem(wire, kind)
                        self.addItem(self.wires[wire])
                    for end in (id, row.source.node):
                        self._touching[end].append((self.wires[wire], index))
        for unused in old.values():
            self.removeItem(unused)

    def _place(self, draft: Draft, ids: Iterable[str]) -> None:
        layout, moved = draft.sheet.layout, dict[WireItem, int]()
        for id in ids:
            self.nodes[id].setPos(*layout[id])
            moved.update(self._touching[id])
        for item, index in moved.items():
            assert item.wire is not None
            source, reader = item.wire.source, item.wire.node
            (x, y), (dx, dy) = layout[source.node], self.nodes[source.node].face.output_at(source.output)
            (u, v), (du, dv) = layout[reader], self.nodes[reader].face.input_at(index)
            item.run((x + dx, y + dy), (u + du, v + dv))

    def _show_notes(self) -> None:
        notes, chosen = self._workspace.draft.sheet.notes, self._workspace.selection.notes
        if notes is self._noted[0] and chosen == self._noted[1]:
            return
        self._noted = notes, chosen
        for id in self.notes.keys() - notes.keys():
            self.removeItem(self.notes.pop(id))
        for id, note in notes.items():
            if id not in self.notes:
                self.notes[id] = NoteItem(id, note, id in chosen)
                self.addItem(self.notes[id])
            elif (self.notes[id].note, self.notes[id].is_chosen) != (note, id in chosen):
                self.notes[id].show_note(note, id in chosen)

    def _mark(self) -> None:
        if self._lit != self._workspace.wire:
            for wire in {self._lit, self._workspace.wire}:
                if wire in self.wires:
                    self.wires[wire].light(wire == self._workspace.wire)
            self._lit = self._workspace.wire
        chosen, viewed = self._workspace.selection.nodes, self._workspace.view.node or ()
        viewed_here = viewed[-1:] if viewed[:-1] == self._workspace.draft.path else ()
        marked, self._marked = self._marked, {*chosen, *viewed_here}
        for id in (marked | self._marked) & self.nodes.keys():
            item, marks = self.nodes[id], (id in chosen, id in viewed_here)
            if (item.is_chosen, item.is_viewed) != marks:
                item.mark(*marks)
