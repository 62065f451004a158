"""The selected node's name, help and values.

Its controls look the node up when they are used, so they outlive a rename that a click on one of them sets off.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QToolButton, QWidget

from shadergraph.authoring import arranging, bridging, faces, mending, wiring
from shadergraph.authoring.draft import Draft
from shadergraph.authoring.faces import Face
from shadergraph.authoring.rows import Role, Row, port_help
from shadergraph.compiler.meshes import omissions
from shadergraph.document import edits, groups, parameters
from shadergraph.document.clips import Selection
from shadergraph.document.graph import GROUP_INPUT, PARAMETER, Node, Setting, Wire
from shadergraph.editor.controls.fields import value_fields
from shadergraph.editor.controls.plain import TextBox, button, label, row, tip
from shadergraph.editor.panels.form import Form, editing_box
from shadergraph.editor.panels.ranges import range_row
from shadergraph.library.definition import Definition, Kind, Port, kind_of
from shadergraph.notation.literals import Color, Literal
from shadergraph.problems import ShadergraphError

_HOW_TO_START = (
    "Drag a shape from the palette onto the picture.\n"
    "Click a shape in the picture to move and size it.\n"
    "Press Space on the canvas to add any node."
)
_MOST_ROWS = 24
_FRESH_VALUES: dict[str, Literal] = {
    "Number": 0.5,
    "2D Vector": (0.0, 0.0),
    "3D Vector": (0.0, 0.0, 0.0),
    "Colour": Color(255, 102, 51),
}


class Inspector(Form):
    @property
    def _id(self) -> str:
        return self.workspace.only_node or ""

    @property
    def _about(self) -> str:
        """The sheet's first note, which may be too small to read on the canvas."""
        return next((note.text for note in self.workspace.draft.sheet.notes.values() if not note.is_frame), "")

    def outline(self) -> object:
        if not self._id:
            return len(self.workspace.selection.nodes), self._about
        draft = self.workspace.draft
        rows = [
            (each.port, each.source, each.value is None or kind_of(each.value))
            for each in faces.face(draft, self._id, with_minor=True).rows
        ]
        return draft.scope, draft.definition(self._id), rows, self._problems(), self._omissions()

    def parts(self) -> list[QWidget | QLayout]:
        workspace = self.workspace
        if not self._id:
            count = len(workspace.selection.nodes)
            if count:
                return [label(f"{count} nodes", "heading"), label("Ctrl+G makes them a group.", "dim", wraps=True)]
            about = label(self._about, wraps=True) if self._about else label("Nothing selected", "heading")
            return [about, label(_HOW_TO_START, "dim", wraps=True)]
        face, definition = faces.face(workspace.draft, self._id, with_minor=True), workspace.draft.definition(self._id)
        typed = partial(workspace.note_typing, lambda text: workspace.renamed(self._id, text))
        name = TextBox("Name", lambda: self._id, lambda text: workspace.rename(self._id, text), typed)
        name.setObjectName("name")
        parts: list[QWidget | QLayout] = [row(name, label(definition.title if definition else face.type, "dim"))]
        parts += [label(cause, "problem", wraps=True) for cause in self._problems()]
        parts += [label(cause, "dim", wraps=True) for cause in self._omissions()]
        if self._problems() and mending.mended(workspace.draft, self._id) != workspace.draft.sheet:
            parts.append(button("check", "Remove what means nothing", self._mend, shows_help=True))
        for way in bridging.for_problem(workspace.draft, self._id) if self._problems() else ():
            parts.append(button("add", way, partial(self._bridge, way), shows_help=True))
        if definition:
            parts += [label(definition.summary, "dim", wraps=True), self._ports(face, definition)]
        if face.type in (PARAMETER, GROUP_INPUT) and isinstance(face.rows[0].value, float | tuple):
            parts.append(range_row(workspace, partial(self._setting, "value")))
        if face.type in workspace.graph.groups:
            group = editing_box(workspace, "Group name", self._type, "Rename Group", self._group_renamed)
            parts.append(row(label("Group name", "dim"), group, spacing=10))
        return parts

    def _setting(self, port: str) -> Setting:
        return self.workspace.draft.setting(self._id, port)

    def _type(self) -> str:
        return self.workspace.draft.sheet.nodes[self._id].type

    def _omissions(self) -> list[str]:
        address = self.workspace.draft.address(self._id)
        return [each.cause for each in omissions(self.workspace.draft.analysis) if each.node == address]

    def _problems(self) -> list[str]:
        address = self.workspace.draft.address(self._id)
        return [problem.cause for problem in self.workspace.problems if problem.node == address]

    def _ports(self, face: Face, definition: Definition) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(3)
        grid.setColumnMinimumWidth(0, 78)
        grid.setColumnStretch(1, 1)
        shown = [each for each in face.rows if each.source or not each.many or not each.place]
        # A long list of wires or items would push the other values out of sight.
        shown.sort(key=lambda each: each.many or each.kind is Kind.LIST)
        last: list[QWidget] = []
        for each in shown[:_MOST_ROWS]:
            port, line = definition.inputs.get(each.port, Port(Kind.ANY)), grid.rowCount()
            beside, under = (
                ([], [])
                if each.source or each.many
                else value_fields(self.workspace, partial(self._setting, each.port))
            )
            name = label("" if each.place else each.port)
            for part in (name, *beside):
                part.setToolTip(tip(port_help(port)))
            grid.addWidget(name, line, 0)
            grid.addLayout(self._wire(each) if each.source else self._value(each, port, beside), line, 1)
            if each.plot:  # The plot says most of what its items do.
                last += [label(f"Each of the {each.port}", "dim"), under.pop()]
            for field in under:
                grid.addWidget(field, grid.rowCount(), 0, 1, 2)
        for part in last:
            grid.addWidget(part, grid.rowCount(), 0, 1, 2)
        if len(shown) > _MOST_ROWS:
            grid.addWidget(label(f"{len(shown) - _MOST_ROWS} more are on the node.", "dim"), grid.rowCount(), 1)
        return grid

    def _wire(self, wired: Row) -> QLayout:
        parts: list[QWidget | None] = [label(f"from {wired.source}", "dim"), None]
        if wired.place:
            parts.append(button("up", "Move it earlier", partial(self._unplug, wired, goes_earlier=True)))
        return row(*parts, button("close", "Pull this wire", partial(self._unplug, wired)), spacing=3)

    def _value(self, shown: Row, port: Port, fields: Sequence[QWidget]) -> QLayout:
        name, parts = shown.port, list[QWidget | None](fields) or [None]
        if not shown.roles:
            parts = [label("Not wired" if port.takes_wire else "None", "dim"), None]
        elif shown.reads and shown.value is not None:
            parts.append(button("close", f"Go back to {shown.reads}", partial(self._set, name, None)))
        if port.takes_wire and shown.value is not None:
            parts.append(button("parameter", "Make it a parameter", partial(self._expose, name, PARAMETER)))
            if self.workspace.draft.scope is not None:
                parts.append(button("group_input", "Make it a group input", partial(self._expose, name, GROUP_INPUT)))
        if not port.kind.is_shape and Role.CODE not in shown.roles:
            more = button("more", "Reset it, or change its type")
            menu = QMenu(more)
            others = _FRESH_VALUES if port.kind in (Kind.NUMBER, Kind.WEIGHT, Kind.ANY) else {}
            for title, value in {"Reset": None, **others}.items():
                action = menu.addAction(title, partial(self._set, name, value))
                menu.aboutToShow.connect(partial(self._hide_if_refused, action, name, value))
            more.setMenu(menu)
            more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            parts.append(more)
        return row(*parts, spacing=3)

    def _hide_if_refused(self, action: QAction, port: str, value: Literal | None) -> None:
        action.setVisible(False)
        with suppress(ShadergraphError):
            wiring.set_value(self.workspace.draft, self._setting(port), value)
            action.setVisible(True)

    def _set(self, port: str, value: Literal | None) -> None:
        self.workspace.set_value(self._setting(port), value)

    def _mend(self) -> None:
        self.workspace.apply("Mend", mending.mended(self.workspace.draft, self._id))

    def _bridge(self, way: str) -> None:
        if mended := bridging.for_problem(self.workspace.draft, self._id).get(way):
            self.workspace.apply(way, mended)

    def _group_renamed(self, name: str) -> Draft:
        return self.workspace.draft.with_graph(groups.rename_group(self.workspace.graph, self._type(), name))

    def _unplug(self, wired: Row, goes_earlier: bool = False) -> None:
        assert wired.source is not None
        wire = Wire(wired.source, self._id, wired.port, wired.place)
        sheet = edits.disconnect(self.workspace.draft.sheet, wire)
        if goes_earlier:
            sheet = edits.connect(sheet, wire._replace(place=wire.place - 1), many=True)
        self.workspace.apply("Reorder" if goes_earlier else "Disconnect", sheet)

    def _expose(self, port: str, type: str) -> None:
        draft = self.workspace.draft
        x, y = draft.sheet.layout[self._id]
        size = faces.node_size(draft.graph, Node(type))
        at = arranging.free_place(draft.graph, draft.sheet, (x - arranging.COLUMN, y), size)
        graph, made = parameters.expose(draft.graph, self._setting(port), at, type)
        self.workspace.apply("Expose", draft.with_graph(graph), Selection.of(made))
        self.workspace.revealed.emit()
