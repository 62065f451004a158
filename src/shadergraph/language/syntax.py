"""Parses a body into a tree.

It descends by hand because building a parser generator's tables would take a tenth of a second at every start.
"""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from shadergraph.language.builtins import BUILTINS
from shadergraph.language.ir import CodeError

_TOKEN = re.compile(
    r"//.*|/\*[\s\S]*?(?:\*/|\Z)|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?[fF]?|\w+|\+\+|--|&&|\|\||[-+*/<>=!]=|\S", re.A
)
_IGNORED = re.compile(r"//|/\*[\s\S]*\*/|[\s\u200b\ufeff]|(high|medium|low)p$")
"""Comments, the invisible characters that come with code from a web page, and precisions."""
_TYPES = (
    "bool",
    "int",
    "float",
    "vec2",
    "vec3",
    "vec4",
    "number",
    "any",
    "Shape",
    "Stop",
    "List",
    "Choice",
    "Image",
    "Field",
)
KEYWORDS = (*_TYPES, "const", "if", "else", "for", "break", "return")
_MISSING = {
    r"in|out|uniform": "A port is declared on a line of its own, as in: in float amount = 0.5;",
    r"mat[234]": "There are no matrices. turn(point, degrees) rotates a point.",
    r"while|do": "Every loop counts, as in: for (int i = 0; i < 8; i++).",
    r"void": "A function gives back a value, and the code needs no main.",
    r"#": "There is no preprocessor. Write a constant as: const float size = 0.5;",
    r"[biu]vec[234]|uint|double": "Every number is a float. Use float, vec2, vec3 or vec4, and floor for whole ones.",
    r"continue": "There is no 'continue'. Put the rest of the round in an 'if'.",
    r"discard": "There is no 'discard'. Return a colour whose alpha is 0.",
    r"switch": "There is no 'switch'. Use 'if' and 'else'.",
    r"struct": "There are no structs. Use a vector or several variables.",
    r"precision": "Leave this line out. The export sets the precision.",
}
_MISSING_OPERATORS = {
    r"%": "There is no '%'. Use mod(a, b).",
    r"[&|^~]": "There are no operators on bits. Tests are joined by && and ||, and a power is pow(a, b).",
    r"\[": "There are no arrays. A vector's parts are .x, .y, .z and .w.",
}
TOO_DEEP = "This is nested too deeply, or is too long a chain. Give a part of it a name on a line of its own."
_LARGEST = 3.4028235e38
_COUNTING = "A loop counts up by one, as in: for (int i = 0; i < 8; i++)."
_PRECEDENCE = {each.symbol: each.precedence for each in BUILTINS.values() if each.symbol and len(each.takes) == 2}


class Syntax(NamedTuple):
    kind: str
    parts: tuple[Any, ...]
    """Words and smaller trees, in the order in which they are written."""
    line: int = 0
    """Where a statement starts."""

    def find(self, kind: str) -> Iterator["Syntax"]:
        if self.kind == kind:
            yield self
        for part in [value for _, value in self.parts[1:]] if self.kind == "declare" else self.parts:
            if isinstance(part, Syntax):
                yield from part.find(kind)


@lru_cache(maxsize=1024)
def parse(code: str) -> tuple[Syntax, ...]:
    """The body's functions and statements."""
    return _Parser(code).read()


def tokens(code: str) -> list[re.Match[str]]:
    return [token for token in _TOKEN.finditer(code) if not _IGNORED.match(token[0])]


def _tree(kind: str, *parts: Any) -> Syntax:
    return Syntax(kind, parts)


class _Parser:
    def __init__(self, code: str) -> None:
        self._breaks = [each.start() for each in re.finditer("\n", code)]
        self._tokens = tokens(code)
        self._next = 0
        self._constants: list[Syntax] = []

    def read(self) -> tuple[Syntax, ...]:
        if self._tokens and self._tokens[-1][0].startswith("/*"):
            raise CodeError("This comment needs a '*/' to end it.", self._line(len(self._tokens)))
        try:
            return tuple(self.until("", self.function_or_statement))
        except RecursionError:
            raise CodeError(TOO_DEEP, self._line(self._next)) from None

    def until(self, end: str, read: Callable[[], Any], separator: str = "") -> list[Any]:
        found: list[Any] = []
        while not self._takes(end):
            if found and separator:
                self._expect(separator)
            found.append(read())
        return found

    def function_or_statement(self) -> Syntax:
        if self._peek() == "const":
            self._constants.append(self._statement())
            return self._constants[-1]
        if self._peek() not in _TYPES or self._peek(2) != "(":
            return self._statement()
        line, type, name, _ = self._line(self._next), self._expect(*_TYPES), self._name(), self._expect("(")
        self._takes("void")
        parameters = self.until(")", self._parameter, ",")
        self._expect("{")
        statements = self._with_constants(self.until("}", self._statement), {name for _, name in parameters})
        return Syntax("function", (type, name, parameters, statements), line)

    def _parameter(self) -> tuple[str, str]:
        self._takes("const")
        self._takes("in")
        if self._peek() in ("out", "inout"):
            raise CodeError(
                "A function cannot set its parameters for the caller. Return the value.", self._line(self._next)
            )
        return self._type(), self._name()

    def _with_constants(self, statements: list[Syntax], parameters: set[str]) -> list[Syntax]:
        """A function sees nothing outside it, so it declares again the constants that it reads."""
        if not self._constants:
            return statements
        body = _tree("block", *statements)
        own = parameters | {each.parts[1] for each in body.find("count")}
        own |= {name for each in body.find("declare") for name, _ in each.parts[1:]}
        read = {each.parts[0] for each in body.find("name")} - own
        for constant in reversed(self._constants):
            for name, value in reversed(constant.parts[1:]):
                if name in read:
                    read |= {each.parts[0] for each in value.find("name")} - own
                    statements = [constant._replace(parts=(constant.parts[0], (name, value))), *statements]
        return statements

    def _statement(self) -> Syntax:
        line = self._line(self._next)
        return self._bare_statement()._replace(line=line)

    def _bare_statement(self) -> Syntax:
        if self._takes("{"):
            return _tree("block", *self.until("}", self._statement))
        if self._takes(";"):
            return _tree("block")
        if self._takes("break"):
            return _tree("leave", self._expect(";"))
        if self._takes("return"):
            return _tree("return", self._expression_before(";"))
        if self._takes("if"):
            self._expect("(")
            condition, yes = self._expression_before(")"), self._statement()
            return _tree("branch", condition, yes, self._statement() if self._takes("else") else None)
        if self._takes("for"):
            return self._loop()
        if self._takes("const") or self._peek() in _TYPES:
            type = self._type()
            return _tree("declare", type, *self.until(";", lambda: self._declared(type), ","))
        name, member = self._name(), self._name() if self._takes(".") else None
        assigner = self._expect("=", "+=", "-=", "*=", "/=", "++", "--")
        if assigner in ("++", "--"):
            self._expect(";")
            return _tree("assign", name, member, f"{assigner[0]}=", _tree("number", "1"))
        return _tree("assign", name, member, assigner, self._expression_before(";"))

    def _declared(self, type: str) -> tuple[str, Syntax]:
        return self._name(), self._expression() if self._takes("=") else _tree("construct", type, _tree("number", "0"))

    def _loop(self) -> Syntax:
        self._expect("(")
        type, name = self._type(), self._name()
        if self._expect("=", ":") == ":":
            return _tree("each", type, name, self._expression_before(")"), self._statement())
        start = self._expression_before(";")
        if not self._takes(name) or self._peek() not in ("<", "<="):
            raise CodeError(_COUNTING, self._line(self._next))
        test, end, line = self._expect("<", "<="), self._expression_before(";"), self._line(self._next)
        step = " ".join(self.until(")", lambda: self._expect(self._peek() or ")")))
        if not re.fullmatch(rf"\+\+ {name}|{name} (\+\+|\+= 1(\.0*)?)", step):
            raise CodeError(_COUNTING, line)
        end = end if test == "<" else _tree("binary", end, "+", _tree("number", "1"))
        return _tree("count", type, name, start, end, self._statement())

    def _expression_before(self, end: str) -> Syntax:
        expression = self._expression()
        self._expect(end)
        return expression

    def _expression(self) -> Syntax:
        first = self._binary(0)
        return _tree("choose", first, self._expression_before(":"), self._expression()) if self._takes("?") else first

    def _binary(self, above: int) -> Syntax:
        left = self._signed()
        while (precedence := _PRECEDENCE.get(self._peek(), 0)) > above:
            left = _tree("binary", left, self._expect(self._peek()), self._binary(precedence))
        return left

    def _signed(self) -> Syntax:
        self._takes("+")
        if self._peek() in ("-", "!"):
            return _tree("unary", self._expect("-", "!"), self._signed())
        atom = self._atom()
        while self._peek() in (".", "["):
            is_member = self._expect(".", "[") == "."
            atom = (
                _tree("member", atom, self._name()) if is_member else _tree("index", atom, self._expression_before("]"))
            )
        return atom

    def _atom(self) -> Syntax:
        word = self._peek()
        if self._takes("("):
            return self._expression_before(")")
        if re.match(r"\.?[0-9]", word):
            if float(word.rstrip("fF")) > _LARGEST:
                raise CodeError("This number is too large for a shader. The most is 3.4e38.", self._line(self._next))
            return _tree("number", self._expect(word).rstrip("fF"))
        if word in _TYPES:
            self._expect(word)
            self._expect("(")
            return _tree("construct", word, *self.until(")", self._expression, ","))
        name = self._name()
        return _tree("call", name, *self.until(")", self._expression, ",")) if self._takes("(") else _tree("name", name)

    def _type(self) -> str:
        if self._peek() not in _TYPES:
            self._refuse(_MISSING)
            raise self._unexpected("a type such as float or vec2")
        return self._expect(self._peek())

    def _refuse(self, missing: dict[str, str]) -> None:
        for words, cause in missing.items():
            if re.fullmatch(words, self._peek()):
                raise CodeError(cause, self._line(self._next))

    def _name(self) -> str:
        self._refuse(_MISSING)
        if not self._peek().isidentifier() or self._peek() in KEYWORDS:
            raise self._unexpected("a name or a value")
        return self._expect(self._peek())

    def _peek(self, ahead: int = 0) -> str:
        return self._tokens[self._next + ahead][0] if self._next + ahead < len(self._tokens) else ""

    def _takes(self, word: str) -> bool:
        is_there = self._peek() == word
        self._next += is_there
        return is_there

    def _expect(self, *words: str) -> str:
        if (word := self._peek()) not in words:
            self._refuse(_MISSING_OPERATORS)
            raise self._unexpected(" or ".join(f"'{each}'" for each in words))
        self._next += 1
        return word

    def _line(self, token: int) -> int:
        return bisect(self._breaks, self._tokens[min(token, len(self._tokens) - 1)].start()) + 1

    def _unexpected(self, wanted: str) -> CodeError:
        found = f"'{self._peek()}'" if self._peek() else "the end"
        if "';'" in wanted or wanted == "','":
            # What is missing belongs after the last word, which may be a line further up.
            return CodeError(f"A ';', a ',' or a bracket is missing before {found}.", self._line(self._next - 1))
        return CodeError(f"This cannot be read: {found} should be {wanted}.", self._line(self._next))
