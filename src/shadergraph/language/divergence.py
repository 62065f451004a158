"""Finds the hardware derivatives in divergent loops: those that neighbouring pixels leave in different iterations.

There GLSL leaves a derivative undefined, and Microsoft's FXC refuses to compile it.
"""

from collections.abc import Sequence

from shadergraph.language.ir import Rate, Value, reached, walk


def divergent_derivatives(values: Sequence[Value]) -> set[Value]:
    """Find each `fwidth` that a divergent loop computes, itself or in a function that it calls."""
    if all(value.op != "fwidth" for value in values):
        return set()
    inside = [each for loop in values if loop.op == "loop" and _is_divergent(loop) for each in _body(loop)]
    called = [result for value in inside if value.op == "call" for result in value.data.results]
    return {value for value in (*inside, *reached(called, Rate.PIXEL)) if value.op == "fwidth"}


def _body(loop: Value) -> list[Value]:
    return walk(loop.args[len(loop.data.state) :], skip=lambda value: value.free <= loop.free)


def _is_divergent(loop: Value) -> bool:
    leave = loop.args[len(loop.data.state)]
    reads_pixel = any(value.op == "input" for value in reached([leave], Rate.PIXEL))
    return reads_pixel or any(variable.rate is Rate.PIXEL for variable in leave.free)
