"""Computes IR with numpy, in double precision, for any number of points at once."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar

import numpy as np
from numpy.typing import NDArray

from shadergraph.language.builtins import BUILTINS, DERIVATIVES, Array
from shadergraph.language.ir import Rate, Type, Value, walk

_QUAD = np.array([[0, 0], [1, 0], [0, 1], [1, 1]])
_WORTH_DROPPING = 64

between_rounds: ContextVar[Callable[[], None]] = ContextVar("between_rounds", default=lambda: None)
"""Called before each round of a loop. A thread whose work is no longer wanted raises from it."""


def evaluate(roots: Sequence[Value], read: Callable[[list[Value]], list[Array]], in_quads: bool = False) -> list[Array]:
    """The roots' numbers. They hold no calls, and `read` gives those of the inputs, already `in_quads` or not."""
    values = walk(roots)
    inputs = [value for value in values if value.op == "input"]
    known = dict(zip(inputs, read(inputs), strict=True))
    if not in_quads and (in_quads := any(value.op in DERIVATIVES for value in values)):
        known |= {each: quads(known[each]) for each in known if each.rate is Rate.PIXEL and each.type > Type.FLOAT}
    with np.errstate(all="ignore"):
        _block(values, known, frozenset())
    return [known[root][0] if in_quads and known[root].ndim > 1 else known[root] for root in roots]


def compute(value: Value, args: Sequence[Array]) -> Array:
    """One operation on its arguments' numbers. A list's items lie side by side."""
    match value.op:
        case "constant":
            return np.array(value.data)
        case "swizzle":
            return args[0][..., list(value.data)]
        case "construct" | "list":
            if len(shapes := {arg.shape[:-1] for arg in args}) > 1:
                points = np.broadcast_shapes(*shapes)
                args = [np.broadcast_to(arg, (*points, arg.shape[-1])) for arg in args]
            joined = np.concatenate(args, axis=-1)
            return joined if joined.shape[-1] > 1 else joined.repeat(value.type, axis=-1)
        case "pick":
            places = np.nan_to_num(args[1]).astype(np.intp) * value.type + np.arange(value.type)
            axes = max(places.ndim, args[0].ndim)
            items = np.array(args[0], copy=None, ndmin=axes)
            return np.take_along_axis(items, np.array(places, copy=None, ndmin=axes), axis=-1)
        case "across":
            return np.asarray(value.data(*args))
        case "select":
            return np.where(args[0], args[1], args[2])
    return np.asarray(BUILTINS[value.op].compute(*args))


def operation(value: Value) -> Callable[..., Array]:
    """`compute` for this value, at less cost for each call."""
    return BUILTINS[value.op].compute if value.op in BUILTINS else lambda *args: compute(value, args)


def quads(fragments: Array) -> Array:
    """Each pixel, and the three that a GPU draws with it to take derivatives."""
    if fragments.shape[-1] != Type.VEC2:
        return np.stack([fragments] * len(_QUAD))
    towards = 1 - 2 * (np.floor(fragments) % 2)
    return np.stack([fragments + towards * step for step in _QUAD])


def _block(values: list[Value], known: dict[Value, Array], scope: frozenset[Value]) -> dict[Value, Array]:
    states: dict[Value, list[Array]] = {}
    for value in values:
        if value in known or not value.free <= scope:
            continue
        if value.op == "loop":
            states[value] = _loop(value, known, scope)
        elif value.op == "result":
            known[value] = states[value.args[0]][value.data]
        else:
            known[value] = compute(value, [known[arg] for arg in value.args])
    return known


def _loop(value: Value, known: dict[Value, Array], scope: frozenset[Value]) -> list[Array]:
    loop, size = value.data, len(value.data.state)
    state = [known[first] for first in value.args[:size]]
    ends = leave, *following = value.args[size:]
    body = walk(ends, skip=known.__contains__)
    outside = {each: known[each] for each in (*ends, *(arg for part in body for arg in part.args)) if each in known}
    scope |= {loop.counter, *loop.state}

    # What does not depend on the pixel is worked out for all rounds at once.
    counted = outside | {loop.counter: np.array(loop.rounds, float)[:, None]}
    _block([each for each in body if each.rate is Rate.ROUND], counted, scope)
    body = [each for each in body if each not in counted]
    read = {*ends, *(arg for part in body for arg in part.args)}
    series = {each: counted[each] for each in read.intersection(counted).difference(outside)}

    left, running = np.zeros(1, bool), _Running()
    needs_neighbours = any(each.op in DERIVATIVES for each in body)
    for index in range(len(loop.rounds)):
        between_rounds.get()()
        bound = {each: numbers[index] for each, numbers in series.items()} | dict(zip(loop.state, state, strict=True))
        inner = _block(body, outside | bound, scope)
        pairs = zip(state, following, strict=True)
        state = [np.where(left, old, inner[new]) if left.any() else inner[new] for old, new in pairs]
        left = np.logical_or(left, inner[leave])
        if left.all():
            break
        if not needs_neighbours and np.count_nonzero(left) > max(left.size / 4, _WORTH_DROPPING):
            state, outside = running.drop(left, state, outside)
            left = np.zeros(1, bool)
    return running.with_dropped(state)


class _Running:
    """Takes the points that have left a loop out of its arrays, as most rays end long before the last."""

    def __init__(self) -> None:
        self._earlier: list[tuple[NDArray[np.bool_], list[Array]]] = []

    def drop(
        self, left: NDArray[np.bool_], state: list[Array], outside: dict[Value, Array]
    ) -> tuple[list[Array], dict[Value, Array]]:
        varying = {each: held for each, held in outside.items() if held.ndim > 1 and each.type is not Type.IMAGE}
        points = np.broadcast_shapes(*(each.shape[:-1] for each in (left, *state, *varying.values())))
        stays = ~np.broadcast_to(left[..., 0].astype(bool), points)

        def spread(numbers: Array) -> Array:
            return np.broadcast_to(numbers, (*points, numbers.shape[-1]))

        self._earlier.append((stays, [*map(spread, state)]))
        return [spread(each)[stays] for each in state], outside | {
            each: spread(held)[stays] for each, held in varying.items()
        }

    def with_dropped(self, state: list[Array]) -> list[Array]:
        for stays, earlier in reversed(self._earlier):
            whole = [np.array(old, np.result_type(old, new)) for old, new in zip(earlier, state, strict=True)]
            for numbers, new in zip(whole, state, strict=True):
                numbers[stays] = new
            state = whole
        return state
