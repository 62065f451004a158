"""The one table of operators and built-in functions: their types, their numpy forms and their spellings."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from shadergraph.language.ir import Type

EXACT_TYPES = {"b": Type.BOOL, "f": Type.FLOAT, "2": Type.VEC2, "3": Type.VEC3, "i": Type.IMAGE, "w": Type.INT}

Array = NDArray[np.float64]
"""Numbers of any shape, with a value's components along the last axis."""


@dataclass(frozen=True)
class Builtin:
    takes: str
    """A letter for each argument. n: as wide as the widest; s: that, or a float; else see `EXACT_TYPES`."""
    compute: Callable[..., Any]
    gives: Literal["widest", "float", "bool", "vec4", "int"] = "widest"
    symbol: str = ""
    """Set for an operator. Anything else is spelled as a call."""
    precedence: int = 0
    is_hidden: bool = False
    """A body cannot call it by name."""


def _dot(a: Array, b: Array) -> Array:
    return np.asarray((a * b).sum(axis=-1, keepdims=True))


def _length(x: Array) -> Array:
    return np.sqrt(_dot(x, x))


def _dfdx(x: Array) -> Array:
    """The first axis runs over a pixel, the one beside it, the one above or below it, and the fourth of their quad."""
    return np.asarray(x[[1, 0, 3, 2]] - x) if x.ndim > 1 else np.zeros_like(x)


def _dfdy(x: Array) -> Array:
    return np.asarray(x[[2, 3, 0, 1]] - x) if x.ndim > 1 else np.zeros_like(x)


def _common_bits(a: Array, b: Array) -> Array:
    return np.asarray((a.astype("f4").view("i4") & b.astype("f4").view("i4")).view("f4"), float)


DERIVATIVES = ("fwidth", "facet", "dFdx", "dFdy")
"""They compare a pixel with those beside it."""
PIXEL_DERIVATIVES = ("pixel_dx", "pixel_dy")
"""`tangents` replaces them. Until then, and so for a point that is in no picture, they are 0."""

BUILTINS = {
    "or": Builtin("bb", np.logical_or, "bool", "||", 1),
    "and": Builtin("bb", np.logical_and, "bool", "&&", 2),
    "equal": Builtin("ff", np.equal, "bool", "==", 3),
    "unequal": Builtin("ff", np.not_equal, "bool", "!=", 3),
    "less": Builtin("ff", np.less, "bool", "<", 4),
    "at_most": Builtin("ff", np.less_equal, "bool", "<=", 4),
    "greater": Builtin("ff", np.greater, "bool", ">", 4),
    "at_least": Builtin("ff", np.greater_equal, "bool", ">=", 4),
    "add": Builtin("ss", np.add, symbol="+", precedence=5),
    "subtract": Builtin("ss", np.subtract, symbol="-", precedence=5),
    "multiply": Builtin("ss", np.multiply, symbol="*", precedence=6),
    "divide": Builtin("ss", np.divide, symbol="/", precedence=6),
    "negate": Builtin("n", np.negative, symbol="-", precedence=7),
    "not": Builtin("b", np.logical_not, "bool", "!", 7),
    "abs": Builtin("n", np.abs),
    "sign": Builtin("n", np.sign),
    "floor": Builtin("n", np.floor),
    "ceil": Builtin("n", np.ceil),
    "fract": Builtin("n", lambda x: x - np.floor(x)),
    "sqrt": Builtin("n", np.sqrt),
    "exp": Builtin("n", np.exp),
    "log": Builtin("n", np.log),
    "exp2": Builtin("n", np.exp2),
    "log2": Builtin("n", np.log2),
    "pow": Builtin("nn", np.power),
    "radians": Builtin("n", np.radians),
    "degrees": Builtin("n", np.degrees),
    "sin": Builtin("n", np.sin),
    "cos": Builtin("n", np.cos),
    "tan": Builtin("n", np.tan),
    "asin": Builtin("n", np.arcsin),
    "acos": Builtin("n", np.arccos),
    "atan": Builtin("nn", np.arctan2),
    "mod": Builtin("ns", lambda a, b: a - b * np.floor(a / b)),
    "min": Builtin("ns", np.minimum),
    "max": Builtin("ns", np.maximum),
    "step": Builtin("sn", lambda edge, x: (x >= edge) * 1.0),
    "clamp": Builtin("nss", lambda x, low, high: np.minimum(np.maximum(x, low), high)),
    "mix": Builtin("nns", lambda a, b, t: a + (b - a) * t),
    "length": Builtin("n", _length, "float"),
    "dot": Builtin("nn", _dot, "float"),
    "normalize": Builtin("n", lambda x: x / _length(x)),
    "cross": Builtin("33", np.cross),
    "fwidth": Builtin("n", lambda x: abs(_dfdx(x)) + abs(_dfdy(x))),
    "pixel_dx": Builtin("n", np.zeros_like),
    "pixel_dy": Builtin("n", np.zeros_like),
    "dFdx": Builtin("n", _dfdx, is_hidden=True),
    "dFdy": Builtin("n", _dfdy, is_hidden=True),
    "top_bit": Builtin("f", lambda x: _common_bits(x, np.array(np.inf)), is_hidden=True),
    "index": Builtin("fff", lambda row, size, place: row * size + np.floor(place), "int", is_hidden=True),
    "less_log2": Builtin("wf", lambda whole, x: whole - np.floor(np.log2(x)), "int", is_hidden=True),
    "common_bits": Builtin("nn", _common_bits, is_hidden=True),
    "facet": Builtin("3", lambda x: np.cross(_dfdx(x), _dfdy(x)), is_hidden=True),
    "texture": Builtin("i222", lambda image, *place: image.item().sample(*place), "vec4", is_hidden=True),
}
