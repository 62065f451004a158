"""Replaces calls by the bodies of their functions, except for those worth keeping as functions."""

import heapq
from collections import defaultdict
from collections.abc import Container, Generator, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from shadergraph.language.builder import Builder
from shadergraph.language.ir import Function, Rate, Role, Value, reached, walk
from shadergraph.problems import Address

MOST_REPEATED = 25_000
"""A driver expands every call too, and takes many seconds over more than this."""
MOST_FOLDED = 100_000
"""A call on constants costs the shader nothing, but has to be expanded to find its value."""
_WORTH_A_FUNCTION, _SLIGHT = 5, 24


class _Usage(NamedTuple):
    function: Function
    size: int
    uses: int
    """In how many different ways it is called, once its callers are expanded."""
    written: int
    """How many of those the graph itself spells out. A step counts as written out in its node."""
    node: Address


def first_excess(roots: Sequence[Value]) -> tuple[Address, str] | None:
    """The node at which repetition makes the shader too large, and why. Nothing is expanded."""
    if not _excess(_usages(roots, with_constants=True), MOST_REPEATED):
        return None
    return _excess(_usages(roots), MOST_REPEATED) or _excess(_usages(roots, with_constants=True), MOST_FOLDED)


def _excess(usages: Iterator[_Usage], most: int) -> tuple[Address, str] | None:
    repeated = 0
    for usage in usages:
        repeated += usage.size * (usage.uses - usage.written)
        if repeated > most:
            often = f"It is drawn {usage.uses:,} times"
            if usage.function.name:  # Other nodes can call the same function, while this one is drawn once.
                often = f"It and the nodes like it use one piece of code {usage.uses:,} times"
            return usage.node, f"{often}, so the shader would repeat more than {most:,} operations."
    return None


def shared_functions(roots: Sequence[Value]) -> set[Function]:
    """The functions whose code would otherwise be written several times."""
    return {usage.function for usage in _usages(roots, keep=True) if _is_shared(usage.function, usage.size, usage.uses)}


def with_roles(roots: Sequence[Value], *roles: Role) -> set[Function]:
    return {value.data for value in reached(roots, Rate.PIXEL) if value.op == "call" and value.data.role in roles}


def inputs_read(roots: Sequence[Value]) -> list[Value]:
    return [value for value in reached(roots) if value.op == "input"]


def _is_shared(function: Function, size: int, uses: int) -> bool:
    """A step is written out, so that a colour which nothing reads, or an alpha which is always 1, costs nothing."""
    return uses > 1 and size >= _WORTH_A_FUNCTION and function.role is not Role.STEP


def _is_slight(caller: Function, call: Value) -> bool:
    """What a step takes to blend is not counted, as its shapes are, and most readers drop the half that is colour."""
    return caller.role is Role.STEP and len(reached(call.data.results)) <= _SLIGHT


def _folds(call: Value) -> bool:
    return all(arg.op == "constant" and call.data.name for arg in call.args)


def _usages(roots: Sequence[Value], keep: bool = False, with_constants: bool = False) -> Iterator[_Usage]:
    """One for each function, callers first."""
    main = Function("main", (), tuple(roots), None, 0)
    numbering: dict[object, int] = {}
    sites = {main: {-1}}
    calls: dict[Function, dict[Value, Address]] = defaultdict(dict)
    spelt: dict[Function, dict[Value, int]] = defaultdict(dict)
    queue = [(0, main)]
    while queue:
        function = heapq.heappop(queue)[1]
        body = walk(function.results, numbering.__contains__, Rate.ROUND)
        numbering.update((value, 0) for value in body if not value.free)
        size = sum(1 for value in body if value.args and value.op != "result" and (value.free or function is main))
        written = sum(spelt[function].values()) if function.name and function is not main else 1
        node = function.results[0].origin or next(filter(None, calls[function].values()), ())
        yield _Usage(function, size, len(sites[function]), written, node)
        if keep and _is_shared(function, size, len(sites[function])):
            sites[function] = {numbering.setdefault(function, len(numbering))}
        for call in body:
            if call.op == "call" and (with_constants or not _folds(call)) and (keep or not _is_slight(function, call)):
                if call.data not in sites:
                    sites[call.data] = set()
                    heapq.heappush(queue, (-call.data.serial, call.data))
                calls[call.data][call] = call.origin or node
                spelt[call.data][call] = written if function.role is Role.STEP else 1
                callers = sites[function] if call.free else {-1}
                if call.args == call.data.parameters:
                    sites[call.data] |= callers
                else:
                    sites[call.data] |= {numbering.setdefault((site, call.args), len(numbering)) for site in callers}


Expansion = Generator["Expansion", list[Value], list[Value]]


class Inliner:
    """Remembers what it has expanded, so roots that share work can be given one after another."""

    def __init__(self, build: Builder, keep: Container[Function] = (), swaps: Mapping[Value, Value] = {}) -> None:
        """It also replaces each key of `swaps`, which depends on no variable, by its value."""
        self._build, self._keep = build, keep
        self._closed: dict[Value, Any] = dict(swaps)
        self._slowest = Rate.CONSTANT if swaps else Rate.ROUND
        """Slower values hold no call and no variable, so they stay as they are."""
        self._calls: dict[tuple[Function, tuple[Value, ...]], list[Value]] = {}
        self._kept: dict[tuple[Function, tuple[Value, ...]], Function] = {}

    def inline(self, roots: Sequence[Value]) -> list[Value]:
        return self._run(self._expand(roots, {}, None))

    @staticmethod
    def _run(expansion: Expansion) -> list[Value]:
        # An expansion yields the one that it waits for. Running them from a list spares Python's stack.
        stack = [expansion]
        results: Any = None
        while stack:
            try:
                stack.append(stack[-1].send(results))
                results = None
            except StopIteration as finished:
                stack.pop()
                results = finished.value
        return list(results)

    def called(self, function: Function, args: tuple[Value, ...]) -> list[Value]:
        """The results of one call, whose arguments stay as they are."""
        return self._run(self._call(function, args, self._build.origin))

    def _expand(self, roots: Sequence[Value], known: dict[Value, Any], caller: Address | None) -> Expansion:
        build, closed = self._build, self._closed
        for value in walk(roots, closed.__contains__, self._slowest):
            args = tuple([known[arg] if arg.free else closed.get(arg, arg) for arg in value.args])
            origin = caller if value.origin is None else value.origin
            new: Any = known.get(value, value)
            if value.op == "call":
                new = yield from self._call(value.data, args, origin)
            elif args != value.args:
                build.origin = origin
                new = args[0][value.data] if isinstance(args[0], list) else build.rebuild(value, args)
                if value.label:
                    build.label(new, value.label)
            (known if value.free else closed)[value] = new
        return [known[root] if root.free else closed.get(root, root) for root in roots]

    def _call(self, function: Function, args: tuple[Value, ...], caller: Address | None) -> Expansion:
        is_kept = function in self._keep and not all(arg.op == "constant" for arg in args)
        key = (function, tuple(map(self._inside, function.parameters, args)) if is_kept else args)
        if key not in self._calls:
            bound = dict(zip(function.parameters, key[1], strict=True))
            self._calls[key] = yield self._expand(function.results, bound, None if is_kept else caller)
        if not is_kept:
            return self._calls[key]
        if key not in self._kept:
            self._build.origin = function.origin
            read = frozenset().union(*(each.free for each in self._calls[key]))
            taken = [each for each in function.parameters if function.role or each in read]
            self._kept[key] = self._build.function(function.name, taken, self._calls[key], function.role)
        expanded, given = self._kept[key], dict(zip(function.parameters, args, strict=True))
        self._build.origin = caller
        return self._build.call(expanded, [given[each] for each in expanded.parameters])

    def _inside(self, parameter: Value, arg: Value) -> Value:
        """What a kept function sees. It is specialised for being read with no zoom, which folds much of its edges."""
        is_unzoomed = parameter is self._build.screen_map and arg.op == "constant" and arg.data[0] == 1
        return arg if is_unzoomed else parameter
