"""The state that all of the editor's parts share: the graph, its history, the selection and what is viewed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from shadergraph.authoring import arranging, wiring
from shadergraph.authoring.draft import Draft
from shadergraph.compiler.views import View
from shadergraph.document import edits
from shadergraph.document.assets import rehomed
from shadergraph.document.clips import Selection
from shadergraph.document.graph import Graph, Setting, Sheet, Wire
from shadergraph.document.history import History
from shadergraph.notation.literals import Literal
from shadergraph.problems import Address, Problem, ShadergraphError
from shadergraph.targets.names import USUAL_TARGET


class _Moment(NamedTuple):
    graph: Graph
    path: Address
    selection: Selection


def opening(graph: Graph) -> Draft:
    draft = Draft.of(graph)
    return draft.with_graph(arranging.with_places(graph, draft.analysis.problems))


class Workspace(QObject):
    changed = Signal()
    """The draft, the selection, the view or the problems changed. Each listener works out what that means for it."""
    moved = Signal()
    """In place of `changed`, for a further step of a drag that changes only where nodes and notes lie."""
    typed = Signal()
    """The text that is being typed changed, or its box closed."""
    opened = Signal()
    """Another graph took this one's place."""
    interrupted = Signal()
    """Any gesture that is under way must be dropped."""
    refused = Signal(str)
    reported = Signal(str)
    revealed = Signal()
    """The selection should be brought into sight."""
    code_wanted = Signal(str)
    """The Code node with this id should be opened for editing."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.target = USUAL_TARGET
        """The export target whose code and names are shown."""
        self.copied: dict[str, Graph] = {}
        """The last clip by its text, which pasting it here then need not read."""
        self.open(opening(Graph()))

    def open(self, draft: Draft) -> None:
        self.draft = draft
        self.selection, self.view = Selection(), View()
        self.wire: Wire | None = None
        """A wire that was clicked. It is selected alone, until anything changes."""
        self.history = History(self._moment())
        self._typing: Callable[[], Draft] | None = None
        self._drawing_problems: tuple[Problem, ...] = ()
        self._saved: Graph | None = self.draft.graph
        self._file_differs = False
        self.opened.emit()
        self.changed.emit()

    @property
    def graph(self) -> Graph:
        return self.draft.graph

    @property
    def has_edits(self) -> bool:
        return self.graph != self._saved

    @property
    def is_modified(self) -> bool:
        """Whether closing it would lose anything."""
        return self._file_differs or self.has_edits

    @property
    def is_trying_out(self) -> bool:
        return self.graph is not self.history.present.graph

    @property
    def is_typing(self) -> bool:
        return self._typing is not None

    @property
    def graph_as_typed(self) -> Graph:
        """The graph with the text that is being typed, if that would be accepted."""
        with suppress(ShadergraphError):
            return self._typing().graph if self._typing else self.graph
        return self.graph

    def note_typing(self, edit: Callable[[str], Draft], text: str | None) -> None:
        """Tell autosave of a text box's text and the edit that it will make. None is for when the typing ends."""
        self._typing = None if text is None else lambda: edit(text)
        self.typed.emit()

    def follow_files(self) -> None:
        if self.draft.analysis.is_stale:
            self._show(self.draft.with_graph(self.graph), self.selection)

    def move_to(self, folder: Path) -> None:
        """From now on its images and meshes are named from that folder, in every undo step too."""
        if folder != self.graph.folder:
            is_trying_out = self.is_trying_out
            self.history.rewrite(lambda moment: moment._replace(graph=rehomed(moment.graph, folder)))
            graph = rehomed(self.graph, folder) if is_trying_out else self.history.present.graph
            self._show(self.draft.with_graph(graph), self.selection)

    def mark_saved(self) -> None:
        self._saved, self._file_differs = self.graph, False
        self.changed.emit()

    def mark_unsaved(self) -> None:
        self._saved = None
        self.changed.emit()

    def set_file_differs(self, differs: bool) -> None:
        """Whether another program has changed or removed what was saved."""
        if differs != self._file_differs:
            self._file_differs = differs
            self.changed.emit()

    def reload(self, graph: Graph) -> None:
        self.interrupt()
        self.apply("Reload", opening(graph).at(self.draft.path))
        self.mark_saved()

    @property
    def problems(self) -> list[Problem]:
        found = self.draft.analysis.problems
        known = {(problem.node, problem.cause) for problem in found}
        return found + [problem for problem in self._drawing_problems if (problem.node, problem.cause) not in known]

    def set_drawing_problems(self, problems: tuple[Problem, ...]) -> None:
        if problems != self._drawing_problems:
            self._drawing_problems = problems
            self.changed.emit()

    @property
    def only_node(self) -> str | None:
        return next(iter(self.selection.nodes)) if len(self.selection.nodes) == 1 else None

    def select(self, selection: Selection) -> None:
        if selection != self.selection or self.wire:
            self._show(self.draft, selection)

    def select_wire(self, wire: Wire) -> None:
        self.selection, self.wire = Selection(), wire
        self.changed.emit()

    def enter(self, path: Address, selection: Selection | None = None) -> None:
        self._show(self.draft.at(path), selection or Selection())

    def leave_to(self, path: Address) -> None:
        """Go back out to a sheet on the way here, with the group that was entered from it selected."""
        self.enter(path, Selection.of(*self.draft.path[len(path) :][:1]))

    def reveal(self, address: Address) -> None:
        self.enter(address[:-1], Selection.of(*address[-1:]))
        self.revealed.emit()

    def look_at(self, view: View) -> None:
        self.view = view
        self.changed.emit()

    def choose_target(self, target: str) -> None:
        if target != self.target:
            self.target = target
            self.changed.emit()

    def toggle_viewing(self, id: str) -> None:
        address = self.draft.address(id)
        is_shown = address in (self.view.node, self.draft.analysis.output)
        self.look_at(replace(self.view, node=None if is_shown else address))

    def try_out(self, edited: Draft | Sheet, selection: Selection | None = None) -> None:
        """Show an edit that a gesture has not finished. `commit` makes one undo step of it, and `cancel` drops it."""
        if not self.is_trying_out:
            self.history.present = self._moment()
        self._show(edited if isinstance(edited, Draft) else self.draft.with_sheet(edited), selection or self.selection)

    def try_moving(self, sheet: Sheet) -> None:
        """As `try_out`, for a sheet with the same nodes and notes in other places."""
        if not self.is_trying_out:
            self.try_out(sheet)
            return
        self.draft = replace(self.draft, graph=self.graph.with_sheet(self.draft.scope, sheet))
        self.moved.emit()

    def commit(self, label: str) -> None:
        if self.graph != self.history.present.graph:
            self.history.record(label, self._moment())
            self.changed.emit()
        elif self.is_trying_out:  # The gesture ended where it began.
            self.amend()

    def amend(self) -> None:
        """Make what is being tried out part of the last undo step."""
        self.history.present = self._moment()
        self.changed.emit()

    def cancel(self) -> None:
        if self.is_trying_out:
            self._return_to_present()

    def interrupt(self) -> None:
        self.interrupted.emit()
        self.cancel()

    def apply(self, label: str, edited: Draft | Sheet, selection: Selection | None = None) -> None:
        self.try_out(edited, selection)
        self.commit(label)

    def set_value(self, setting: Setting, value: Literal | None) -> None:
        with self.refusals():
            self.try_out(wiring.set_value(self.draft, setting, value))
        self.commit(f"Set {setting.port}")

    def renamed(self, id: str, name: str) -> Draft:
        names = {id: name.strip()}
        return self.draft.with_sheet(edits.rename(self.draft.sheet, names), renamed=names)

    def rename(self, id: str, name: str) -> None:
        with self.refusals():
            names, draft = {id: name.strip()}, self.renamed(id, name)
            old, viewed = self.draft.address(id), self.view.node or ()
            if viewed[: len(old)] == old:
                self.view = replace(self.view, node=(*old[:-1], names[id], *viewed[len(old) :]))
            self.apply("Rename", draft, Selection.of(*(names.get(each, each) for each in self.selection.nodes)))

    def undo(self) -> None:
        self.history.undo()
        self._return_to_present()

    def redo(self) -> None:
        self.history.redo()
        self._return_to_present()

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """An edit that is refused inside this leaves the graph as it is, and the reason is shown."""
        try:
            yield
        except ShadergraphError as error:
            self.refused.emit(str(error))

    def _moment(self) -> _Moment:
        return _Moment(self.graph, self.draft.path, self.selection)

    def _return_to_present(self) -> None:
        graph, path, selection = self.history.present
        self._show(self.draft.with_graph(graph).at(path), selection)

    def _show(self, draft: Draft, selection: Selection) -> None:
        sheet = draft.sheet
        if draft.analysis is not self.draft.analysis:
            self._drawing_problems = ()
        self.draft, self.wire = draft, None
        self.selection = Selection(selection.nodes.intersection(sheet.nodes), selection.notes.intersection(sheet.notes))
        if self.view.node not in draft.analysis.steps:
            self.view = replace(self.view, node=None)
        self.changed.emit()
