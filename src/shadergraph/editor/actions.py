"""The one table of actions. The menus, the toolbar, the command palette and the shortcut sheet all come from it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from shadergraph.authoring.coding import has_code
from shadergraph.editor import commands
from shadergraph.editor.canvas import adding
from shadergraph.library.definition import Kind
from shadergraph.problems import ShadergraphError

if TYPE_CHECKING:
    from shadergraph.editor.window import Window

Test = Callable[["Window"], object]


@dataclass(frozen=True)
class Action:
    title: str
    keys: str
    """Shortcuts, with a space between them."""
    run: Callable[["Window"], object]
    enabled: Test = lambda _: True
    icon: str = ""
    checked: Test | None = None
    would_work: Test = lambda _: True
    """A costlier test, made as a menu opens. Keys and Find a Command skip it, and so give the reason."""


def _any(w: "Window") -> bool:
    return any(w.workspace.selection)


def _one(w: "Window") -> bool:
    return sum(map(len, w.workspace.selection)) == 1


def _nodes(least: int) -> Test:
    return lambda w: len(w.workspace.selection.nodes) >= least


def _group(w: "Window") -> str | None:
    return commands.selected_group(w.workspace)


def _code(w: "Window") -> str | None:
    id = w.workspace.only_node
    return id if id and has_code(w.workspace.draft, id) else None


def _succeeds(attempt: Callable[["Window"], object]) -> Test:
    def test(w: "Window") -> bool:
        with suppress(ShadergraphError):
            attempt(w)
            return True
        return False

    return test


_can_duplicate = _succeeds(lambda w: commands.duplicated(w.workspace))
_can_paste = _succeeds(lambda w: commands.pasted(w.canvas))
_can_group = _succeeds(lambda w: commands.grouped(w.workspace))


def _add_node(w: "Window") -> None:
    adding.find_node(w.canvas, w.canvas.to_scene(w.canvas.pointer))


def _duplicate(w: "Window", grabs: bool) -> None:
    if w.preview.surface.hasFocus() and not (grabs and w.canvas.hover is not None):
        commands.duplicate_in_picture(w.canvas)
    else:
        commands.duplicate(w.canvas, grabs)


def _view_node(w: "Window") -> None:
    if id := w.workspace.only_node:
        w.workspace.toggle_viewing(id)
    else:
        w.workspace.look_at(replace(w.workspace.view, node=None))


def _toggle_distance(w: "Window") -> None:
    w.workspace.look_at(replace(w.workspace.view, distance=not w.workspace.view.distance))


def _toggle_playing(w: "Window") -> None:
    w.preview.clock.set_playing(not w.preview.clock.is_playing)


def _in_3d(w: "Window") -> bool:
    return w.preview.navigator.scene is not None


def _has_solid(w: "Window") -> bool:
    return Kind.SOLID in w.workspace.draft.analysis.kinds.values() or _in_3d(w)


def _fit(w: "Window") -> None:
    if w.preview.surface.underMouse() and _in_3d(w):
        w.preview.navigator.frame_selection()
    else:
        w.canvas.fit_selection()


# None is a separator.
MENUS: dict[str, list[Action | None]] = {
    "File": [
        Action("Start Page", "Ctrl+Shift+H", lambda w: w.toggle_start_page(), icon="home"),
        Action("New", "Ctrl+N", lambda w: w.filing.new(), icon="new"),
        Action("Open…", "Ctrl+O", lambda w: w.filing.open(), icon="open"),
        None,
        Action("Save", "Ctrl+S", lambda w: w.filing.save(), icon="save"),
        Action("Save As…", "Ctrl+Shift+S", lambda w: w.filing.save_as()),
        None,
        Action("Export Shader…", "Ctrl+E", lambda w: w.filing.export_shader(), icon="export"),
        Action("Export Picture or Video…", "Ctrl+Shift+E", lambda w: w.filing.export_picture(w.preview)),
        Action("Export Mesh…", "", lambda w: w.filing.export_mesh(w.preview), would_work=_has_solid),
        None,
        Action("Quit", "Ctrl+Q", lambda w: w.close()),
    ],
    "Edit": [
        Action("Undo", "Ctrl+Z", lambda w: w.workspace.undo(), lambda w: w.workspace.history.undo_label, "undo"),
        Action(
            "Redo",
            "Ctrl+Shift+Z Ctrl+Y",
            lambda w: w.workspace.redo(),
            lambda w: w.workspace.history.redo_label,
            "redo",
        ),
        None,
        Action("Cut", "Ctrl+X", lambda w: commands.cut(w.workspace), _any),
        Action("Copy", "Ctrl+C", lambda w: commands.copy(w.workspace), _any, "copy"),
        Action(
            "Paste",
            "Ctrl+V",
            lambda w: commands.paste(w.canvas),
            would_work=_can_paste,
        ),
        Action("Duplicate", "Ctrl+D", partial(_duplicate, grabs=False), _any, would_work=_can_duplicate),
        Action("Duplicate and Move", "Shift+D", partial(_duplicate, grabs=True), _any, would_work=_can_duplicate),
        Action(
            "Delete", "Del Backspace", lambda w: commands.delete(w.workspace), lambda w: _any(w) or w.workspace.wire
        ),
        Action("Delete and Heal", "Ctrl+Del Ctrl+Backspace", lambda w: commands.dissolve(w.workspace), _nodes(1)),
        None,
        Action("Select All", "Ctrl+A", lambda w: commands.select_all(w.workspace)),
        Action("Find a Command…", "Ctrl+K Ctrl+Shift+P", lambda w: w.find_command(), icon="search"),
    ],
    "Node": [
        Action("Add Node…", "Space Shift+A", _add_node, icon="add"),
        Action("Rename", "F2", lambda w: commands.rename(w.canvas), _one),
        Action("Edit Code", "E", lambda w: w.workspace.code_wanted.emit(_code(w)), _code),
        Action("Mute", "M", lambda w: commands.mute(w.workspace), _nodes(1)),
        Action("Show in Preview", "V", _view_node, lambda w: w.workspace.only_node or w.workspace.view.node, "eye"),
        None,
        Action("Group", "Ctrl+G", lambda w: commands.group(w.workspace), _nodes(1), "group", would_work=_can_group),
        Action("Ungroup", "Ctrl+Shift+G", lambda w: commands.ungroup(w.workspace), _group),
        Action(
            "Enter or Leave Group",
            "G",
            lambda w: commands.enter_or_leave_group(w.workspace),
            lambda w: _group(w) or w.workspace.draft.path,
        ),
        Action("Save Group to My Library", "Ctrl+Shift+L", lambda w: w.save_group(), _group),
        Action("Open My Library's Folder", "", lambda w: w.open_own_library()),
    ],
    "Arrange": [
        Action("Lay Out", "L", lambda w: commands.lay_out(w.canvas), icon="arrange"),
        Action("Align in a Column", "Shift+C", lambda w: commands.align(w.workspace, "column"), _nodes(2)),
        Action("Align in a Row", "Shift+R", lambda w: commands.align(w.workspace, "row"), _nodes(2)),
        None,
        Action("Reroute Wire", "R", lambda w: commands.reroute(w.canvas), lambda w: w.workspace.wire, "reroute"),
        Action("Add Frame", "Shift+F", lambda w: commands.add_note(w.canvas, is_frame=True)),
        Action("Add Note", "Shift+N", lambda w: commands.add_note(w.canvas, is_frame=False)),
    ],
    "View": [
        Action("Fit Selection", "F", _fit, icon="fit"),
        Action("Fit All", "Home", lambda w: w.canvas.fit_all()),
        None,
        Action("Play", "P", _toggle_playing, icon="play", checked=lambda w: w.preview.clock.is_playing),
        Action("Rewind", "Shift+P", lambda w: w.preview.clock.rewind(), icon="rewind"),
        Action("Step Back", ",", lambda w: w.preview.clock.step(-1)),
        Action("Step Forward", ".", lambda w: w.preview.clock.step(1)),
        Action("Slower", "[", lambda w: w.preview.transport.scale_speed(0.5)),
        Action("Faster", "]", lambda w: w.preview.transport.scale_speed(2)),
        None,
        Action("Distance View", "D", _toggle_distance, icon="distance", checked=lambda w: w.workspace.view.distance),
        Action("Reset Preview", "0", lambda w: w.preview.surface.reset_view(), icon="fit"),
        None,
        Action(
            "Move Camera",
            "C",
            lambda w: w.preview.navigator.toggle(),
            _in_3d,
            "orbit",
            checked=lambda w: w.preview.navigator.is_active,
        ),
        Action("Frame in 3D", "", lambda w: w.preview.navigator.frame_selection(), _in_3d),
        Action("From the Front", "1", lambda w: w.preview.navigator.look_from(0, 0, 1), _in_3d),
        Action("From the Side", "3", lambda w: w.preview.navigator.look_from(1, 0, 0), _in_3d),
        Action("From the Top", "7", lambda w: w.preview.navigator.look_from(0, 1, 0), _in_3d),
        None,
        Action("Reset Panels", "", lambda w: w.docks.reset()),
    ],
    "Help": [Action("Shortcuts", "F1 ?", lambda w: w.show_shortcuts())],
}

ON_THE_CANVAS = ("Edit", "Node", "Arrange")
"""The menus that are off while the start page hides the canvas."""
TOOLBAR = [
    ["Start Page", "New", "Open…", "Save"],
    ["Undo", "Redo"],
    ["Add Node…", "Group", "Lay Out", "Fit Selection"],
    ["Find a Command…", "Export Shader…"],
]
CANVAS_MENU = [
    ["Add Node…", "Paste"],
    ["Edit Code", "Show in Preview", "Rename", "Mute", "Duplicate", "Cut", "Copy", "Delete", "Delete and Heal"],
    ["Group", "Ungroup", "Enter or Leave Group", "Save Group to My Library"],
    ["Reroute Wire", "Add Frame", "Add Note"],
]
