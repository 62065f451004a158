"""What a texture coordinate's code says about how it meets the edges of its image."""

from operator import attrgetter

from shadergraph.language.ir import Rate, Value, reached
from shadergraph.language.meshes import VERTEX

_ARITHMETIC = ("add", "subtract", "multiply", "divide", "negate", "dot", "swizzle")


def is_unbounded(root: Value) -> bool:
    """Whether it runs on with the position. One that `fract`, `atan` or `clamp` made may wrap or stop at an edge."""
    found: set[Value] = set()
    for value in sorted(reached([root], Rate.PIXEL), key=attrgetter("serial")):
        moving = [arg in found for arg in value.args if arg.rate is Rate.PIXEL]
        match value.op:
            case "result":
                [source] = value.args
                holds = source in found and source.data.results[value.data] in found
            case "construct":
                holds = all(moving)
            case op:
                holds = not value.args or (op in ("call", *_ARITHMETIC) and any(moving))
        if holds:
            found.add(value)
    return root in found


def is_interpolated(root: Value) -> bool:
    """Whether it comes from a mesh's vertices. On a face's rim, multisampling extrapolates it by up to half a pixel."""
    return any(value.op == "input" and value.data in VERTEX for value in reached([root], Rate.PIXEL))
