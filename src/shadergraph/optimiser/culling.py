"""Skips the shapes of a chain where they are too far to change the picture."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from shadergraph.compiler.inlining import Inliner, with_roles
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Rate, Role, Type, Value, role_of, walk
from shadergraph.optimiser.bits import with_some_rounds
from shadergraph.optimiser.chains import Chain, Pair, find_chains, guarded, nothing
from shadergraph.optimiser.knowledge import Knowledge
from shadergraph.optimiser.plans import Guard, Planner
from shadergraph.optimiser.reaches import reaches_of
from shadergraph.optimiser.rewriting import Rewriter


def culled(knowledge: Knowledge, root: Value) -> tuple[Value, list[Value]]:
    """The picture, and for each marched ray, the test of whether it comes near its shape at all."""
    build, values = knowledge.build, walk([root], slowest=Rate.PIXEL)
    chains = {chain.end: chain for chain in find_chains(build, values)}
    if not chains and all(role_of(value) is not Role.ALONG_RAY for value in values):
        return root, []

    # An export keeps its functions. What they do is worked out on a twin of the program, which has none.
    twin_of = _opener(knowledge, root)
    twin_values = values if twin_of(root) is root else walk([twin_of(root)], slowest=Rate.PIXEL)
    twins = chains if twin_values is values else {chain.end: chain for chain in find_chains(build, twin_values)}
    reaches, planner, rays_meet = reaches_of(knowledge, twin_values, twins), Planner(knowledge, twins), []
    as_written = _closer(build, () if twin_values is values else values, twin_of)

    def edit(value: Value, rewrite: Rewriter) -> Sequence[Value] | None:
        def finish(test: Value) -> Value:
            return rewrite(as_written(test))

        build.origin = value.origin
        if value.op == "call" and value.data.role is Role.ALONG_RAY:
            if not (tests := planner.for_ray(*map(twin_of, value.args))):
                return None
            rays_meet.append(finish(tests.meets))
            return [build.select(finish(tests.is_ahead), rewrite(value.args[0]), nothing(build)[0])]
        chain, twin = chains.get(value), value in chains and twins.get(twin_of(value))
        if not chain or not twin or twin not in reaches or len(twin.links) != len(chain.links):
            return None
        return _guarded(build, chain, planner.for_chain(twin, reaches[twin], finish), rewrite)

    return Rewriter(build, edit=edit, stays=lambda value: value.rate < Rate.PIXEL)(root), rays_meet


def _opener(knowledge: Knowledge, root: Value) -> Rewriter:
    inliner = Inliner(knowledge.build, with_roles([root], *Role))

    def edit(value: Value, rewrite: Rewriter) -> Sequence[Value] | None:
        is_plain_call = value.op == "call" and not value.data.role
        return inliner.called(value.data, tuple(map(rewrite, value.args))) if is_plain_call else None

    return Rewriter(knowledge.build, edit=edit, stays=lambda value: value.rate < Rate.PIXEL)


def _closer(build: Builder, values: Sequence[Value], twin_of: Rewriter) -> Callable[[Value], Value]:
    """Makes what was written in the twin's terms read the program's own values, so that none is worked out twice."""
    own = set(values)
    swaps = {
        twin: value
        for value in reversed(values)
        if value.type >= Type.FLOAT and (twin := twin_of(value)) not in own and twin.args and twin.free == value.free
    }
    return Rewriter(build, swaps, stays=own.__contains__) if swaps else lambda value: value


def _guarded(build: Builder, chain: Chain, guards: Iterator[Guard], rewrite: Rewriter) -> Pair:
    chain, so_far = replace(chain, place=rewrite(chain.place)), None
    for link in chain.links:
        if callable(guard := next(guards, None)):
            so_far = with_some_rounds(build, chain, so_far or nothing(build), link.rewritten(rewrite), guard)
        else:
            so_far = chain.extended(build, so_far, link.rewritten(rewrite), guard)
    whole = next(guards, None)
    assert so_far
    assert not callable(whole)
    build.origin = chain.end.origin
    return guarded(build, whole, so_far, nothing(build))
