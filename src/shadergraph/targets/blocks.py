"""Prints the statements of one function, with its calls, branches and loops."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from shadergraph.language.ir import Function, Type, Value
from shadergraph.optimiser.loop_budget import is_written_out
from shadergraph.targets.branches import NO, YES, Branch, with_branches
from shadergraph.targets.dialect import Names
from shadergraph.targets.exits import End, ends_of
from shadergraph.targets.lines import Line, Nodes, braced
from shadergraph.targets.needs import Needs, Signature
from shadergraph.targets.ordering import just_in_time
from shadergraph.targets.phrases import ATOM, Phrase, phrase
from shadergraph.targets.variables import Variables

_DEEPEST_BRANCHES = 6


class Block(Variables):
    def __init__(
        self,
        given: Mapping[Value, str],
        names: Names,
        signatures: Mapping[Function, Signature],
        unrolling: Mapping[Value, int],
    ) -> None:
        super().__init__(given, names, Needs(signatures))
        self._unrolling = unrolling
        self.called: set[Function] = set()
        self._series = {value: text for value, text in given.items() if value.free}
        self._results: dict[Value, dict[int, Phrase]] = {}
        self._scope: frozenset[Value] = frozenset()
        """The IR's variables that have a value here."""
        self._depth = 0

    def declare(self, variable: Value, wanted: str) -> str:
        name = self.names.claim(wanted)
        self._bind(variable, name)
        return name

    def print(self, roots: Sequence[Value]) -> list[Phrase]:
        values = self._needs.values(roots, self._phrases)
        self._uses.update([*roots, *(arg for value in values for arg in self._needs.args(value))])
        self._unread = self._uses.copy()
        # What a loop reads but does not change is worked out before it.
        in_loops = [value for value in values if not value.free <= self._scope]
        self._uses.update(arg for value in in_loops for arg in value.args if arg.free <= self._scope)
        self._print_values(values, roots)
        return [self._phrases[root] for root in roots]

    def _bind(self, variable: Value, text: str) -> None:
        self._scope |= {variable}
        self._phrases[variable] = Phrase(text)

    def _print_values(self, values: list[Value], roots: Sequence[Value]) -> None:
        needs, may_branch = self._needs, self._depth < _DEEPEST_BRANCHES
        statements = with_branches(values, roots, self._scope, needs.args, needs.neighbours) if may_branch else values
        for value in just_in_time(statements, needs.args) if self.names.is_nameless else statements:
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
                expression = phrase(value, [self._phrases[arg] for arg in value.args], self.names.dialect)
                self._phrases[value] = self._settled(value, expression)

    def _print_call(self, call: Value) -> None:
        self.called.add(call.data)
        signature, args = self._needs.signatures[call.data], [self._phrases[arg] for arg in self._needs.args(call)]
        nodes, stem = frozenset([call.origin or ()]).union(*(arg.nodes for arg in args)), "_".join(call.origin or ())
        first, *others = signature.results
        results = self._results[call] = {}
        for index in others:
            type = call.data.results[index].type
            results[index] = Phrase(self._define(type, f"{stem}_color" if type is Type.VEC4 else stem, "", nodes))
        passed = [re.findall(r"(\w+)(?:\[\d+])?$", each)[0] for each in signature.passed]
        texts = [*(arg.text for arg in args), *passed, *(out.text for out in results.values())]
        text = f"{signature.name}({', '.join(texts)})"
        if first not in self._needs.results_read[call]:
            self.lines.append(Line(f"{text};", nodes))
        elif others or signature.needs_neighbours:
            results[first] = Phrase(self._define(call.data.results[first].type, stem, text, nodes))
        else:
            results[first] = Phrase(text, nodes=nodes, reads=tuple(each for arg in args for each in arg.reads))

    def _print_branch(self, branch: Branch) -> None:
        """With one costly side, the variables start as the other side and the branch changes them."""
        selects, sides = sorted(branch.selects, key=lambda each: -each.type), sorted(branch.sides)
        test = self._phrases[selects[0].args[0]]
        nodes = test.nodes | {selects[0].origin or ()}
        inside = [each for own in (selects, *branch.sides.values()) for each in own]
        within = Counter(arg for each in inside for arg in self._needs.args(each))
        cheap = next((side for side in (YES, NO) if side not in sides), None)
        names = [self._variable_for(each, each.args[cheap] if cheap else None, within, nodes) for each in selects]
        condition = test.text if sides[0] == YES else f"!{test.within(ATOM)}"
        for side, heading in zip(sides, (f"if ({condition}) {{", "} else {"), strict=False):
            ends = [each.args[side] for each in selects]
            body = self._side(branch.sides[side], [*zip(names, ends, strict=True)], nodes)
            self.lines += [Line(heading, nodes), *(line.indented() for line in body)]
        self.lines.append(Line("}", nodes))
        for name, select in zip(names, selects, strict=True):
            self._now_holds(name, select)

    def _side(self, values: list[Value], changes: Sequence[tuple[str, Value]], nodes: Nodes) -> list[Line]:
        outer, ends = (self.lines, self._holders, self._depth), [end for _, end in changes]
        self.lines, self._holders, self._depth = [], {}, self._depth + 1
        self._assigned.update(set(ends).intersection(values))
        self._print_values(values, ends)
        self._assign(changes, nodes)
        body = self.lines
        self.lines, self._holders, self._depth = outer
        return body

    def _print_loop(self, value: Value) -> None:
        loop, carried = value.data, self._needs.carried(value)
        nodes, stem = frozenset([value.origin or ()]), "_".join(value.origin or ())
        # Two copies of a loop share the values that depend on its variables alone, so each starts afresh.
        outer = self.lines, dict(self._phrases), self._scope, self._holders, self._unread.copy()
        results = self._results[value] = {}
        for index in carried:
            variable, first = loop.state[index], value.args[index]
            name = self._define(first.type, f"{stem}_{variable.data}", self._phrases[first].text, nodes)
            results[index] = Phrase(name)
        for index, result in results.items():
            self._bind(loop.state[index], result.text)
        counter, rounds, factor = self.names.claim(loop.counter.data.name), loop.rounds, self._unrolling.get(value, 1)
        is_plain, inside = is_written_out(value, self._unrolling), (self._phrases, self._unread)
        self.lines = []
        for offset in range(factor):
            number = str(rounds[offset]) if is_plain else f"{counter} + {offset}" if offset else counter
            if offset and offset == len(rounds) % factor:
                self.lines.append(Line(f"if ({number} >= {rounds.stop}) break;", nodes))
            self._phrases, self._unread, self._holders = inside[0].copy(), inside[1].copy(), {}
            self._print_round(value, number, nodes)
        body = self.lines
        self.lines, self._phrases, self._scope, self._holders, self._unread = outer
        step = f"{counter}++" if factor == 1 else f"{counter} += {factor}"
        heading = f"for (int {counter} = {rounds.start}; {counter} < {rounds.stop}; {step}) {{"
        self.lines += body if is_plain else braced(Line(heading, nodes), body)

    def _print_round(self, loop: Value, index: str, nodes: Nodes) -> None:
        counter = loop.data.counter
        self._bind(counter, f"float({index})")
        self._phrases |= {
            each: Phrase(text.format(index)) for each, text in self._series.items() if counter in each.free
        }
        for end in ends_of(loop, self._needs.carried(loop)):
            self._print_end(end, nodes)

    def _print_end(self, end: End, nodes: Nodes) -> None:
        self._print_values(self._needs.values(end.read, self._phrases), end.read)
        changes = [(self._phrases[variable].text, new) for variable, new in end.changes.items()]
        if end.is_last or not changes:
            tests = self._assign(changes, nodes, [end.test] if end.test else [])
            self.lines += [Line(f"if ({test}) break;", nodes) for test in tests]
            return
        assert end.test
        before, self.lines = self.lines, []
        self._assign(changes, nodes)
        heading = Line(f"if ({self._phrases[end.test].text}) {{", nodes)
        self.lines = before + braced(heading, [*self.lines, Line("break;", nodes)])
