"""The derivative rules of the built-ins, for reverse-mode and forward-mode automatic differentiation.

A value's weight is how fast some number rises with it. Every rule stays finite where its operation has a corner or is
endlessly steep, because a weight of 0 has to hand back 0.
"""

from collections.abc import Sequence
from functools import cache

from shadergraph.language.body import Body
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Type, Value
from shadergraph.language.syntax import Syntax, parse

RULES = {
    "add": ("w", "w"),
    "subtract": ("w", "-w"),
    "multiply": ("w * b", "w * a"),
    "divide": ("w / b", "-w * y / b"),
    "negate": ("-w",),
    "abs": ("w * sign(a)",),
    "fract": ("w",),
    "sqrt": ("w * (0.5 * sign(y) / max(y, 1e-12))",),
    "exp": ("w * min(y, 1e30)",),
    "exp2": ("w * log(2.0) * min(y, 1e30)",),
    "log": ("w / max(a, 1e-30)",),
    "log2": ("w / log(2.0) / max(a, 1e-30)",),
    "pow": ("w * b * min(y, 1e30) / (a + (1.0 - abs(sign(a))))", "w * min(y, 1e30) * log(max(a, 1e-30))"),
    "radians": ("radians(w)",),
    "degrees": ("degrees(w)",),
    "sin": ("w * cos(a)",),
    "cos": ("-w * sin(a)",),
    "tan": ("w * (1.0 + y * y)",),
    "asin": ("w / sqrt(max(1.0 - a * a, 1e-12))",),
    "acos": ("-w / sqrt(max(1.0 - a * a, 1e-12))",),
    "atan": ("b * (w / max(a * a + b * b, 1e-24))", "-a * (w / max(a * a + b * b, 1e-24))"),
    "mod": ("w", "-w * floor(a / b)"),
    "min": ("w * step(a, b)", "w - w * step(a, b)"),
    "max": ("w * step(b, a)", "w - w * step(b, a)"),
    "clamp": (
        "w * step(b, a) * step(a, c)",
        "w * (1.0 - step(b, a)) * step(b, c)",
        "w * (1.0 - step(max(a, b), c))",
    ),
    "mix": ("w - w * c", "w * c", "w * (b - a)"),
    "length": ("a * (w / max(y, 1e-12))",),
    "dot": ("w * b", "w * a"),
    "normalize": ("(w - y * dot(w, y)) / max(length(a), 1e-12)",),
    "cross": ("cross(b, w)", "cross(w, a)"),
}
"""The weight of each argument. They are a, b and c, the result is y, and its weight is w."""

_TRANSPOSED = {
    "length": ("dot(a, w) / max(y, 1e-12)",),
    "dot": ("dot(w, b)", "dot(a, w)"),
    "cross": ("cross(w, b)", "cross(a, w)"),
}
"""With w as an argument's tangent, `RULES` gives its share of the result's, but for these."""

STEPPED = ("floor", "ceil", "sign", "step", "top_bit", "common_bits", "index", "less_log2")
"""They are level between their jumps, as comparisons are."""


def handed_back(build: Builder, value: Value, index: int, weight: Value) -> Value:
    """The weight that the argument at this index gets from the value, which is a built-in or a `construct`."""
    arg = value.args[index]
    if value.op == "construct":
        start = sum(each.type for each in value.args[:index])
        handed = build.swizzle(weight, tuple(range(start, start + arg.type))) if len(value.args) > 1 else weight
    else:
        handed = worked_out(
            build, RULES[value.op][index], y=value, w=weight, **dict(zip("abc", value.args, strict=False))
        )
    return _summed(build, handed) if handed.type > arg.type else build.spread(handed, arg.type)


def pushed_forward(build: Builder, op: str, result: Value, args: Sequence[Value], index: int, tangent: Value) -> Value:
    """What the tangent of the argument at this index adds to that of a built-in's result."""
    rule = _TRANSPOSED.get(op, RULES[op])[index]
    return worked_out(build, rule, y=result, w=tangent, **dict(zip("abc", args, strict=False)))


def worked_out(build: Builder, formula: str, **given: Value) -> Value:
    return Body(build, given).value(_parsed(formula))


@cache
def _parsed(formula: str) -> Syntax:
    expression: Syntax = parse(f"return {formula};")[0].parts[0]
    return expression


def _summed(build: Builder, vector: Value) -> Value:
    """A float that was spread over a vector has the weight of all its components."""
    if vector.op == "multiply" and all(arg.type is not Type.FLOAT for arg in vector.args):
        return build.apply("dot", *vector.args)
    return build.apply("dot", vector, build.constant(1.0))
