"""Code that calls a built-in on arguments made of a vec3 `q`."""

from shadergraph.language.builtins import BUILTINS


def calls_of(name):
    """One with vectors alone, and one with floats where it takes them."""
    builtin = BUILTINS[name]
    first = "(q + 1.0)" if name in ("sqrt", "log", "log2", "pow") else "q"
    vectors, floats = [first, "(q.yzx * 0.7)", "q.zxy"], [first, "(q.y * 0.7)", "q.z"]
    mixed = [floats[index] if letter == "s" else vectors[index] for index, letter in enumerate(builtin.takes)]
    for args in (vectors[: len(mixed)], mixed):
        yield (
            builtin.symbol.join(args if len(args) > 1 else ["", *args])
            if builtin.symbol
            else f"{name}({', '.join(args)})"
        )
