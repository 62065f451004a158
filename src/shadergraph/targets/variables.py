"""Decides which values get a variable, and names it after their node. `blocks.Block` adds the control flow."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from shadergraph.language.ir import Type, Value
from shadergraph.targets.dialect import Names
from shadergraph.targets.lines import Line, Nodes
from shadergraph.targets.needs import Needs
from shadergraph.targets.phrases import Phrase

_LONGEST_PHRASE = 80


class Variables:
    def __init__(self, given: Mapping[Value, str], names: Names, needs: Needs) -> None:
        self.names, self.type = names, names.dialect.type
        self.lines: list[Line] = []
        self._needs = needs
        self._phrases = {value: Phrase(text) for value, text in given.items()}
        self._uses: Counter[Value] = Counter()
        self._unread: Counter[Value] = Counter()
        """The uses that no line has made yet."""
        self._holders: dict[tuple[str, Type], Value] = {}
        """For each `_slot`, the value that was last stored under it."""
        self._assigned: set[Value] = set()
        """What a branch is about to store, and so needs no variable of its own."""

    def _define(self, type: Type, wanted: str, text: str, nodes: Nodes) -> str:
        """The name of a new variable, which starts as the text if there is any."""
        name = self.names.claim(wanted)
        self.lines.append(Line(f"{self.type(type)} {name}{text and f' = {text}'};", nodes))
        return name

    def _settled(self, value: Value, expression: Phrase) -> Phrase:
        """The expression itself where it reads well in place, else a variable that holds it."""
        is_output = bool(value.label and value.label.is_output) and value not in self._assigned
        is_trivial = value.op == "swizzle" and "(" not in expression.text and not is_output
        if value.op == "constant":
            is_trivial = not (is_output and value.type >= Type.VEC3)
            expression = expression if is_trivial else expression._replace(nodes=frozenset([value.origin or ()]))
        is_unwieldy = value.op == "list" or len(expression.text) > _LONGEST_PHRASE
        if is_trivial or not (is_output or self._uses[value] > 1 or is_unwieldy or self._needs.neighbours(value)):
            return expression if self._uses[value] == 1 else expression._replace(reads=())
        for each in expression.reads:
            self._unread[each] -= 1
        return self._store(value, expression)

    def _store(self, value: Value, expression: Phrase) -> Phrase:
        wanted, _ = slot = _slot(value)
        # A node that builds its result step by step, as smin does, goes on in the same variable.
        earlier = self._holders.get(slot)
        is_spent = earlier and earlier in expression.reads and not self._unread[earlier]
        if earlier and is_spent and earlier.free == value.free and "list" not in (earlier.op, value.op):
            name = declaration = self._phrases[earlier].text
        else:
            name = self.names.claim(wanted)
            declaration = f"{self.type(value.type)} {name}" + f"[{len(value.args)}]" * (value.op == "list")
        self._holders[slot] = value
        if expression.text:
            self.lines.append(Line(f"{declaration} = {expression.text};", expression.nodes))
        else:  # The dialect can only fill a list item by item.
            items = (f"{name}[{index}] = {self._phrases[item].text};" for index, item in enumerate(value.args))
            self.lines += [Line(text, expression.nodes) for text in (f"{declaration};", *items)]
        return Phrase(name, reads=(value,))

    def _variable_for(self, select: Value, usual: Value | None, within: Counter[Value], nodes: Nodes) -> str:
        """It starts as the `usual` side. If that is used only `within` the branch, its variable is taken over."""
        if usual and self._holders.get(_slot(usual)) is usual and self._uses[usual] == within[usual]:
            del self._holders[_slot(usual)]
            return self._phrases[usual].text
        start = self._phrases[usual] if usual else Phrase("")
        return self._define(select.type, _slot(select)[0], start.text, nodes | start.nodes)

    def _now_holds(self, name: str, value: Value) -> None:
        self._phrases[value] = Phrase(name, reads=(value,))
        self._holders[_slot(value)] = value

    def _assign(self, changes: Sequence[tuple[str, Value]], nodes: Nodes, tests: Sequence[Value] = ()) -> list[str]:
        """All that is stored, and the tests, are worked out before any variable is overwritten. Gives the tests."""
        values = [*(each for _, each in changes), *tests]
        ends = [self._phrases[each].text for each in values]
        for index, each in enumerate(values):
            if index and not {*re.findall(r"\w+", ends[index])}.isdisjoint(name for name, _ in changes[:index]):
                wanted = f"next_{changes[index][0]}" if index < len(changes) else "done"
                ends[index] = self._define(each.type, wanted, ends[index], nodes)
        self.lines += [
            Line(f"{name} = {end};", nodes | self._phrases[each].nodes)
            for (name, each), end in zip(changes, ends, strict=False)
            if name != end
        ]
        return ends[len(changes) :]


def _slot(value: Value) -> tuple[str, Type]:
    """The name and the type that its variable should have."""
    word = value.label.word if value.label else "part"
    return "_".join([*(value.origin or ()), word]).strip("_"), value.type
