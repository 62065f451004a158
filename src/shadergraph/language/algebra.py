"""Identities that the builder applies to each new value. Each returns a simpler equal value, or None."""

from typing import TYPE_CHECKING

from shadergraph.language.ir import Counting, Rate, Type, Value

if TYPE_CHECKING:
    from shadergraph.language.builder import Builder

_RGB, _ALPHA = (0, 1, 2), (3,)
_OPPOSITE = {"add": "subtract", "subtract": "add"}
# (x first c) second d is x first (c combined d).
_REGROUPED = {
    ("add", "add"): "add",
    ("add", "subtract"): "subtract",
    ("subtract", "add"): "subtract",
    ("subtract", "subtract"): "add",
    ("multiply", "multiply"): "multiply",
}


def simplify(build: "Builder", op: str, args: tuple[Value, ...]) -> Value | None:
    if len(args) == 2 and "constant" in (args[0].op, args[1].op) and (simpler := _with_constant(build, op, *args)):
        return simpler
    match op, args:
        case "subtract", (a, b) if a is b:
            return build.constant(0.0)
        case "divide", (a, b) if a.op == "multiply" and a.args[1] is b:
            return a.args[0]
        case "divide", (a, b) if build.hoists and b.rate < a.rate is Rate.PIXEL:
            return build.apply("multiply", a, build.apply("divide", build.constant(1.0), b))
        case "negate", (a,) if a.op == "negate":
            return a.args[0]
        case (("min" | "max"), (a, b)) if a is b:
            return a
        case "clamp", (a, low, high) if isinstance(a.data, Counting) and low.op == high.op == "constant":
            return a if max(low.data) <= a.data.rounds.start and a.data.rounds.stop - 1 <= min(high.data) else None
        case (("fwidth" | "pixel_dx" | "pixel_dy"), (a,)) if a.rate < Rate.PIXEL:
            return build.constant(0.0)
        case "mix", (a, b, t):
            return _simplify_mix(build, a, b, t)
    return None


def _with_constant(build: "Builder", op: str, a: Value, b: Value) -> Value | None:
    match op:
        case "add" | "subtract" if _is(b, 0):
            return a
        case "add" if _is(a, 0):
            return b
        case "subtract" if _is(a, 0):
            return build.apply("negate", b)
        case "multiply" | "divide" if _is(b, 1):
            return a
        case "multiply" if _is(a, 1):
            return b
        case "multiply" if _is(a, 0) or _is(b, 0):
            return build.constant(0.0)
        case "add" | "subtract" if b.op == "constant" and max(b.data) < 0:
            return build.apply(_OPPOSITE[op], a, build.apply("negate", b))
        case _ if (a.op, op) in _REGROUPED and b.op == a.args[1].op == "constant":
            return build.apply(a.op, a.args[0], build.apply(_REGROUPED[a.op, op], a.args[1], b))
        case "and" | "or" if a.op == "constant":
            return b if _is(a, op == "and") else a
        case "and" | "or":
            return a if _is(b, op == "and") else b
        case "less" if isinstance(a.data, Counting) and a.data.rounds.stop - 1 < b.data[0]:
            return build.truth(True)
        case "at_least" if a.op == "select" and b.op == a.args[1].op == a.args[2].op == "constant":
            return build.select(a.args[0], build.apply(op, a.args[1], b), build.apply(op, a.args[2], b))
    return None


def _simplify_mix(build: "Builder", a: Value, b: Value, t: Value) -> Value | None:
    if a is b or _is(t, 0):
        return a
    if _is(t, 1):
        return b
    if t.op == "select" and _is(t.args[1], 1) and _is(t.args[2], 0):
        return build.select(t.args[0], b, a)
    if _is(a, 0):
        return build.apply("multiply", b, t)
    if a.type is Type.VEC4 and t.type is Type.FLOAT:
        # A blend of opaque colours is opaque, and knowing so removes all the alpha arithmetic downstream.
        alpha = build.swizzle(a, _ALPHA)
        if alpha is build.swizzle(b, _ALPHA):
            blend = build.apply("mix", build.swizzle(a, _RGB), build.swizzle(b, _RGB), t)
            return build.construct(Type.VEC4, blend, alpha)
    return None


def simplify_swizzle(build: "Builder", value: Value, components: tuple[int, ...]) -> Value | None:
    if value.op == "swizzle":
        return build.swizzle(value.args[0], tuple(value.data[component] for component in components))
    if value.op == "construct":
        sources = [(part, index) for part in value.args for index in range(part.type)]
        taken = [sources[component % len(sources)] for component in components]
        if all(part is taken[0][0] for part, _ in taken):
            return build.swizzle(taken[0][0], tuple(index for _, index in taken))
    return None


def simplify_construct(build: "Builder", parts: tuple[Value, ...]) -> Value | None:
    if len(parts) > 1 and all(part.op == "swizzle" and part.args == parts[0].args for part in parts):
        return build.swizzle(parts[0].args[0], tuple(component for part in parts for component in part.data))
    return None


def _is(value: Value, number: float) -> bool:
    return value.op == "constant" and value.data.count(number) == len(value.data)
