"""Screen-space derivatives by forward-mode automatic differentiation, which gives `pixel_dx` and `pixel_dy` a value.

Unlike a GPU's, they ignore jumps, so a tiled uv has no seams, and they hold in loops and branches. A function that
needs the tangent of a parameter gains parameters for it, and a loop gains state.
"""

from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from functools import partial, reduce
from operator import attrgetter
from typing import Any

from shadergraph.language.builder import Builder
from shadergraph.language.builtins import PIXEL_DERIVATIVES
from shadergraph.language.derivatives import RULES, pushed_forward
from shadergraph.language.divergence import divergent_derivatives
from shadergraph.language.ir import Counting, Function, Loop, Rate, Type, Value, reached

Tangent = tuple[Value, ...]
"""A value's change for one pixel to the right, and for one pixel up. It is empty if the value does not change."""
Seeds = Callable[[Value], Tangent]
"""Gives the tangents of what comes from outside."""
_Work = Generator[Any, Any, Any]
"""It yields the method and the argument whose result it waits for, so that no chain is too long for Python's stack."""
_STAND_IN = "with_slope_of"
"""The shared function that gives its first argument, with the tangent of its second."""


def with_tangents(build: Builder, roots: Sequence[Value], seeds: Seeds = lambda _: ()) -> list[Value]:
    """The roots with their screen-space derivatives worked out. Where no seed leads to one, it is 0."""
    if not build.has_pixel_derivatives:
        return list(roots)
    forward, origin = _ForwardMode(build, roots, seeds), build.origin
    results = [forward.run(root) for root in roots]
    build.origin = origin
    return results


class _ForwardMode:
    def __init__(self, build: Builder, roots: Sequence[Value], seeds: Seeds) -> None:
        self._build, self._seeds = build, seeds
        self._done: dict[Hashable, Any] = {}
        level = build.pixel, build.copy, build.screen_map, build.surface["albedo"]
        self._tangents: dict[Value, Tangent] = dict.fromkeys(level, ())
        """Those of variables, which are variables too."""
        self._changed: set[Value] = set()
        values = sorted(reached(roots, Rate.PIXEL), key=attrgetter("serial"))
        self._divergent = divergent_derivatives(values)
        """Each is replaced for all its readers, so that a ray's steps and its normal see one surface."""
        self._changed |= self._divergent
        for value in values:
            parts = (*value.args, *value.data.results) if value.op == "call" else value.args
            if value.op in PIXEL_DERIVATIVES or not self._changed.isdisjoint(parts):
                self._changed.add(value)
            if value.op == "loop" and not value.args[len(value.data.state)].free.isdisjoint(value.data.state):
                # A march ends where it ends. Following its steps would triple its cost, and tell nothing.
                self._tangents |= dict.fromkeys(value.data.state, ())

    def run(self, root: Value) -> Value:
        stack: list[tuple[Hashable, _Work]] = [(None, self._primal(root))]
        result: Any = None
        while stack:
            try:
                method, subject = key = stack[-1][1].send(result)
            except StopIteration as finished:
                result = self._done[stack.pop()[0]] = finished.value
            else:
                result = self._done.get(key)
                if key not in self._done:
                    stack.append((key, method(subject)))
        self._done.clear()  # Its keys hold this object, and the garbage collector may be paused.
        assert isinstance(result, Value)
        return result

    @staticmethod
    def _each(method: Callable[[Value], _Work], values: Iterable[Value]) -> _Work:
        results = []
        for value in values:
            results.append((yield method, value))
        return results

    def _primal(self, value: Value) -> _Work:
        """The value itself. For a call or a loop, its results."""
        build = self._build
        if value not in self._changed:
            return value
        if value.op in PIXEL_DERIVATIVES:
            tangent = yield self._tangent, value.args[0]
            return self._or_zero(tangent, value.type)[PIXEL_DERIVATIVES.index(value.op)]
        if value in self._divergent:
            tangent = yield self._tangent, value.args[0]
            build.origin = value.origin
            return build.apply("add", *(build.apply("abs", each) for each in self._or_zero(tangent, value.type)))
        if value.op == "loop":
            loop = yield from self._loop(value)
            return [build.result(loop, index) for index in range(len(value.data.state))]
        if value.op == "call":
            results = yield from self._each(self._primal, value.data.results)
            return (yield from self._call(value, value.data.name, results))
        args = yield from self._each(self._primal, value.args)
        build.origin = value.origin
        new = args[0][value.data] if value.op == "result" else build.rebuild(value, args)
        if value.label:
            build.label(new, value.label)
        return new

    def _tangent(self, value: Value) -> _Work:
        build = self._build
        if value.rate < Rate.PIXEL or value.type < Type.RESULTS or value.type is Type.BOOL:
            return ()
        if seeded := self._seeds(value):
            return seeded
        if value.op == "variable":
            if value not in self._tangents and not isinstance(value.data, Counting):
                self._tangents[value] = tuple(build.variable(value.type, f"{value.data}_d{axis}") for axis in "xy")
            return self._tangents.get(value, ())
        if value.op == "result":
            return (yield from self._result_tangent(value.args[0], value.data))
        if value.op not in (*RULES, "swizzle", "construct", "select", "list", "pick", "texture"):
            return ()
        moving = value.args[:1] if value.op == "pick" else value.args[:2] if value.op == "texture" else value.args
        tangents = yield from self._each(self._tangent, moving)
        if not any(tangents):
            return ()
        primal, *args = yield from self._each(self._primal, (value, *value.args))
        build.origin = value.origin
        return tuple(self._pushed(value, primal, args, [each[axis:][:1] for each in tangents]) for axis in range(2))

    def _pushed(self, value: Value, primal: Value, args: Sequence[Value], moves: Sequence[Tangent]) -> Value:
        """The change in an operation's result along one axis, from those in its arguments."""
        build = self._build
        if value.op in RULES:
            terms = [pushed_forward(build, value.op, primal, args, n, *move) for n, move in enumerate(moves) if move]
            return build.spread(reduce(partial(build.apply, "add"), terms), value.type)
        if value.op == "texture":
            beside = build.apply(value.op, args[0], build.apply("add", args[1], *moves[1]), *args[2:])
            return build.apply("subtract", beside, primal)
        if value.op == "pick":
            return build.pick(moves[0][0], args[1])
        pairs = zip(args, moves, strict=True)
        return build.rebuild(value, [a if a.type is Type.BOOL else self._or_zero(m, a.type)[0] for a, m in pairs])

    def _result_tangent(self, source: Value, index: int) -> _Work:
        build = self._build
        if source.op == "loop":
            if not (variables := (yield self._tangent, source.data.state[index])):
                return ()
            loop = yield from self._loop(source, variables)
            return tuple(build.result(loop, loop.data.state.index(each)) for each in variables)
        function: Function = source.data
        if function.name == _STAND_IN:
            return (yield self._tangent, source.args[1])
        if function.name and not any((yield from self._each(self._tangent, source.args))):
            return ()
        tangent = yield self._tangent, function.results[index]
        return tangent and tuple((yield from self._call(source, function.name and f"{function.name}_slope", tangent)))

    def _call(self, call: Value, name: str, results: Sequence[Value]) -> _Work:
        """Calls for results that may read the parameters of the call's function, and their tangents."""
        build, old = self._build, call.data
        read = frozenset().union(*(each.free for each in results))
        is_same = tuple(results) == old.results
        given = {}
        for parameter, arg in zip(old.parameters, call.args, strict=True):
            if is_same or parameter in read:
                given[parameter] = yield self._primal, arg
            if not read.isdisjoint(variables := self._tangents.get(parameter, ())):
                given |= zip(variables, self._or_zero((yield self._tangent, arg), arg.type), strict=True)
        build.origin = old.origin
        function = old if is_same else build.function(name, [*given], results)
        build.origin = call.origin
        return build.call(function, [*given.values()])

    def _loop(self, value: Value, wanted: Tangent = ()) -> _Work:
        """The loop, which also carries the wanted tangents of its state, and any others that it reads."""
        state, size = list(value.data.state), len(value.data.state)
        args = yield from self._each(self._primal, value.args)
        first, leave, following = args[:size], args[size], args[size + 1 :]
        for _ in range(size):
            read = frozenset(wanted).union(*(each.free for each in (leave, *following)))
            for variable, start, end in zip(value.data.state, value.args, value.args[size + 1 :], strict=False):
                variables = self._tangents.get(variable, ())
                if not read.isdisjoint(variables) and variables[0] not in state:
                    state += variables
                    first += self._or_zero((yield self._tangent, start), start.type)
                    following += self._or_zero((yield self._tangent, end), end.type)
        self._build.origin = value.origin
        return self._build.loop(Loop(value.data.counter, tuple(state)), first, leave, following)

    def _or_zero(self, tangent: Tangent, type: Type) -> Tangent:
        return tangent or (self._build.constant(*[0.0] * type),) * 2
