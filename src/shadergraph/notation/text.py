"""From a file to the text that its author meant, without what came along from a chat or a web page."""

import re
from pathlib import Path

from yaml.reader import Reader, ReaderError

from shadergraph.files import reading
from shadergraph.notation.limits import MOST_BYTES, TOO_LARGE
from shadergraph.problems import Problem, ShadergraphError

_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_BYTE_ORDER_MARK = "\ufeff"
_ODD_SPACES = "\xa0\u2007\u202f\u3000"
_QUOTED_OR_SPACES = re.compile(rf'"(?:[^"\\]|\\.)*+"?|[ {_ODD_SPACES}]+')


def read_typed(path: Path) -> str:
    """The text of a YAML file, which is UTF-8 or UTF-16."""
    try:
        with reading(path) as stream:
            content = stream.read(MOST_BYTES + 1)
        if len(content) > MOST_BYTES:
            raise ShadergraphError(Problem(TOO_LARGE, file=path))
        return str(Reader(content).prefix(len(content))).removesuffix("\0")
    except ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1 if error.encoding == "utf-8" else None
        cause = "It is not UTF-8 or UTF-16 text. Save it as UTF-8."
        if error.encoding == "unicode":
            cause = f"It holds the character U+{error.character:04X}, which is not text. Save it as plain UTF-8."
        raise ShadergraphError(Problem(cause, line=line, file=path)) from error


def lines_of(text: str) -> list[str]:
    """Those that YAML counts."""
    return _LINE_BREAK.split(text.removesuffix("\n").removesuffix("\r"))


def tidied(text: str) -> str:
    """Every line keeps its number."""
    if any(each in text for each in ("```", _BYTE_ORDER_MARK, *_ODD_SPACES)):
        lines = [line.lstrip(_BYTE_ORDER_MARK) for line in lines_of(text)]
        spaced = [line if line.isascii() else _QUOTED_OR_SPACES.sub(_plain_spaces, line) for line in lines]
        return "\n".join(_unfenced(spaced)) + "\n"
    return text if text.endswith(("\n", "\r")) else f"{text}\n"


def _plain_spaces(found: re.Match[str]) -> str:
    """A no-break space that lays the file out is a space. One between words stays, as it may be in a file's name."""
    before, after = found.string[found.start() - 1 : found.start()], found.string[found.end() : found.end() + 1]
    return " " * len(found[0]) if found[0][0] != '"' and (before in ":,[{" or after in "#]}") else found[0]


def _unfenced(lines: list[str]) -> list[str]:
    """A Markdown fence, and the words around it, become comments."""
    fences = [number for number, line in enumerate(lines) if line.startswith("```")]
    if len(fences) != 2:
        return lines
    return [line if fences[0] < number < fences[1] else f"# {line}".rstrip() for number, line in enumerate(lines)]
