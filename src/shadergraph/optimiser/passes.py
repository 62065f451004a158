"""Runs the passes in their order."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from shadergraph.compiler.inlining import Inliner, shared_functions, with_roles
from shadergraph.compiler.lowering import Lowering
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Function, Rate, Role, Value, reached, role_of, walk
from shadergraph.optimiser.culling import culled
from shadergraph.optimiser.differentiation import differentiated
from shadergraph.optimiser.knowledge import Knowledge
from shadergraph.optimiser.odds import Odds
from shadergraph.optimiser.rebasing import holds_far_point, is_remote, rebased
from shadergraph.optimiser.rewriting import Rewriter
from shadergraph.optimiser.rolling import rolled
from shadergraph.optimiser.speculation import Speculation
from shadergraph.optimiser.splitting import split
from shadergraph.optimiser.unrolling import unrolled

_is_on = ContextVar("is_on", default=True)


@contextmanager
def passes_off() -> Iterator[None]:
    """For tests and benchmarks, which compare a shader with its plain form."""
    token = _is_on.set(False)
    try:
        yield
    finally:
        _is_on.reset(token)


def optimised(lowering: Lowering, root: Value, speculation: Speculation | None = None) -> Value:
    """The picture, ready to print. A live shader has no calls, and an export keeps the functions worth keeping."""
    lowering.check_size(root)
    build = lowering.build
    if speculation and _is_on.get():
        root = speculation.specialised(root)

    def kept(root: Value) -> set[Function]:
        return set() if build.hoists else shared_functions([root])

    rays_meet: list[Value] = []
    if _is_on.get() and with_roles([root], Role.ANCHORED):
        [inlined] = Inliner(build, with_roles([root], *Role)).inline([root])
        # An export gives up its functions for this, so only where it needs to.
        if build.hoists or is_remote(Odds(lowering), inlined):
            root = rebased(build, inlined)
    elif _is_on.get() and holds_far_point(lowering.graph):
        root = rebased(build, Inliner(build, with_roles([root], *Role)).inline([root])[0], Odds(lowering))
    if _is_on.get() and (known := with_roles([root], *Role)):
        keep = {each for each in kept(root) if not _wraps_a_step(each)} | known
        keep = {each for each in keep if each.role is not Role.ANCHORED}
        [root] = Inliner(build, keep).inline([root])
        root = rolled(build, root) if build.hoists else _opened_for_rays(build, root)
        root, rays_meet = culled(Knowledge(lowering), root)
        root = differentiated(build, root if build.hoists else unrolled(build, root))
    root, *rays_meet = Inliner(build, kept(root)).inline([root, *rays_meet])
    for test in rays_meet:
        root = split(build, root, test)
    return root


def _wraps_a_step(function: Function) -> bool:
    return bool(function.name) and any(role_of(value) is Role.STEP for value in walk(function.results))


def _opened_for_rays(build: Builder, root: Value) -> Value:
    """Gives each marching ray a copy of its shape's code, to cull. For a normal, a GPU gains nothing from one."""
    named = {value.data for value in reached([root], Rate.PIXEL) if value.op == "call" and value.data.name}
    if all(each.role is not Role.ALONG_RAY for each in named):
        return root

    def edit(value: Value, rewrite: Rewriter) -> list[Value] | None:
        if value.op != "call" or value.data.role is not Role.ALONG_RAY or value.args[2].op != "variable":
            return None
        gap, *others = rewrite.remade(value).args
        if not with_roles([gap], Role.STEP):
            return None
        return build.call(value.data, [*Inliner(build, named).inline([gap]), *others])

    return Rewriter(build, edit=edit)(root)
