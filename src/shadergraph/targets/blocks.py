"""Prints the statements of one function: a line for each node, named after that node."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from shadergraph.language.ir import Function, Type, Value, walk
from shadergraph.problems import Address
from shadergraph.targets.branches import NO, YES, Branch, with_branches
from shadergraph.targets.dialect import Names
from shadergraph.targets.exits import ends_of
from shadergraph.targets.ordering import just_in_time
from shadergraph.targets.phrases import ATOM, Phrase, phrase

_LONGEST_PHRASE, _DEEPEST_BRANCHES = 80, 6


class Line(NamedTuple):
    text: str
    nodes: frozenset[Address] = frozenset()
    """The nodes whose work the line does."""

    def indented(self) -> "Line":
        return Line(f"    {self.text}", self.nodes) if self.text else self


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: list[int]
    results: list[int]
    """The first is returned; the others are `out` parameters."""
    passed: list[str]
    needs_neighbours: bool


class Block:
    """The statements of one function."""

    def __init__(self, given: Mapping[Value, str], names: Names, signatures: Mapping[Function, Signature]) -> None:
        self.names, self.type = names, names.dialect.type
        self.lines: list[Line] = []
        self.called: set[Function] = set()
        self._signatures = signatures
        self._phrases = {value: Phrase(text) for value, text in given.items()}
        self._series = {value: text for value, text in given.items() if value.free}
        self._results: dict[Value, dict[int, Phrase]] = {}
        self._results_read: dict[Value, set[int]] = defaultdict(set)
        self._depth = 0
        self._assigned: set[Value] = set()
        """What a branch is about to store, and so needs no variable of its own."""
        self._scope: frozenset[Value] = frozenset()
        self._uses: Counter[Value] = Counter()
        self._holders: dict[tuple[str, Type], Value] = {}
        self._unread: Counter[Value] = Counter()

    def declare(self, variable: Value, wanted: str) -> str:
        self._scope |= {variable}
        self._phrases[variable] = Phrase(self.names.claim(wanted))
        return self._phrases[variable].text

    def print(self, roots: Sequence[Value]) -> list[Phrase]:
        values = self._needed(roots)
        self._uses.update([*roots, *(arg for value in values for arg in self._args(value))])
        self._unread = self._uses.copy()
        # What a loop reads but does not change is worked out before it.
        in_loops = [value for value in values if not value.free <= self._scope]
        self._uses.update(arg for value in in_loops for arg in value.args if arg.free <= self._scope)
        self._print_values(values, roots)
        return [self._phrases[root] for root in roots]

    def _args(self, value: Value) -> Sequence[Value]:
        if value.op == "call":
            return [value.args[index] for index in self._signatures[value.data].parameters]
        if value.op == "loop":
            carried = self._carried(value)
            return [
                *(value.args[index] for index in carried),
                *(each for end in ends_of(value, carried) for each in end.read),
            ]
        return value.args

    def _carried(self, loop: Value) -> list[int]:
        """The parts of the loop's state that are read after it, or that those parts or its test depend on."""
        state, (leave, *following) = loop.data.state, loop.args[len(loop.data.state) :]
        read = {*leave.free, *(state[index] for index in self._results_read[loop])}
        for _ in state:
            read = read.union(*(new.free for old, new in zip(state, following, strict=True) if old in read))
        return [index for index, variable in enumerate(state) if variable in read]

    def _needed(self, roots: Iterable[Value]) -> list[Value]:
        """As `walk`, but without the arguments that a function or a loop does not take after all."""
        needed = set(roots)
        values = walk(needed, skip=self._phrases.__contains__)
        for value in reversed(values):
            if value in needed:
                if value.op == "result":
                    self._results_read[value.args[0]].add(value.data)
                needed.update(self._args(value))
        return [value for value in values if value in needed]

    def _needs_neighbours(self, value: Value) -> bool:
        if value.op == "call":
            return self._signatures[value.data].needs_neighbours
        return value.op in self.names.dialect.needing_neighbours

    def _print_values(self, values: list[Value], roots: Sequence[Value]) -> None:
        may_branch = self._depth < _DEEPEST_BRANCHES
        statements = (
            with_branches(values, roots, self._scope, self._args, self._needs_neighbours) if may_branch else values
        )
        for value in just_in_time(statements, self._args) if self.names.is_nameless else statements:
            if isinstance(value, Branch):
                self._print_branch(value)
            elif not value.free <= self._scope:
                continue
            elif value.op == "loop":
                self._print_loop(value)
            elif value.op == "call":
                self._print_call(value)
            elif value.op == "result":
                result = self._results[value.args[0]][value.data]
                self._phrases[value] = self._settled(value, result) if "(" in result.text else result
            else:
                self._phrases[value] = self._settled(
                    value, phrase(value, [self._phrases[arg] for arg in value.args], self.names.dialect)
                )

    def _settled(self, value: Value, expression: Phrase) -> Phrase:
        """The expression itself where it reads well in place, else a variable that holds it."""
        is_output = bool(value.label and value.label.is_output) and value not in self._assigned
        is_trivial = value.op == "swizzle" and "(" not in expression.text and not is_output
        if value.op == "constant":
            is_trivial = not (is_output and value.type >= Type.VEC3)
            expression = expression if is_trivial else expression._replace(nodes=frozenset([value.origin or ()]))
        is_unwieldy = value.op == "list" or len(expression.text) > _LONGEST_PHRASE
        if is_trivial or not (is_output or self._uses[value] > 1 or is_unwieldy or self._needs_neighbours(value)):
            return expression if self._uses[value] == 1 else expression._replace(reads=())
        for each in expression.reads:
            self._unread[each] -= 1
        wanted = _wanted_name(value)
        # A node that builds its result step by step, as smin does, goes on in the same variable.
        earlier = self._holders.get((wanted, value.type))
        is_spent = earlier and earlier in expression.reads and not self._unread[earlier]
        if earlier and is_spent and earlier.free == value.free and "list" not in (earlier.op, value.op):
            name = declaration = self._phrases[earlier].text
        else:
            name = self.names.claim(wanted)
            declaration = f"{self.type(value.type)} {name}" + f"[{len(value.args)}]" * (value.op == "list")
        self._holders[wanted, value.type] = value
        if expression.text:
            self.lines.append(Line(f"{declaration} = {expression.text};", expression.nodes))
        else:
            items = (f"{name}[{index}] = {self._phrases[item].text};" for index, item in enumerate(value.args))
            self.lines += [Line(text, expression.nodes) for text in (f"{declaration};", *items)]
        return Phrase(name, reads=(value,))

    def _print_call(self, call: Value) -> None:
        signature = self._signatures[call.data]
        self.called.add(call.data)
        args = [self._phrases[arg] for arg in self._args(call)]
        nodes = frozenset([call.origin or ()]).union(*(arg.nodes for arg in args))
        stem = "_".join(call.origin or ())
        texts = [arg.text for arg in args] + [re.findall(r"(\w+)(?:\[\d+])?$", each)[0] for each in signature.passed]
        results = self._results[call] = {}
        for index in signature.results[1:]:
            type = call.data.results[index].type
            results[index] = Phrase(self.names.claim(f"{stem}_color" if type is Type.VEC4 else stem))
            self.lines.append(Line(f"{self.type(type)} {results[index].text};", nodes))
            texts.append(results[index].text)
        text, first = f"{signature.name}({', '.join(texts)})", signature.results[0]
        if first not in self._results_read[call]:
            self.lines.append(Line(f"{text};", nodes))
        elif results or signature.needs_neighbours:
            results[first] = Phrase(self.names.claim(stem))
            self.lines.append(
                Line(f"{self.type(call.data.results[first].type)} {results[first].text} = {text};", nodes)
            )
        else:
            results[first] = Phrase(text, nodes=nodes, reads=tuple(each for arg in args for each in arg.reads))

    def _print_branch(self, branch: Branch) -> None:
        """With one costly side, the variables start as the other side and the branch changes them."""
        selects, sides = sorted(branch.selects, key=lambda each: -each.type), sorted(branch.sides)
        test = self._phrases[selects[0].args[0]]
        nodes = test.nodes | {selects[0].origin or ()}
        within = Counter(arg for own in (selects, *branch.sides.values()) for each in own for arg in self._args(each))
        names = [self._variable_for(each, sides, within, nodes) for each in selects]
        condition = test.text if sides[0] == YES else f"!{test.within(ATOM)}"
        before, holders = self.lines, self._holders
        for side, heading in zip(sides, (f"if ({condition}) {{", "} else {"), strict=False):
            ends = [each.args[side] for each in selects]
            self.lines, self._holders, self._depth = [], {}, self._depth + 1
            self._assigned.update(set(ends).intersection(branch.sides[side]))
            self._print_values(branch.sides[side], ends)
            self._assign([*zip(names, ends, strict=True)], nodes)
            self._depth -= 1
            before += [Line(heading, nodes), *(line.indented() for line in self.lines)]
        before.append(Line("}", nodes))
        self.lines, self._holders = before, holders
        for select, name in zip(selects, names, strict=True):
            self._phrases[select] = Phrase(name, reads=(select,))
            self._holders[_wanted_name(select), select.type] = select

    def _variable_for(
        self, select: Value, sides: Sequence[int], within: Counter[Value], nodes: frozenset[Address]
    ) -> str:
        """That of the cheap side, if only the branch reads it."""
        usual = select.args[YES + NO - sides[0]] if len(sides) == 1 else None
        holder = usual and self._holders.get((_wanted_name(usual), usual.type))
        if usual and holder is usual and self._uses[usual] == within[usual]:
            del self._holders[_wanted_name(usual), usual.type]
            return self._phrases[usual].text
        name = self.names.claim(_wanted_name(select))
        start = f" = {self._phrases[usual].text}" if usual else ""
        self.lines.append(
            Line(f"{self.type(select.type)} {name}{start};", nodes | (self._phrases[usual].nodes if usual else set()))
        )
        return name

    def _assign(
        self, changes: Sequence[tuple[str, Value]], nodes: frozenset[Address], tests: Sequence[Value] = ()
    ) -> list[str]:
        """All that is stored, and the tests, are worked out before any variable is overwritten. Gives the tests."""
        values = [*(each for _, each in changes), *tests]
        ends = [self._phrases[each].text for each in values]
        for index, each in enumerate(values):
            if index and not {*re.findall(r"\w+", ends[index])}.isdisjoint(name for name, _ in changes[:index]):
                held = self.names.claim(f"next_{changes[index][0]}" if index < len(changes) else "done")
                self.lines.append(Line(f"{self.type(each.type)} {held} = {ends[index]};", nodes))
                ends[index] = held
        self.lines += [
            Line(f"{name} = {end};", nodes | self._phrases[each].nodes)
            for (name, each), end in zip(changes, ends, strict=False)
            if name != end
        ]
        return ends[len(changes) :]

    def _print_loop(self, value: Value) -> None:
        loop, carried, args = value.data, self._carried(value), self._args(value)
        variables = [loop.state[index] for index in carried]
        nodes, stem = frozenset([value.origin or ()]), "_".join(value.origin or ())
        # Two copies of a loop share the values that depend on its variables alone, so each starts afresh.
        outer = dict(self._phrases), self._scope, self._holders, self._unread.copy()
        state = [self.declare(variable, f"{stem}_{variable.data}") for variable in variables]
        for name, first in zip(state, args, strict=False):
            self.lines.append(Line(f"{self.type(first.type)} {name} = {self._phrases[first].text};", nodes))
        counter = self.names.claim(loop.counter.data.name)
        self._scope |= {loop.counter}
        self._phrases[loop.counter] = Phrase(f"float({counter})")
        self._phrases |= {
            each: Phrase(text.format(counter)) for each, text in self._series.items() if loop.counter in each.free
        }

        before, self.lines, self._holders = self.lines, [], {}
        for end in ends_of(value, carried):
            self._print_values(self._needed(end.read), end.read)
            changes = [(self._phrases[variable].text, new) for variable, new in end.changes.items()]
            if end.is_last:
                tests = self._assign(changes, nodes, [end.test] if end.test else [])
                self.lines += [Line(f"if ({test}) break;", nodes) for test in tests]
                continue
            assert end.test
            earlier, self.lines, test = self.lines, [], f"if ({self._phrases[end.test].text})"
            self._assign(changes, nodes)
            leaving = braced(Line(f"{test} {{", nodes), [*self.lines, Line("break;", nodes)])
            self.lines = earlier + (leaving if changes else [Line(f"{test} break;", nodes)])

        heading = Line(
            f"for (int {counter} = {loop.rounds.start}; {counter} < {loop.rounds.stop}; {counter}++) {{", nodes
        )
        before += braced(heading, self.lines)
        self.lines = before
        self._phrases, self._scope, self._holders, self._unread = outer
        self._results[value] = {index: Phrase(name) for index, name in zip(carried, state, strict=True)}


def braced(heading: Line, body: list[Line]) -> list[Line]:
    return [heading, *(line.indented() for line in body), Line("}", heading.nodes)]


def _wanted_name(value: Value) -> str:
    word = value.label.word if value.label else "part"
    return "_".join([*(value.origin or ()), word]).strip("_")
