"""What a body sees of a value that no wire could carry: a choice, a count, a table or an image."""

from collections.abc import Mapping
from typing import NamedTuple

from shadergraph.document.byte_planes import BytePlanes
from shadergraph.document.graph import Setting
from shadergraph.document.images import Bitmap
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Rate, Type
from shadergraph.language.items import Choice, Image, Item
from shadergraph.language.shapes import Stop
from shadergraph.library.definition import Kind, Port
from shadergraph.notation.literals import Color, Literal, Points, Ramp, Text, cells, numbers


class Cell(NamedTuple):
    """An input that is one of a table's `cells`."""

    setting: Setting
    place: int


class ImagePart(NamedTuple):
    """An input that is one of the values of an `Image`."""

    setting: Setting
    part: str


class Sampler(NamedTuple):
    """An image, and how the GPU wraps it."""

    bitmap: Bitmap
    repeats: bool


def sampler_of(image: ImagePart, bitmaps: Mapping[Setting, Bitmap]) -> Sampler:
    return Sampler(bitmaps[image.setting], image.part == "repeated")


def form(literal: Literal) -> Literal:
    """As much of the value as the shader's code depends on. The rest can change without a compile."""
    match literal:
        case Ramp(stops):
            return Ramp(((0.0, Color(0, 0, 0)),) * len(stops))
        case Points(rows):
            return Points(((0.0,) * len(rows[0]),) * len(rows))
    return literal


def held_item(build: Builder, port: Port, literal: Literal, setting: Setting, is_live: bool) -> Item:
    match literal:
        case Ramp() | Points():
            values = tuple(
                build.input(Type(len(cell)), Cell(setting, place)) if is_live else build.constant(*cell)
                for place, cell in enumerate(cells(literal))
            )
            return values if isinstance(literal, Points) else tuple(map(Stop, values[::2], values[1::2]))
        case Text() if port.kind is Kind.IMAGE:
            return image_item(build, setting)
        case Text(chosen):
            return Choice(chosen, port.options)
    return build.constant(*numbers(literal))


def image_item(build: Builder, setting: Setting, has_mipmaps: bool = True, planes: BytePlanes | None = None) -> Image:
    clamped, repeated, fine = (
        build.input(Type.IMAGE, ImagePart(setting, each), Rate.PIXEL) for each in ("clamped", "repeated", "fine")
    )
    size = build.input(Type.VEC2, ImagePart(setting, "size"))
    if planes:  # Mipmaps of 8 bits would round the depth away again.
        return Image(clamped, repeated, size, has_mipmaps=False, fine=fine, range=(planes.low, planes.high))
    return Image(clamped, repeated, size, has_mipmaps)
