"""Gives the rays that meet nothing a short cut past all the work on their shape."""

from shadergraph.language.builder import Builder
from shadergraph.language.costs import cost
from shadergraph.language.ir import Rate, Value, walk
from shadergraph.optimiser.rewriting import Rewriter

_MOST_REPEATED = 0.15
"""The share of the shader that may be written twice, once for each outcome."""


def split(build: Builder, root: Value, test: Value) -> Value:
    """The picture as a choice between what it is where the test holds, and the little that is left elsewhere."""
    if test.free:
        return root
    before = set(walk([root]))
    missed = _given(build, test, False)(root)
    if sum(map(cost, walk([missed], skip=before.__contains__))) > _MOST_REPEATED * sum(map(cost, before)):
        return root
    met = _given(build, test, True)(root)
    build.origin = test.origin
    return build.select(test, met, missed)


def _given(build: Builder, test: Value, holds: bool) -> Rewriter:
    def edit(value: Value, rewrite: Rewriter) -> list[Value] | None:
        """A loop that now leaves in its first round is that round."""
        if value.op != "loop":
            return None
        loop, args, size = value.data, rewrite.remade(value).args, len(value.data.state)
        if args[size] is not build.truth(True):
            return None
        start = dict(zip(loop.state, args, strict=False)) | {loop.counter: build.constant(float(loop.rounds.start))}
        return [*map(Rewriter(build, start, stays=lambda each: each.free.isdisjoint(start)), args[size + 1 :])]

    return Rewriter(build, {test: build.truth(holds)}, edit, stays=lambda value: value.rate < Rate.PIXEL)
