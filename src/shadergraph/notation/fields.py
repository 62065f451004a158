"""Takes typed parts out of a table, and says where and why when one is not what it should be."""

import re
from collections.abc import Collection

from shadergraph.notation.data import Table, is_null, repeated
from shadergraph.notation.literals import SWITCHES, Switch, read_numbers
from shadergraph.problems import Problem, ShadergraphError, suggestion

DECIMAL_DOT = "Write decimals with a dot, as in "
NEARLY_THE_SAME = 80
"""Of 100. Two letters swapped in five are just that."""


def refusal(table: Table, key: str, cause: str) -> ShadergraphError:
    return ShadergraphError(Problem(cause, line=table.line(key)))


def stray_key(key: str, known: Collection[str], least_alike: int = NEARLY_THE_SAME) -> str:
    """Unknown keys are welcome, but one that was meant for a known one would silently do nothing."""
    if key in known:
        return ""
    return typing_slip(key) or ((hint := suggestion(key, known, least_alike)) and f"'{key}' means nothing here.{hint}")


def typing_slip(key: str) -> str:
    """The cause, if YAML made this key of what was meant for a value."""
    if decimals := re.fullmatch("([0-9]+)", repeated(key) or key):
        return f"'{decimals[1]}' is cut off from its number by a comma. {DECIMAL_DOT}0.{decimals[1]}."
    return f"'{key}' needs a space after its ':'." if re.fullmatch(r"\w+:\S+", key) else ""


def subtable(table: Table, key: str) -> Table:
    data = table.get(key)
    if is_null(data):
        return Table()
    if not isinstance(data, Table):
        raise refusal(table, key, f"'{key}' should hold entries such as {{name: value}}.")
    return data


def text(table: Table, key: str, default: str | None = None) -> str:
    data = table.get(key, default)
    if not isinstance(data, str) or (default is None and not data):
        raise refusal(table, key, f"'{key}' should be text." if data else f"'{key}' is missing.")
    return str(data)


def texts(table: Table, key: str) -> tuple[str, ...]:
    """One text or a list of them."""
    data = table.get(key)
    items = [] if is_null(data) else data if isinstance(data, list) else [data]
    if not all(isinstance(item, str) for item in items):
        raise refusal(table, key, f"'{key}' should be a name or a list of names.")
    return tuple(map(str, items))


def flag(table: Table, key: str, default: bool = False) -> bool:
    word = text(table, key, str(default)).lower()
    if word not in SWITCHES:
        raise refusal(table, key, f"'{key}' should be true or false.")
    return SWITCHES[word] is Switch.ON


def vector(table: Table, key: str, size: int) -> tuple[float, ...]:
    found = read_numbers(table.get(key), size)
    if found is None:
        raise refusal(table, key, f"'{key}' should be a list of {size} numbers.")
    return found


def interval(table: Table, key: str) -> tuple[float, float] | None:
    if key not in table:
        return None
    low, high = vector(table, key, 2)
    if low >= high:
        raise refusal(table, key, f"'{key}' should go from a lower number to a higher one.")
    return low, high
