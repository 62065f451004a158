"""Opens, saves and exports, and asks before unsaved work would be lost."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QBoxLayout, QDialog, QWidget

from shadergraph.document.assets import rehomed
from shadergraph.document.graph import OUTPUT, Graph, Node, Sheet
from shadergraph.document.reading import load
from shadergraph.document.writing import save
from shadergraph.editor.asking import Button, ask_for_file, tell
from shadergraph.editor.banners import Banner
from shadergraph.editor.controls.plain import finish_typing
from shadergraph.editor.keeping.autosave import Autosave
from shadergraph.editor.keeping.faults import carrying_on, explained
from shadergraph.editor.keeping.file_watch import FileWatch
from shadergraph.editor.keeping.recovery import Recovery
from shadergraph.editor.keeping.stashes import Orphan
from shadergraph.editor.keeping.versions import version_of
from shadergraph.editor.preview.panel import Preview
from shadergraph.editor.shaders.on_save import ExportOnSave
from shadergraph.editor.workspace import Workspace, opening
from shadergraph.targets.names import target_names

_GRAPHS = "Graphs (*.yaml *.yml)"
_MOST_RECENT = 12


class Filing:
    def __init__(self, window: QWidget, workspace: Workspace, settings: QSettings, banners: QBoxLayout) -> None:
        self._window, self._workspace, self._settings = window, workspace, settings
        self.file: Path | None = None
        """Where Save writes. A new graph or an example has no such place yet."""
        self.name = ""
        self._on_save = ExportOnSave(window, workspace, settings)
        self.watch = FileWatch(Banner(banners), workspace)
        self.autosave = Autosave(Banner(banners, "warning"), workspace, self)
        self.recovery = Recovery(Banner(banners), self._restore)

    @property
    def recent(self) -> list[Path]:
        names = self._settings.value("recent", [], list)
        return [Path(name) for name in names if Path(name).is_file()] if isinstance(names, list) else []

    def show(self, graph: Graph, is_example: bool = False) -> None:
        draft = opening(graph)  # If this fails, Save must not write the old graph to the new file.
        self.file = None if is_example or graph.file is None else graph.file.absolute()
        self.name = graph.file.name if graph.file else "untitled.yaml"
        self._remember()
        self.watch.follow(self.file, version_of(graph))
        self._workspace.open(draft)
        wanted = [*(each.target for each in graph.exports.values()), self._settings.value("shader/target")]
        self._workspace.choose_target(next((each for each in wanted if each in target_names()), self._workspace.target))

    def new(self) -> None:
        if self.may_discard():
            self.show(Graph(Sheet({"out": Node(OUTPUT)})))

    def open(self, path: Path | None = None, is_example: bool = False) -> None:
        if path := path or ask_for_file(self._window, "Open a Graph", _GRAPHS, self._folder):
            with self._reporting("The graph was not opened."):
                graph = load(path)  # A bad file is refused before any question about unsaved work.
                if not self._workspace.is_modified:
                    self.show(graph, is_example)
                elif self.may_discard():
                    self.show(load(path), is_example)  # The answer may have been to save over that very file.

    def save(self) -> bool:
        return self.watch.may_overwrite() and self._save_to(self.file) if self.file else self.save_as()

    def save_as(self) -> bool:
        path = ask_for_file(self._window, "Save the Graph", _GRAPHS, self._folder, f"{Path(self.name).stem}.yaml")
        return path is not None and self._save_to(path)

    def export_shader(self) -> None:
        from shadergraph.editor.shaders.dialog import ShaderDialog

        file = self.file or self._folder / self.name
        ShaderDialog(self._window, self._workspace, self._settings, file, is_saved=self.file is not None).open()

    def export_picture(self, preview: Preview) -> None:
        from shadergraph.editor.pictures.dialog import PictureDialog

        self._open_export(PictureDialog, preview)

    def export_mesh(self, preview: Preview) -> None:
        from shadergraph.editor.mesh_dialog import MeshDialog

        self._open_export(MeshDialog, preview)

    def _open_export(self, kind: Callable[..., QDialog], preview: Preview) -> None:
        clock, file = preview.clock, self.file or self._folder / self.name
        dialog = kind(self._window, self._workspace, self._settings, file, preview.surface.frame)
        if clock.is_playing:  # The export gets the whole GPU.
            clock.set_playing(False)
            dialog.finished.connect(lambda: clock.set_playing(True))
        dialog.open()

    def may_discard(self) -> bool:
        if not self._workspace.is_modified:
            return True
        buttons = Button.Save | Button.Discard | Button.Cancel
        answer = tell(self._window, f"Save the changes to {self.name}?", "If you do not, they are lost.", buttons)
        return self.save() if answer == Button.Save else answer == Button.Discard

    def _save_to(self, path: Path) -> bool:
        with self._reporting("The graph was not saved."):
            graph = rehomed(self._workspace.graph, path.absolute().parent)
            save(graph, path)
            self.file, self.name = path, path.name
            self._remember()
            self.watch.follow(path, version_of(graph))
            with carrying_on():
                self._workspace.move_to(path.absolute().parent)
            self._workspace.mark_saved()
            self._workspace.reported.emit(f"Saved {path}")
            self._on_save.follow(path, self._workspace.graph)
            return True
        return False

    def _restore(self, orphan: Orphan) -> bool:
        finish_typing()
        with self._reporting(f"The work was not restored. It is still in {orphan.stash.file}"):
            graph = orphan.work.graph()
            if self.may_discard():
                self.show(graph, is_example=orphan.work.file is None)
                self.watch.follow(self.file, lambda: orphan.work.version)
                self._workspace.mark_unsaved()
                self.autosave.take_over(orphan.stash)
                return True
        return False

    def _remember(self) -> None:
        if self.file:
            files = list(dict.fromkeys([self.file, *self.recent]))
            self._settings.setValue("recent", [str(file) for file in files[:_MOST_RECENT]])

    @property
    def _folder(self) -> Path:
        return next((file.parent for file in self.recent), Path.home())

    @contextmanager
    def _reporting(self, outcome: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            tell(self._window, outcome, "\n".join(map(str, explained(error).problems[:8])), Button.Ok)
