"""How a shading language spells types, numbers and operations, and which names it lets a variable have."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np
import yaml

from shadergraph.files import RESOURCES, read_text
from shadergraph.language.ir import Type
from shadergraph.notation.literals import LARGEST

_TYPED_DIGITS = 13
_LARGEST_EXPONENT = 37
"""A float32 holds this power of ten, and its reciprocal too."""
_NO_LETTERS = re.compile(r"[\W_]+")


@dataclass(frozen=True)
class Dialect:
    """Each is a file in `resources/dialects`."""

    types: Mapping[str, str] = field(default_factory=dict)
    spellings: Mapping[str, str] = field(default_factory=dict)
    """Templates, for the built-ins that are not a call of their own name, and for `spread`, `list` and `size`."""
    definitions: Mapping[str, str] = field(default_factory=dict)
    """For a built-in, code that goes before the functions of a shader that uses it."""
    words: frozenset[str] = frozenset()
    families: str = ""
    """A pattern for more reserved words. One that matches stays reserved with any ending, so it gets a prefix."""
    indexes_freely: bool = True
    """Whether an array takes any index, and not only a constant or a loop's counter."""
    has_mipmaps: bool = True
    """Whether a texture can be read with given derivatives. If not, its `texture` ignores them."""
    decimal_places: int | None = None
    """Set if the engine rounds each literal to so many places as it translates the shader for the driver."""

    def extended(self, data: Mapping[str, Any]) -> "Dialect":
        changes: dict[str, Any] = {
            key: {**getattr(self, key), **data.get(key, {})} for key in ("types", "spellings", "definitions")
        }
        families = "|".join(filter(None, (self.families, data.get("families"))))
        words = self.words.union(data.get("words", "").split())
        changes |= {key: data.get(key, getattr(self, key)) for key in ("indexes_freely", "has_mipmaps")}
        changes["decimal_places"] = data.get("decimal_places", self.decimal_places)
        return replace(self, words=words, families=families, **changes)

    @cached_property
    def _families(self) -> re.Pattern[str]:
        return re.compile(self.families)

    def type(self, type: Type) -> str:
        return self.types[str(type)]

    def constant(self, type: Type, numbers: Sequence[float]) -> str:
        if type is Type.BOOL:
            return "true" if numbers[0] else "false"
        if type is Type.INT:
            return str(int(numbers[0]))
        if type is Type.FLOAT:
            return self._literal(numbers[0])
        if len(set(numbers)) == 1 and self.spellings["spread"].startswith("{type}"):
            numbers = numbers[:1]
        return f"{self.type(type)}({', '.join(map(self._literal, numbers))})"

    def _literal(self, value: float) -> str:
        """Spell a float, as a quotient if the engine's rounding would cost it digits."""
        text = number(value)
        if self.decimal_places is None or np.float32(round(float(text), self.decimal_places)) == np.float32(text):
            return text
        exponent = min(-math.floor(math.log10(abs(value))), _LARGEST_EXPONENT)
        return f"({number(value * 10.0**exponent)} / 1e{exponent})"

    def listed(self, type: Type, items: Sequence[str]) -> str:
        """Nothing, in a dialect that can only fill an array item by item."""
        return self.spellings["list"].format(type=self.type(type), items=", ".join(items), count=len(items))

    def legal_name(self, wanted: str) -> str:
        letters = unicodedata.normalize("NFKD", wanted).encode("ascii", "ignore").decode()
        name = _NO_LETTERS.sub("_", letters)[:60].strip("_") or "value"
        if name[0].isdigit() or self._families.fullmatch(name):
            return f"my_{name}"
        return f"{name}_" if name in self.words else name


@cache
def dialect_named(name: str) -> Dialect:
    data = yaml.load(read_text(RESOURCES / "dialects" / f"{name}.yaml"), yaml.CSafeLoader)
    return (dialect_named(data["like"]) if "like" in data else Dialect()).extended(data)


@lru_cache(maxsize=1024)
def number(value: float) -> str:
    """A number that a person could have typed comes back as typed. A computed one gets the digits of a float32."""
    value = 0.0 if math.isnan(value) else max(-LARGEST, min(LARGEST, value)) + 0.0
    if float(f"{value:.{_TYPED_DIGITS}g}") != value:
        value = float(str(np.float32(value)))
    if value and value % 1e6 == 0:
        return np.format_float_scientific(value, trim="-", exp_digits=1).replace("e+", "e")
    return repr(value).replace("e-0", "e-").replace("e+", "e")


def decimal(value: float) -> str:
    """As `number`, for a language that has no exponents."""
    return np.format_float_positional(float(number(value)), trim="0")


def comment(text: str) -> str:
    """Any text, made safe for the rest of a `//` line, also inside a script's string or a web page."""
    return re.sub(r"[^ -~]|[\\`$<>]|\?\?|\*/|]]", "_", text)


class Names:
    """Hands out identifiers that are legal, distinct, and as close as can be to what the artist wrote."""

    def __init__(self, dialect: Dialect, taken: frozenset[str] = frozenset(), is_nameless: bool = False) -> None:
        self.dialect = dialect
        self.is_nameless = is_nameless
        self._taken = set(taken)
        self._counts: dict[str, int] = {}

    def inner(self) -> "Names":
        return Names(self.dialect, frozenset(self._taken), self.is_nameless)

    def claim(self, wanted: str) -> str:
        """A name that no game refers to. It has no capitals, so it is no engine's macro or type."""
        return self.claim_public(unicodedata.normalize("NFKD", wanted).lower())

    def claim_public(self, wanted: str) -> str:
        stem = name = "v" if self.is_nameless else self.dialect.legal_name(wanted)
        while name in self._taken:
            self._counts[stem] = self._counts.get(stem, 1) + 1
            name = self.dialect.legal_name(f"{stem[:54].rstrip('_')}_{self._counts[stem]}")
        self._taken.add(name)
        return name
