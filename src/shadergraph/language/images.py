"""How a body reads an image."""

from shadergraph.language.builder import Builder
from shadergraph.language.ir import Type, Value
from shadergraph.language.items import Image


def sample_image(build: Builder, image: Image, uv: Value, dx: Value, dy: Value, repeats: bool = False) -> Value:
    """As GLSL's `textureGrad`, with uv from the image's top left."""
    color = build.apply("texture", image.repeated if repeats else image.clamped, uv, dx, dy)
    if image.fine is None:
        return color
    coarse, fine = (build.swizzle(each, (0, 1, 2)) for each in (color, build.apply("texture", image.fine, uv, dx, dy)))
    # The coarse level is rounded, in case the engine has taken it to linear light and back.
    level = build.apply("floor", _linear(build, coarse, 255.0, 0.5))
    low, high = image.range
    rgb = _linear(build, build.apply("add", level, fine), (high - low) / 255, low - (high - low) / 510)
    return build.construct(Type.VEC4, rgb, build.swizzle(color, (3,)))


def texel(build: Builder, image: Image, cell: Value) -> Value:
    """One pixel, by its column and its row from the top. Past an edge, it is the one on that edge."""
    zero, last = build.constant(0.0, 0.0), _linear(build, image.size, 1.0, -1.0)
    middle = _linear(build, build.apply("floor", build.apply("clamp", cell, zero, last)), 1.0, 0.5)
    return sample_image(build, image, build.apply("divide", middle, image.size), zero, zero)


def _linear(build: Builder, x: Value, slope: float, offset: float) -> Value:
    return build.apply("add", build.apply("multiply", x, build.constant(slope)), build.constant(offset))
