"""The text of OBJ and MTL files: their statements, and the rows of numbers in those."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from shadergraph.geometry.parts import require
from shadergraph.geometry.vertices import Floats, Indices

MOST_TEXT_LINES = 3_000_000
"""More than a real file of the largest size has. Each takes time, however short it is."""
_PIECE, _BATCH = 2**18, 2**13
_COMMENT = re.compile(r"(\n *+(?:usemtl|newmtl|mtllib) .*)|#.*")
"""A name may hold a #, as 3ds Max's "Material #25" does."""


def plain_text(data: bytes) -> str:
    """The text with no comments, tabs, indents or continued lines. Each line has a line break before it."""
    require(max(map(data.count, b"\n\r")), MOST_TEXT_LINES, f"has more than {MOST_TEXT_LINES:,} lines of text")
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "surrogateescape")
    text = "\n" + text.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ").rstrip("\0\x1a")
    text = "".join(_COMMENT.sub(r"\1", piece) if "#" in piece else piece for piece in pieces(text)).replace("\\\n", " ")
    return "".join(re.sub(r"\n +", "\n", piece) for piece in pieces(text))


def pieces(text: str) -> Iterator[str]:
    """Runs of whole lines, each with the line break before it. No other thread runs during one search."""
    start = 0
    while (end := text.find("\n", start + _PIECE)) >= 0:
        yield text[start:end]
        start = end
    yield text[start:]


def statements(text: str) -> Iterator[tuple[str, str, str]]:
    """Each line's keyword, a space, and the rest."""
    return (line.partition(" ") for piece in pieces(text) for line in piece.split("\n"))


def corner_count(text: str) -> int:
    """The corners of all faces, lines and points. It makes no list of them, as there may be far too many."""
    corners = ("".join(re.findall(r"\n[flp]( .*)", piece)).encode(errors="replace") for piece in pieces(text))
    gaps = (np.frombuffer(each, np.uint8) <= ord(" ") for each in corners)
    return sum(int(np.count_nonzero(is_gap[:-1] > is_gap[1:])) for is_gap in gaps)


def number_table(rows: Sequence[str], width: int) -> tuple[Floats, Indices]:
    """The first numbers of each row, padded with zeros, and how many each row has."""
    tables, counts = [np.empty((0, width))], [np.empty(0, int)]
    for start in range(0, len(rows), _BATCH):
        words = [row.split(None, width)[:width] for row in rows[start : start + _BATCH]]
        counts.append(np.array([*map(len, words)]))
        tables.append(np.zeros((len(words), width)))
        tables[-1][np.arange(width) < counts[-1][:, None]] = [float(word) for row in words for word in row]
    return np.concatenate(tables), np.concatenate(counts)


def corner_table(rows: Sequence[str]) -> tuple[Indices, Indices]:
    """The position, uv and normal that each corner names, with 0 for none, and how many corners each row has."""
    tables, counts = [np.empty((0, 3), np.int64)], [np.empty(0, int)]
    for start in range(0, len(rows), _BATCH):
        words = [row.split() for row in rows[start : start + _BATCH]]
        counts.append(np.array([*map(len, words)]))
        text = " ".join(word + "//"[word.count("/") :] for row in words for word in row) + " "
        numbers = np.fromstring(text.replace("//", "/0/").replace("/ ", "/0 ").replace("/", " ").strip(), int, sep=" ")
        tables.append(numbers.reshape(counts[-1].sum(), 3))
    return np.concatenate(tables), np.concatenate(counts)
