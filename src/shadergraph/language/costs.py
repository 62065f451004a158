"""Roughly what an operation costs a GPU, in additions."""

from functools import lru_cache

from shadergraph.language.ir import Function, Value, walk

_FREE = ("constant", "input", "variable", "swizzle", "construct", "list", "series", "result", "negate", "abs")
_SLOW = ("sin", "cos", "exp", "log", "exp2", "log2", "sqrt", "mod")
_SLOWEST = ("tan", "asin", "acos", "atan", "pow", "texture")
_LOOP = 20


def cost(value: Value) -> float:
    """Without that of its arguments."""
    if value.op in ("call", "loop"):
        return _function_cost(value.data) if value.op == "call" else _LOOP
    if value.op == "divide":
        return value.type + 4 * value.args[1].type * (value.args[1].op != "constant")
    if value.op in ("dot", "length", "normalize"):
        return value.args[0].type + 4 * (value.op != "dot")
    return max(value.type, 1) * (
        0 if value.op in _FREE else 4 if value.op in _SLOW else 12 if value.op in _SLOWEST else 1
    )


@lru_cache(maxsize=256)
def _function_cost(function: Function) -> float:
    return sum(map(cost, walk(function.results, skip=lambda value: not value.free)))
