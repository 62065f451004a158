"""What an OBJ file may hold but trimesh misreads: loose spacing, relative indices, concave faces and lines."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from shadergraph.geometry.vertices import Floats, Indices

_MOST_CORNERS = 1000
"""Cutting up a concave face takes time by the square of its corners. A larger one is left as a fan."""
_PIECE = 2**18


def pieces(text: str) -> Iterator[str]:
    """Runs of whole lines, each with the line break before it. No other thread runs during one search."""
    start = 0
    while (end := text.find("\n", start + _PIECE)) >= 0:
        yield text[start:end]
        start = end
    yield text[start:]


def has(pattern: str, text: str) -> bool:
    return any(re.search(pattern, piece) for piece in pieces(text))


def plain_lines(data: bytes) -> str:
    text = data.decode("ascii", "ignore").replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ")
    text = "\n" + "".join(re.sub(r"#.*", "", piece) for piece in pieces(text)).replace("\\\n", " ")
    return "".join(re.sub(r"\n +", "\n", piece) for piece in pieces(text))


def corner_count(text: str) -> int:
    """Of all faces and lines. It makes no list of them, as there may be far too many."""
    corners = ("".join(re.findall(r"\n[fl]( .*)", piece)).encode() for piece in pieces(text))
    gaps = (np.frombuffer(each, np.uint8) <= ord(" ") for each in corners)
    return sum(int(np.count_nonzero(is_gap[:-1] > is_gap[1:])) for is_gap in gaps)


def plain_indices(text: str) -> str:
    return "\n".join(_counted_from_the_start(text.split("\n"))) if has(r"\n[fl] [^\n-]*+-", text) else text


def loose_lines(text: str) -> Indices:
    strips = ([int(corner.partition("/")[0]) - 1 for corner in each.split()] for each in re.findall(r"\nl (.*)", text))
    return np.array([pair for strip in strips for pair in pairwise(strip)], np.int64).reshape(-1, 2)


def plain_faces(text: str) -> str:
    return "\n".join(_without_concave_faces(text.split("\n"))) if has(r"\nf(?: ++\S++){4}", text) else text


def _counted_from_the_start(lines: list[str]) -> Iterator[str]:
    """A negative index counts back from its own line."""
    seen: Counter[str] = Counter()

    def corner(text: str) -> str:
        indices = zip(text.split("/"), ("v", "vt", "vn"), strict=False)
        return "/".join(str(seen[kind] + 1 + int(each)) if each.startswith("-") else each for each, kind in indices)

    for line in lines:
        keyword, _, rest = line.partition(" ")
        seen[keyword] += 1
        yield " ".join([keyword, *map(corner, rest.split())]) if keyword in ("f", "l") else line


def _without_concave_faces(lines: list[str]) -> list[str]:
    positions = np.loadtxt([line for line in lines if line.startswith("v ")], usecols=(1, 2, 3), ndmin=2)
    by_sides = defaultdict(list)
    for row, line in enumerate(lines):
        if line.startswith("f ") and 3 < (sides := len(line.split()) - 1) <= _MOST_CORNERS:
            by_sides[sides].append(row)
    for sides, rows in by_sides.items():
        indices = np.fromstring(re.sub(r"f|/\S*", " ", "".join(lines[row] for row in rows)), int, sep=" ")
        outlines = positions[indices.reshape(-1, sides) - 1]
        spokes = outlines[:, 1:] - outlines[:, :1]
        fans = np.cross(spokes[:, :-1], spokes[:, 1:])
        normals = fans.sum(axis=1)
        for face in np.flatnonzero(((fans * normals[:, None]).sum(axis=-1) < 0).any(axis=1)):
            corners = lines[rows[face]].split()[1:]
            ears = _ears(outlines[face], normals[face])
            lines[rows[face]] = "\n".join("f " + " ".join(corners[each] for each in ear) for ear in ears)
    return lines


def _ears(outline: Floats, normal: Floats) -> Iterator[list[int]]:
    """Cuts off corners that point outwards and cover no other. An outline that crosses itself may have none."""
    left, misses = list(range(len(outline))), 0
    while len(left) > 2:
        ear = outline[left[:3]]
        inwards = np.cross(normal, np.roll(ear, -1, axis=0) - ear)
        others = outline[left[3:], None] - ear
        covered = ((others * inwards).sum(axis=-1) >= 0).all(axis=1) & (abs(others).sum(axis=-1).min(axis=1) > 0)
        if misses >= len(left) or (inwards[0] @ (ear[2] - ear[0]) >= 0 and not covered.any()):
            yield left[:3]
            misses = misses if misses >= len(left) else 0
            del left[1]
        else:
            misses += 1
        left.append(left.pop(0))
