"""Spells one operation as an expression, with no more brackets than it needs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from shadergraph.language.builtins import BUILTINS
from shadergraph.language.ir import Type, Value
from shadergraph.problems import Address
from shadergraph.targets.dialect import Dialect

_CHOICE, _SIGN, ATOM = 0, 7, 8


class Phrase(NamedTuple):
    text: str
    precedence: int = ATOM
    nodes: frozenset[Address] = frozenset()
    """The nodes whose work it does."""
    reads: tuple[Value, ...] = ()
    """The values whose variables it reads."""

    def within(self, precedence: int) -> str:
        return self.text if self.precedence >= precedence else f"({self.text})"


def phrase(value: Value, args: Sequence[Phrase], dialect: Dialect) -> Phrase:
    if value.op == "constant":
        text = dialect.constant(value.type, value.data)
        return Phrase(text, _SIGN if text.startswith("-") else ATOM)
    text, precedence = _spell(value, args, dialect)
    nodes = frozenset([value.origin or ()]).union(*[arg.nodes for arg in args])
    return Phrase(text, precedence, nodes, tuple([each for arg in args for each in arg.reads]))


def item_of(whole: str, index: str) -> str:
    """A target that reads a list or an image in its own way leaves `{}` in its spelling."""
    return whole.replace("{}", index) if "{}" in whole else f"{whole}[{index}]"


def _chosen(whole: str, index: Phrase, places: range) -> str:
    """Finds a list's item by halving, so that every index is a constant."""
    if not (half := len(places) // 2):
        return item_of(whole, str(places[0]))
    lower, upper = (_chosen(whole, index, each) for each in (places[:half], places[half:]))
    return f"({index.within(_SIGN)} < {places[half]}.0 ? {lower} : {upper})"


def _spell(value: Value, args: Sequence[Phrase], dialect: Dialect) -> tuple[str, int]:
    if value.op == "swizzle":
        letters = "rgba" if value.args[0].type == 4 else "xyzw"
        return f"{args[0].within(ATOM)}.{''.join(letters[component] for component in value.data)}", ATOM
    if value.op == "select":
        condition, yes, no = (arg.within(_CHOICE + 1) for arg in args)
        return f"{condition} ? {yes} : {no}", _CHOICE
    if value.op == "list":
        return dialect.listed(value.type, [arg.text for arg in args]), ATOM
    if value.op == "pick" and value.args[1].type is Type.INT:
        return item_of(args[0].text, args[1].text), ATOM
    if value.op == "pick":
        counter = re.fullmatch(r"float\((\w+)\)", args[1].text)
        if not (counter or dialect.indexes_freely):
            return _chosen(args[0].text, args[1], range(len(value.args[0].args))), ATOM
        return item_of(args[0].text, counter[1] if counter else f"int({args[1].text})"), ATOM
    if value.op == "texture" and "{}" in args[0].text:
        return item_of(args[0].text, ", ".join(arg.text for arg in args[1:])), ATOM
    op = "spread" if value.op == "construct" and len(args) == 1 else value.op
    if op == "index":  # A GPU is slow to turn a counter into a float and back.
        return re.sub(r"int\(float\((\w+)\)\)", r"\1", dialect.spellings[op].format(*(arg.text for arg in args))), ATOM
    if op in dialect.spellings:
        return dialect.spellings[op].format(*(arg.text for arg in args), type=dialect.type(value.type)), ATOM
    if op == "construct" or not BUILTINS[op].symbol:
        return f"{dialect.type(value.type) if op == 'construct' else op}({', '.join(arg.text for arg in args)})", ATOM
    symbol, precedence = BUILTINS[value.op].symbol, BUILTINS[value.op].precedence
    if len(args) == 1:
        return f"{symbol}{args[0].within(ATOM)}", precedence
    return f"{args[0].within(precedence)} {symbol} {args[1].within(precedence + 1)}", precedence
