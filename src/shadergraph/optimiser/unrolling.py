"""Writes out an export's short loops over shapes, where another loop goes through them again and again.

What tells the copies apart then folds to numbers, and their places are worked out once, before the outer loop. A live
shader gets all that from the CPU instead.
"""

from dataclasses import replace

from shadergraph.language.builder import Builder
from shadergraph.language.ir import Rate, Value, walk
from shadergraph.optimiser.chains import Chain, Link, Pair, find_chains
from shadergraph.optimiser.rewriting import Rewriter

_MOST_SHAPES = 16


def unrolled(build: Builder, root: Value) -> Value:
    found = find_chains(build, walk([root], slowest=Rate.PIXEL)) if build.has_loops else []
    found = [chain for chain in found if not any(link.leave for link in chain.links)]
    chains = {
        chain.end: chain for chain in found if _is_marched(chain) and len(chain.links) < chain.length <= _MOST_SHAPES
    }

    def edit(value: Value, rewrite: Rewriter) -> Pair | None:
        if not (chain := chains.get(value)):
            return None
        chain, so_far = replace(chain, place=rewrite(chain.place)), None
        for link in chain.links:
            for shape in _each_round(build, link.rewritten(rewrite)):
                so_far = chain.joined(build, so_far, shape)
        return so_far

    return Rewriter(build, edit=edit, stays=lambda value: value.rate < Rate.PIXEL)(root) if chains else root


def _is_marched(chain: Chain) -> bool:
    """Whether its place is a loop's state, and not just one of a few taps."""
    return any(variable.rate is Rate.PIXEL for variable in chain.place.free)


def _each_round(build: Builder, link: Link) -> list[Link]:
    if not (counter := link.counter):
        return [link]
    return [
        link.rewritten(
            Rewriter(build, {counter: build.constant(float(each))}, stays=lambda value: counter not in value.free)
        )
        for each in counter.data.rounds
    ]
