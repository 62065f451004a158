"""Where range reduction starts: it splits the time, and the time of the last click, into laps and what is left."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil

from shadergraph.compiler.lowering import Lowering
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Label, Rate, Type, Value, reached, walk
from shadergraph.language.items import number
from shadergraph.optimiser.polynomials import Monomial, Term
from shadergraph.optimiser.range_reduction import Split, range_reducer

EPOCH = "u_epoch"
"""A host's input: the seconds to add to its time, and to the time of its click."""
_LAP, _MAX_LAP = 64, 1024
_EPOCH_UNIT = 16.0
"""An epoch that is a multiple of this is reduced without rounding for eight years."""
_BOUNDED = ("fract", "mod", "sin", "cos", "tan", "atan", "clamp", "step", "sign", "normalize", "across")


def with_even_motion(lowering: Lowering, roots: Sequence[Value], has_epoch: bool = False) -> Callable[[Value], Value]:
    """A rewriter for the roots, after which they lose no precision as time passes."""
    build = lowering.build
    time, click = (number(lowering.surroundings[name]) for name in ("time", "click_time"))
    build.origin = ()
    if build.hoists:
        splits = {each: _in_doubles(build, each) for each in _growing_uniforms(roots, {time, click})}
        return range_reducer(build, roots, splits) if splits else lambda root: root
    if {time, click}.isdisjoint(reached(roots)):
        return lambda root: root
    lap, epochs = _lap_for(lowering.graph.picture.loop), build.constant(0.0, 0.0)
    epochs = build.input(Type.VEC2, EPOCH) if has_epoch else epochs
    whole_time, time_in_lap, laps = _lapped(build, time, build.swizzle(epochs, (0,)), lap, "time")
    whole_click, click_in_lap, click_laps = _lapped(build, click, build.swizzle(epochs, (1,)), lap, "click_time")
    now, since_click = Term(laps, Monomial(lap)), Term(build.apply("subtract", laps, click_laps), Monomial(-lap))
    splits = {time: Split(time_in_lap, ((now,),)), click: Split(click_in_lap, ((now, since_click),))}
    return range_reducer(build, roots, splits, {time: whole_time, click: whole_click})


def _lap_for(loop: float | None) -> float:
    """A lap's length in whole seconds. If they are also whole loops, what closes on the loop needs no count of laps."""
    seconds = Fraction(loop or _LAP).limit_denominator(1000).numerator
    return float(seconds * ceil(_LAP / 2 / seconds) if 0 < seconds <= _MAX_LAP else _LAP)


def _lapped(build: Builder, seconds: Value, epoch: Value, lap: float, name: str) -> tuple[Value, Value, Value]:
    """The sum of the seconds and the epoch, how far that is into its lap, and the laps before that."""
    apply, length, unit = build.apply, build.constant(lap), build.constant(_EPOCH_UNIT)
    if lap % _EPOCH_UNIT:
        head_start = apply("multiply", apply("mod", apply("divide", epoch, unit), length), unit)
    else:
        head_start = epoch
    whole, in_lap = apply("add", seconds, epoch), apply("add", seconds, apply("mod", head_start, length))
    in_lap = apply("mod", in_lap, length)
    laps = apply("floor", apply("add", apply("divide", apply("subtract", whole, in_lap), length), build.constant(0.5)))
    for value, word in ((whole, name), (in_lap, f"{name}_in_lap"), (laps, f"{name}_laps")):
        build.label(value, Label(word, is_output=False))
    return whole, in_lap, laps


def _growing_uniforms(roots: Sequence[Value], clocks: set[Value]) -> list[Value]:
    """What the CPU hands a live shader that may grow without bound."""
    growing = set(clocks)
    read: dict[Value, None] = {}
    for value in walk(roots, slowest=Rate.FRAME):
        if not growing.isdisjoint(value.args):
            if value.rate is Rate.PIXEL:
                read |= dict.fromkeys(arg for arg in value.args if arg in growing and value.op != "series")
            elif value.op not in (*_BOUNDED, "list") and value.type >= Type.FLOAT:
                growing.add(value)
    return [*read]


def _in_doubles(build: Builder, value: Value) -> Split:
    apply, length = build.apply, build.constant(float(_LAP))
    laps = apply("floor", apply("add", apply("divide", value, length), build.constant(0.5)))
    large = tuple((Term(build.swizzle(laps, (index,)), Monomial(_LAP)),) for index in range(value.type))
    return Split(apply("subtract", value, apply("multiply", laps, length)), large)
