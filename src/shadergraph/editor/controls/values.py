"""The edits of a plain value: dragging or typing a number, picking a colour, ticking, choosing, and finding a file."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, Qt

from shadergraph.authoring import tables
from shadergraph.document.assets import SUFFIXES, asset_name, asset_path
from shadergraph.editor.asking import ask_for_file
from shadergraph.editor.controls.inline import InlineEdit
from shadergraph.editor.controls.numbers import Scrub, in_full, typed, with_component
from shadergraph.editor.controls.picker import ColorPicker
from shadergraph.editor.controls.press import Edit, Press, Tabbed
from shadergraph.editor.controls.trying import TryingMenu
from shadergraph.library.definition import Kind
from shadergraph.notation.literals import Literal, Switch, Text, numbers


class NumberEdit(Edit):
    """A drag scrubs it and a click opens a text box. Left empty, that resets the port."""

    def __init__(self, press: Press) -> None:
        super().__init__(press)
        self._value = press.row.first_value if press.value is None else press.value
        self._component = press.field.component if press.field.item is None else 0
        self._x = press.point.x()
        self._scrub: Scrub | None = None

    def drag(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        press, (scope, id, _) = self.press, self.press.setting
        if not isinstance(self._value, int | float | tuple):
            return
        if self._scrub is None:
            is_count = press.row.kind is Kind.COUNT
            is_bounded = is_count or press.workspace.graph.sheet(scope).nodes[id].range is not None
            self._scrub = Scrub(numbers(self._value)[self._component], press.row.range, is_bounded, is_count)
        number, self._x = self._scrub.moved(point.x() - self._x, modifiers), point.x()
        press.show(with_component(self._value, self._component, number))

    def click(self, tabbed: Tabbed) -> None:
        press = self.press
        if press.value is None and not isinstance(self._value, float):
            press.set(self._value)
        else:
            text = "" if press.value is None else in_full(self._value, self._component)
            note = partial(press.workspace.note_typing, lambda text: press.with_value(self._read(text)))
            InlineEdit(press.over, press.cover, text, self._accept, note, tabbed=tabbed)

    def _read(self, text: str) -> Literal | None:
        return typed(text, self._value, self._component) if text.strip() else None

    def _accept(self, text: str) -> None:
        with self.press.workspace.refusals():
            self.press.set(self._read(text))


class ColorEdit(Edit):
    def release(self, tabbed: Tabbed) -> None:
        ColorPicker(self.press)


class SwitchEdit(Edit):
    def release(self, tabbed: Tabbed) -> None:
        self.press.set(Switch.OFF if self.press.value is Switch.ON else Switch.ON)


class ChoiceEdit(Edit):
    def release(self, tabbed: Tabbed) -> None:
        menu = TryingMenu(self.press)
        menu.setMinimumWidth(self.press.cover.width())
        for option in self.press.row.options:
            menu.offer(option.replace("_", " "), partial(Text, option), Text(option) == self.press.value)
        menu.popup(self.press.below)


class FileEdit(Edit):
    def click(self, tabbed: Tabbed) -> None:
        press, graph = self.press, self.press.workspace.graph
        assert isinstance(press.value, Text)
        folder = asset_path(graph, press.value).parent if press.value.text else graph.folder or Path.home()
        one, many = ("an Image", "Images") if press.row.kind is Kind.IMAGE else ("a Mesh", "Meshes")
        pattern = f"{many} ({' '.join(f'*{suffix}' for suffix in SUFFIXES[press.row.kind])})"
        if path := ask_for_file(press.over.window(), f"Choose {one}", pattern, folder):
            press.set(asset_name(path, graph.folder))


class CodeEdit(Edit):
    def click(self, tabbed: Tabbed) -> None:
        self.press.workspace.code_wanted.emit(self.press.setting.node)


class RemoveEdit(Edit):
    def click(self, tabbed: Tabbed) -> None:
        press = self.press
        press.workspace.set_value(press.setting, tables.without(press.table, press.field.item or 0))
