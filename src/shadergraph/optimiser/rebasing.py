"""Camera-relative rendering: measures the points of a ray from the camera's target, so that float32 stays precise.

A point is split into a uniform base and a per-pixel offset. `point - center` then becomes `offset + (base - center)`,
whose large terms cancel in doubles, on the CPU or as constants fold. A flat picture that is shifted far from the
origin is split in the same way, at the shift.
"""

from collections.abc import Mapping, Sequence
from itertools import batched
from typing import NamedTuple

import numpy as np

from shadergraph.document.graph import Graph
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Rate, Role, Type, Value, role_of, walk
from shadergraph.optimiser.odds import Odds
from shadergraph.optimiser.rewriting import Rewriter

_REMOTE = 4.0
"""A target is remote from this many times its distance to the eye."""
_FAR_IN_2D = 64
"""Nearer than this, float32 resolves a hundredth of a pixel in a picture 2,160 high."""
_PLACE_ARGUMENT = {Role.ALONG_RAY: 1, Role.WITH_TAP: 3, Role.STEP: -1}
"""These arguments only tell other passes what the coordinates are, and those are now the offset."""


class _Split(NamedTuple):
    base: Value
    offset: Value


def is_remote(odds: Odds, root: Value) -> bool:
    """Whether some camera now looks at a place that is far from the origin."""
    calls = (value for value in walk([root], slowest=Rate.PIXEL) if value.op == "call")
    cameras = (map(odds.value_of, call.args) for call in calls if call.data.role is Role.ANCHORED)
    return any(np.linalg.norm(target) > _REMOTE * np.linalg.norm(target - eye) for eye, target in cameras)


def holds_far_point(graph: Graph) -> bool:
    """Whether some node's value is a 2D point that is far from the origin."""
    nodes = (node for sheet in graph.sheets().values() for node in sheet.nodes.values())
    values = (each for node in nodes for each in node.values.values())
    return any(type(each) is tuple and len(each) == 2 and max(map(abs, each)) > _FAR_IN_2D for each in values)


def _is_far(odds: Odds, point: Value) -> bool:
    return bool(np.abs(odds.value_of(point)).max() > _FAR_IN_2D)


def rebased(build: Builder, root: Value, odds: Odds | None = None) -> Value:
    """Rebase a program whose only calls are of functions with roles. With `odds`, far shifts in 2D are bases too."""
    splits: dict[Value, _Split] = {}
    sums: dict[Value, _Split] = {}
    """The same splits, by the new values that add them up."""

    def edit(value: Value, rewrite: Rewriter) -> Value | Sequence[Value] | None:
        build.origin = value.origin
        if value.op == "result" and role_of(value) is Role.ANCHORED:
            start, anchor = map(rewrite, value.args[0].args)
            if anchor.rate < Rate.PIXEL:
                base = _base(build, start, anchor)
                splits[value] = _Split(base, build.apply("subtract", start, base))
            return start
        if value.op == "call" and (index := _PLACE_ARGUMENT.get(value.data.role)) and value.args[index] in splits:
            args = [*map(rewrite, value.args)]
            args[index] = splits[value.args[index]].offset
            return build.rebuild(value, args)
        if value.op == "loop" and role_of(value.args[-1]) is Role.WITH_TAP:
            return _with_fine_taps(build, rewrite.remade(value), sums)
        if not (split := _propagated(build, value, splits, rewrite, odds)):
            return None
        whole = build.apply("add", split.offset, split.base)
        splits[value] = sums[whole] = split
        if value.label:
            build.label(whole, value.label)
        return whole

    return Rewriter(build, edit=edit, stays=lambda value: value.rate < Rate.PIXEL)(root)


def _base(build: Builder, eye: Value, target: Value) -> Value:
    """The target if it is remote, and else the origin, as what is in view may lie far from a distant target."""
    if eye.rate is Rate.PIXEL:
        return target
    depth = build.apply("length", build.apply("subtract", target, eye))
    least = build.apply("multiply", depth, build.constant(_REMOTE))
    is_far = build.apply("greater", build.apply("length", target), least)
    return build.select(is_far, target, build.constant(0.0, 0.0, 0.0))


def _with_fine_taps(build: Builder, loop: Value, sums: Mapping[Value, _Split]) -> Value:
    """Bound the `remoteness` in a loop of taps by the bases that its field still adds to its offsets."""
    body = dict.fromkeys(walk(loop.args, skip=lambda value: value.free <= loop.free))
    bases = [sums[value].base for value in body if value in sums and not sums[value].base.free]
    lengths = [build.constant(0.0), *(build.apply("length", each) for each in bases)]
    while len(lengths) > 1:  # In pairs, which the CPU computes in few batches.
        lengths = [build.apply("max", pair[0], pair[-1]) for pair in batched(lengths, 2)]

    def edit(value: Value, _: Rewriter) -> Value | None:
        if value.op != "result" or role_of(value) is not Role.REMOTENESS or value.args[0].args[0] not in sums:
            return None
        offset = sums[value.args[0].args[0]].offset
        return build.apply("min", value, build.apply("add", build.apply("length", offset), lengths[0]))

    return Rewriter(
        build, edit=edit, stays=lambda value: value.rate < Rate.PIXEL or (value in sums and value not in body)
    )(loop)


def _propagated(
    build: Builder, value: Value, splits: dict[Value, _Split], rewrite: Rewriter, odds: Odds | None
) -> _Split | None:
    """Split a value that only shifts or rearranges one that is split already, or that is a far shift itself."""
    is_nudge = value.op == "result" and role_of(value) is Role.NUDGED
    args = value.args[0].args if is_nudge else value.args
    shifts = (arg for arg in args if arg.rate <= Rate.FRAME and arg.type is Type.VEC2)
    is_seed = odds and value.op in ("add", "subtract") and any(_is_far(odds, each) for each in shifts)
    if not is_seed and not any(arg in splits for arg in args):
        return None
    if is_nudge and args[0] in splits:
        base, offset = splits[args[0]]
        return _Split(base, build.call(value.args[0].data, [offset, rewrite(args[1])])[0])
    if value.op not in ("add", "subtract", "swizzle", "construct"):
        return None
    parts = [splits.get(arg) or _unsplit(build, rewrite(arg)) for arg in args]
    return _Split(*(build.rebuild(value, each) for each in zip(*parts, strict=True)))


def _unsplit(build: Builder, value: Value) -> _Split:
    zero = build.constant(*[0.0] * value.type)
    return _Split(value, zero) if value.rate < Rate.PIXEL else _Split(zero, value)
