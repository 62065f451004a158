"""The topological pass: orders the nodes, infers the kind of every wire, and finds every problem."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from shadergraph.collector import collector_paused
from shadergraph.compiler.conversion import Mismatch, common_kind
from shadergraph.compiler.flatten import Source, Step, flatten, loops_in
from shadergraph.compiler.holding import form
from shadergraph.compiler.image_usage import data_images
from shadergraph.compiler.node import Trial, try_node
from shadergraph.compiler.spaces import original, with_spaces
from shadergraph.compiler.spelling import line_of, syntax_error, unread_problems
from shadergraph.document.assets import asset_path, stamp
from shadergraph.document.graph import OUTPUT, Graph, Node, Setting, Unread, held
from shadergraph.document.images import BLANK, Bitmap, image_path, read_bitmap
from shadergraph.document.models import model_at
from shadergraph.document.readings import NOT_YET
from shadergraph.geometry.forms import stand_in
from shadergraph.geometry.vertices import Geometry
from shadergraph.language.body import MOST_STEPS_IN_ALL, TOO_MUCH_CODE
from shadergraph.library.definition import Definition, Kind, carried, kind_of
from shadergraph.networks import nx
from shadergraph.notation.data import Remark, Table, repeated
from shadergraph.notation.fields import NEARLY_THE_SAME
from shadergraph.notation.literals import Text
from shadergraph.problems import Address, Problem, ShadergraphError, suggestion

NO_OUTPUT = "There is no Output node, so there is nothing to draw."


class Analysis:
    """Holds for every graph of the same structure: see `same_structure`."""

    @collector_paused()
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.steps = with_spaces(flatten(graph))
        self.problems = [self.problem(address, cause) for address, step in self.steps.items() for cause in step.causes]
        self._picture_problems: list[Problem] = []
        self.bitmaps: dict[Setting, Bitmap] = {}
        self.models: dict[Setting, Geometry] = {}
        self.stamps: dict[Path, object] = {}
        """Each file that it names, as it was when it was read."""
        self._read_files()
        self._check_ids()
        flawed = {problem.node for problem in self.problems}
        self.broken = {address for address in self.steps if original(address) in flawed} if flawed else set()
        """The nodes that have a problem, or need one that has."""
        self.kinds: dict[Source, Kind] = {}
        """What each output carries. One that is missing carries nothing, as if it were not wired."""
        self._trials: dict[object, Trial] = {}
        self._steps_run = 0
        self._last_upstream: tuple[Address | None, Sequence[Address]] = None, ()
        for address in self._order() if self.steps else ():
            self._infer(address, self.steps[address])
        self.output = self._find_output()
        self._add_unread()
        self.problems = list(dict.fromkeys(self.problems))

    @cached_property
    def needs(self) -> "nx.DiGraph[Address]":
        """An edge from each node to each node that is wired into it."""
        needs: nx.DiGraph[Address] = nx.DiGraph()
        needs.add_nodes_from(self.steps)
        needs.add_edges_from(
            (address, source.node)
            for address, step in self.steps.items()
            for sources in step.wires.values()
            for source in sources
            if source.node in self.steps
        )
        return needs

    @property
    def is_stale(self) -> bool:
        return any(stamp(path) != old for path, old in self.stamps.items())

    def upstream(self, address: Address) -> Sequence[Address]:
        """The node and all that it needs, with each branch in one piece and before its reader."""
        start, reached = self._last_upstream
        if start != address:
            reached = list(nx.dfs_postorder_nodes(self.needs, address))
            self._last_upstream = address, reached
        if address in self.broken:
            among = set(map(original, reached))
            problems = [problem for problem in self.problems if problem.node in among]
            problems += self._picture_problems if address == self.output else []
            raise ShadergraphError(*problems).in_file(self.graph.file)
        return reached

    def reads(self, reader: Address, address: Address) -> bool:
        return address in self.needs and nx.has_path(self.needs, reader, address)

    def sources(self, step: Step, port: str) -> list[Source]:
        return [source for source in step.wires[port] if source in self.kinds] if port in step.wires else []

    def arriving(self, step: Step) -> dict[str, tuple[Kind, ...]]:
        """The kinds at each port, from its wires or else its value."""
        arriving = {}
        for port in step.wired_ports:
            if sources := self.sources(step, port):
                kinds = [self.kinds[source] for source in sources]
                # Past its first few wires, a list tells nothing new but which kinds it holds.
                arriving[port] = (*kinds[:3], *dict.fromkeys(kinds[3:])) if kinds[3:] else tuple(kinds)
            elif port in step.settings and (value := self.graph.value(step.settings[port])) is not None:
                arriving[port] = (carried(value),)
        return arriving

    def _check_ids(self) -> None:
        """A repeat is the problem of the first node of that id, as the wires lead there."""
        for address, step in self.steps.items():
            *path, id = original(address)
            if "." in id:
                self.problems.append(self.problem(address, "An id cannot be empty or hold a dot."))
            first = repeated(id)
            if first is not None and (twin := self.steps.get((*path, first))):
                where = f"; the first is on line {line}" if (line := line_of(twin.node, "")) else ""
                cause = f"'{first}' appears twice{where}. Rename or delete the second, which opens as '{id}'."
                self.problems.append(Problem(cause, (*path, first), line_of(step.node, ""), self.graph.file))

    def _add_unread(self) -> None:
        """What is wrong outside the nodes, or in a muted one. It stops the output if it may change the picture."""
        for path, unread in self.graph.unread:
            problems = [replace(problem, file=self.graph.file) for problem in unread.problems]
            self.problems += problems
            self._picture_problems += problems if _may_change_picture(path, unread) else []
        if self.output and self._picture_problems:
            self.broken.add(self.output)
        for address, step in self.steps.items():
            if step.node.muted:
                self.problems += [self.problem(address, each.cause) for each in unread_problems(step.node)]

    @cached_property
    def _data_images(self) -> set[Setting]:
        return data_images(self.graph, self.steps)

    def _read_files(self) -> None:
        for address, step in self.steps.items():
            for name, port in step.held_ports.items():
                if port.kind.is_file and isinstance(file := self.graph.value(step.settings[name]), Text):
                    try:
                        (self._read_image if port.kind is Kind.IMAGE else self._read_model)(step.settings[name], file)
                    except ShadergraphError as error:
                        self.problems.append(self.problem(address, str(error)))

    def _read_image(self, setting: Setting, file: Text) -> None:
        path = image_path(self.graph, file)
        self.stamps.setdefault(path, stamp(path))
        self.bitmaps[setting] = read_bitmap(path, setting in self._data_images)
        if self.bitmaps[setting] is BLANK:
            self.stamps[path] = NOT_YET

    def _read_model(self, setting: Setting, file: Text) -> None:
        found, stamps = model_at(asset_path(self.graph, file)) if file.text else (stand_in(), {})
        self.stamps |= stamps
        if isinstance(found, str):
            raise ShadergraphError(found)
        self.models[setting] = found

    def _order(self) -> list[Address]:
        with suppress(nx.NetworkXUnfeasible):
            return list(nx.topological_sort(self.needs))[::-1]
        acyclic = self.needs.copy()
        for loop in loops_in(self.needs):
            names = [".".join(original(address)) for address in (loop[0], *loop[::-1])]
            path = " → ".join(names if len(names) < 12 else [*names[:10], "…"])
            self.problems.append(self.problem(loop[0], f"Wires cannot run in a loop: {path}."))
            self.broken.update(loop)
            acyclic.remove_nodes_from(loop)
        return list(nx.topological_sort(acyclic))[::-1]

    def _infer(self, address: Address, step: Step) -> None:
        if address in self.broken or (self.broken and not self.broken.isdisjoint(self.needs[address])):
            self.broken.add(address)
            self._check_alone(address, step)
            return
        arriving = self.arriving(step)
        kinds: Mapping[str, Kind] | str
        if step.definition:
            values = [(name, self.graph.value(step.settings[name])) for name in step.definition.held_ports]
            holding = tuple([(name, form(value)) for name, value in values if value is not None])
            kinds = self._try(step.definition, tuple(arriving.items()), holding, step.is_3d)
        else:
            kinds = {output: arriving[port][0] for output, port in step.passes.items() if port in arriving}
        if isinstance(kinds, str):
            self.problems.append(self.problem(address, kinds))
            self.broken.add(address)
        else:
            for output, kind in kinds.items():
                self.kinds[Source(address, output)] = kind

    def _try(self, definition: Definition, *given: Any) -> Mapping[str, Kind] | str:
        """A file can bring any amount of code of its own, so only so much of that is run."""
        if not definition.is_users:
            return try_node(definition, *given).kinds
        if (key := (definition, *given)) not in self._trials:
            if self._steps_run > MOST_STEPS_IN_ALL:
                return TOO_MUCH_CODE
            self._trials[key] = try_node(*key)
            self._steps_run += self._trials[key].steps
        return self._trials[key].kinds

    def _check_alone(self, address: Address, step: Step) -> None:
        """What is wrong whatever its broken wires would bring, so that one mistake hides no other."""
        if step.definition:
            cut_off = [port for port, sources in step.wires.items() if sources and not self.sources(step, port)]
            try:
                common_kind(
                    step.definition, {port: each for port, each in self.arriving(step).items() if port not in cut_off}
                )
            except Mismatch as error:
                self.problems.append(self.problem(address, str(error)))
            if cause := syntax_error(step.definition):
                self.problems.append(self.problem(address, cause))

    def _find_output(self) -> Address | None:
        outputs = [id for id in self.graph.main.ids_of(OUTPUT) if not self.graph.main.nodes[id].muted]
        # One that cannot be read is still the output, so that its own problem is the one that is told.
        outputs = outputs or [id for id, node in self.graph.main.nodes.items() if self._is_broken_output(id, node)][:1]
        if not outputs:
            self.problems.append(Problem(NO_OUTPUT, file=self.graph.file))
            return None
        if len(outputs) > 1:
            cause = f"There can be one Output, but '{outputs[1]}' is one too. Delete or mute one of them."
            self.problems.append(self.problem((outputs[0],), cause))
            self.broken.add((outputs[0],))
        return (outputs[0],)

    def _is_broken_output(self, id: str, node: Node) -> bool:
        if (id,) not in self.broken or self.graph.definition(node):
            return False
        return bool(suggestion(node.type, [OUTPUT])) if node.type else OUTPUT in str(node.extra)

    def problem(self, address: Address, cause: str) -> Problem:
        node = self.steps[address].node if address else None
        line = line_of(node, cause) or self._line_of_type(node) if node else None
        return Problem(cause, original(address), line, self.graph.file)

    def _line_of_type(self, node: Node) -> int | None:
        """For a node that is in no file, as when a group is checked alone."""
        if group := self.graph.groups.get(node.type):
            return group.remarks.get((), Remark()).line
        own = self.graph.own_nodes.get(node.type)
        return own.data.line("body") if own and isinstance(own.data, Table) else None


def _may_change_picture(path: tuple[str, ...], unread: Unread) -> bool:
    """A group or a definition that cannot be read stops its own uses instead."""
    if len(path) > 1 or path[0] in ("layout", "notes", "exports"):
        return path[0] == "picture"
    hides_lines = isinstance(unread.data, str) and "\n" in unread.data
    meant = suggestion(repeated(path[0]) or path[0], ("picture", "nodes", "groups", "definitions"), NEARLY_THE_SAME)
    return bool(meant) or hides_lines


def same_structure(old: Graph, new: Graph) -> bool:
    """Whether the graphs differ in nothing but places, notes and numbers, so that one shader draws both."""
    if old.groups.keys() != new.groups.keys() or old.backdrop != new.backdrop:
        return False
    for scope, sheet in old.sheets().items():
        nodes = new.sheet(scope).nodes
        if sheet.nodes is not nodes and not (
            list(sheet.nodes) == list(nodes)
            and all(
                node is nodes[id] or _shape(old, node) == _shape(new, nodes[id]) for id, node in sheet.nodes.items()
            )
        ):
            return False
    return True


def _shape(graph: Graph, node: Node) -> object:
    definition = graph.definition(node)
    ports = definition.inputs if definition else {}
    forms: dict[str, object] = dict(node.values)
    for name, port in ports.items():
        if (value := held(node, definition, name)) is not None:
            forms[name] = form(value) if port.kind.is_held else kind_of(value)
    return node.type, node.wires, node.muted, node.extra, forms
