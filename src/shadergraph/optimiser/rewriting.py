"""Replaces some values of a program, and remakes those that depend on them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from shadergraph.language.builder import Builder
from shadergraph.language.ir import Value, walk

Edit = Callable[[Value, "Rewriter"], Value | Sequence[Value] | None]
"""Gives what stands for a value, or None to keep it. For a call or a loop it gives the results.

It is handed its rewriter: closing over that would make a cycle, and leave the whole IR to the garbage collector.
"""


class Rewriter:
    """It remembers its work, so an edit can have it rewrite the parts of a replacement. It enters no function."""

    def __init__(
        self,
        build: Builder,
        swaps: Mapping[Value, Value] = {},
        edit: Edit = lambda *_: None,
        stays: Callable[[Value], bool] = lambda _: False,
    ) -> None:
        self._build, self._edit, self._stays = build, edit, stays
        self._done: dict[Value, Any] = dict(swaps)

    def __call__(self, root: Value) -> Value:
        done = self._done
        for value in () if root in done else walk([root], skip=lambda each: each in done or self._stays(each)):
            if value not in done:
                done[value] = self._edit(value, self) or self.remade(value)
        result: Value = done.get(root, root)
        return result

    def remade(self, value: Value) -> Value:
        """The same operation, on what stands for its arguments."""
        build, args = self._build, tuple(map(self._done.get, value.args, value.args))
        if args == value.args:
            return value
        build.origin = value.origin
        new: Value = build.rebuild(value, args) if isinstance(args[0], Value) else args[0][value.data]
        if value.label:
            build.label(new, value.label)
        return new
