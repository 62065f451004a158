"""Skips the shapes of a chain where they are too far to change the picture."""

from collections.abc import Sequence
from dataclasses import replace

from shadergraph.compiler.inlining import Inliner, with_roles
from shadergraph.language.costs import cost
from shadergraph.language.ir import Rate, Role, Value, role_of, walk
from shadergraph.optimiser.bits import with_some_rounds
from shadergraph.optimiser.chains import Chain, Pair, find_chains, guarded, nothing
from shadergraph.optimiser.knowledge import Knowledge
from shadergraph.optimiser.plans import Plan, Planner
from shadergraph.optimiser.reaches import reaches_of
from shadergraph.optimiser.rewriting import Rewriter


def culled(knowledge: Knowledge, root: Value) -> tuple[Value, list[Value]]:
    """The picture, and for each marched ray, the test of whether it comes near its shape at all."""
    build, values = knowledge.build, walk([root], slowest=Rate.PIXEL)
    chains = {chain.end: chain for chain in find_chains(build, values)}
    if not chains and all(role_of(value) is not Role.ALONG_RAY for value in values):
        return root, []
    colored = {value.args[0] for value in values if value.op == "result" and value.data == 1}

    # An export keeps its functions. What they do is worked out on a twin of the program, which has none.
    twin_of = _opener(knowledge, root)
    twin_values = values if twin_of(root) is root else walk([twin_of(root)], slowest=Rate.PIXEL)
    twins = chains if twin_values is values else {chain.end: chain for chain in find_chains(build, twin_values)}
    reaches, planner, rays_meet = reaches_of(knowledge, twin_values, twins), Planner(knowledge, twins), []

    def step_cost(chain: Chain) -> float:
        return sum(map(cost, walk(chain.step.results[: 1 + (chain.end in colored)])))

    def edit(value: Value) -> Sequence[Value] | None:
        build.origin = value.origin
        if value.op == "call" and value.data.role is Role.ALONG_RAY:
            if not (tests := planner.for_ray(*map(twin_of, value.args))):
                return None
            rays_meet.append(rewrite(tests.meets))
            return [build.select(rewrite(tests.is_ahead), rewrite(value.args[0]), nothing(build)[0])]
        chain, twin = chains.get(value), value in chains and twins.get(twin_of(value))
        if not chain or not twin or twin not in reaches:
            return None
        links = [link._replace(distance=twin_of(link.distance)) for link in chain.links]
        plan = planner.for_chain(twin, links, reaches[twin], step_cost(chain), rewrite)
        return _carried_out(knowledge, chain, plan, rewrite) if plan else None

    rewrite = Rewriter(build, edit=edit, stays=lambda value: value.rate < Rate.PIXEL)
    return rewrite(root), rays_meet


def _opener(knowledge: Knowledge, root: Value) -> Rewriter:
    inliner = Inliner(knowledge.build, with_roles([root], *Role))

    def edit(value: Value) -> Sequence[Value] | None:
        is_plain_call = value.op == "call" and not value.data.role
        return inliner.called(value.data, tuple(map(opener, value.args))) if is_plain_call else None

    opener = Rewriter(knowledge.build, edit=edit, stays=lambda value: value.rate < Rate.PIXEL)
    return opener


def _carried_out(knowledge: Knowledge, chain: Chain, plan: Plan, rewrite: Rewriter) -> Pair:
    build, so_far = knowledge.build, None
    chain = replace(chain, place=rewrite(chain.place))
    for link, guard in zip(chain.links, plan.guards, strict=True):
        if callable(guard):
            so_far = with_some_rounds(build, chain, so_far or nothing(build), link.rewritten(rewrite), guard)
        else:
            so_far = chain.extended(build, so_far, link.rewritten(rewrite), guard and rewrite(guard))
    assert so_far
    whole, build.origin = plan.whole and rewrite(plan.whole), chain.end.origin
    return guarded(build, whole, so_far, nothing(build))
