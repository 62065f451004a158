"""The values that a port can hold, and their written forms."""

import json
import re
from dataclasses import dataclass
from enum import Enum
from typing import TypeGuard

from shadergraph.notation.data import Data, Plain, is_null

LARGEST = 3.4e38
"""The most that a GPU's float holds."""

NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_COLOR = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")


@dataclass(frozen=True)
class Color:
    """sRGB with straight alpha, from 0 to 255."""

    red: int
    green: int
    blue: int
    alpha: int = 255

    def __str__(self) -> str:
        channels = bytes([self.red, self.green, self.blue, self.alpha])
        return "#" + channels[: 3 if self.alpha == 255 else 4].hex()


class Switch(Enum):
    """Not a bool, which would equal the number 0 or 1."""

    OFF = 0.0
    ON = 1.0


@dataclass(frozen=True)
class Text:
    """A choice, a file's path or code."""

    text: str


@dataclass(frozen=True)
class Ramp:
    stops: tuple[tuple[float, Color], ...]


@dataclass(frozen=True)
class Points:
    """A list or a curve. Its rows are of one width, from 1 to 4."""

    rows: tuple[tuple[float, ...], ...]


Numeric = float | tuple[float, ...] | Color | Switch
"""What a wire could carry instead."""
Literal = Numeric | Text | Ramp | Points


SWITCHES = dict.fromkeys(("true", "yes", "on"), Switch.ON) | dict.fromkeys(("false", "no", "off"), Switch.OFF)


def is_numeric(literal: object) -> TypeGuard[Numeric]:
    return isinstance(literal, (float, tuple, int, Color, Switch))


def numbers(literal: Literal) -> tuple[float, ...]:
    match literal:
        case Color():
            return (literal.red / 255, literal.green / 255, literal.blue / 255, literal.alpha / 255)
        case Switch():
            return (literal.value,)
        case Text() | Ramp() | Points():
            return ()
    return literal if isinstance(literal, tuple) else (literal,)


def cells(table: Ramp | Points) -> tuple[tuple[float, ...], ...]:
    """The numbers of each point, or of each stop's position and then its colour."""
    if isinstance(table, Points):
        return table.rows
    return tuple(cell for position, color in table.stops for cell in ((position,), numbers(color)))


def read_number(data: Data | None) -> float | None:
    if isinstance(data, str) and NUMBER.fullmatch(data.strip()) and abs(float(data)) <= LARGEST:
        return float(data)
    return None


def read_numbers(data: Data | None, *sizes: int) -> tuple[float, ...] | None:
    """A list of numbers, if it is of one of the sizes."""
    if not isinstance(data, list) or len(data) not in sizes:
        return None
    found = tuple(number for number in map(read_number, data) if number is not None)
    return found if len(found) == len(data) else None


def read_literal(data: Data) -> Literal | None:
    if isinstance(data, str) and (color := _COLOR.fullmatch(data.strip().lower())):
        digits = color[1]
        return Color(*bytes.fromhex(digits if len(digits) > 4 else "".join(digit * 2 for digit in digits)))
    if isinstance(data, str) and (number := read_number(data)) is not None:
        return number
    if isinstance(data, str):
        return None if is_null(data) else SWITCHES.get(data.strip().lower()) or Text(data)
    return read_numbers(data, 2, 3, 4) or _read_table(data)


def _read_table(data: Data) -> Ramp | Points | None:
    rows = [row for row in data if isinstance(row, list) and row]
    if not rows or len(rows) < len(data):
        return None
    points = tuple(filter(None, (read_numbers(row, min(len(rows[0]), 4)) for row in rows)))
    if len(points) == len(rows):
        return Points(points)
    pairs = [(read_number(row[0]), read_literal(row[1])) for row in rows if len(row) == 2]
    stops = tuple((position, color) for position, color in pairs if position is not None and isinstance(color, Color))
    return Ramp(stops) if len(stops) == len(rows) else None


def write_number(number: float) -> Plain:
    digits, _, exponent = repr(float(number) + 0.0).partition("e")
    if exponent:  # Other YAML readers take "1e-07" for text.
        return Plain(f"{digits if '.' in digits else digits + '.0'}e{exponent}")
    return Plain(digits.removesuffix(".0"))


def as_json(literal: Literal) -> object:
    def plain(data: Data) -> object:
        return [*map(plain, data)] if isinstance(data, list) else json.loads(data) if isinstance(data, Plain) else data

    return literal.text if isinstance(literal, Text) else plain(write_literal(literal))


def write_literal(literal: Literal) -> Data:
    match literal:
        case Color():
            return str(literal)
        case Switch():
            return Plain("true" if literal is Switch.ON else "false")
        case Text():
            return literal.text
        case Ramp():
            return [[write_number(position), str(color)] for position, color in literal.stops]
        case Points():
            return [write_literal(row) for row in literal.rows]
    return [write_number(number) for number in literal] if isinstance(literal, tuple) else write_number(literal)
