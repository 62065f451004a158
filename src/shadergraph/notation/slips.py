"""Explains text that is not YAML, and finds by their indentation the entries at fault, so that the rest can be read."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import yaml

from shadergraph.notation.limits import NODES, check_limits
from shadergraph.notation.writing import flow
from shadergraph.problems import Address, Problem, ShadergraphError

_MOST_SEARCHED = 2_000_000
"""Characters. In more, the search would hold the message up, so the first slip alone is named."""

_KEY = re.compile(r"""\s*+("[^"\\]*"|'[^']*'|[^\s"'#&*!|>%@`,{}\[\]?:][^:#{}\[\]]*):(?=\s|$)""")
_OPENS_BLOCK = re.compile(r"\s*+(&\S+\s*+)?(#.*)?")
_GOES_ON = re.compile(r"\s*+([\]}]|-(\s|$))")
_STARTS_NODE = re.compile(r"[^:]*:\s*+\{?\s*+type:")
_MARKER = re.compile(r"(---|\.\.\.)(\s|$)|%")
_CONFLICT = re.compile(r"<{7}( |$)|={7}$|>{7}( |$)")
_BARE_COLOR = re.compile(r'"(?:[^"\\]|\\.)*+"?|[:,\[] *+(#[0-9a-fA-F]{3,8}) *+(?=[,\]}])')
_CAUSES = {
    "found unknown escape": "In double quotes, a backslash starts an escape. Write a path with / instead.",
    "did not find expected hex": "In double quotes, a backslash starts an escape. Write a path with / instead.",
    "did not find expected ',' or '}'": "A ',' or a '}' is missing, or text here needs quotes.",
    "did not find expected ',' or ']'": "A ',' or a ']' is missing, or text here needs quotes.",
    "did not find expected key": "This line is not indented like those beside it, or has a bracket too many.",
    "mapping values are not allowed": "This line is indented too far, or has text with ': ' in it that needs quotes.",
    "could not find expected ':'": "An entry is a name, a ':' and a space, and then its value.",
}


class Slip(NamedTuple):
    """An entry that is not YAML, with its lines counted from 0."""

    first: int
    last: int
    problem: Problem


def set_aside(lines: list[str], error: yaml.MarkedYAMLError) -> tuple[str, list[Slip]]:
    """Text in which each entry at fault is a bare key, and those entries. Refuses a file that this cannot save."""
    first, is_open = _explained(lines, 0, len(lines) - 1, error)
    if markers := [number for number, line in enumerate(lines) if _CONFLICT.match(line)]:
        starts = [number for number in markers if lines[number][0] == "<"] or markers
        cause = "A git conflict is marked here. Keep one side of it, and delete the three lines of markers."
        raise ShadergraphError(*(Problem(cause, _node_at(lines, number + 1), number + 1) for number in starts[:20]))
    if "a tab" in first.cause or sum(map(len, lines)) > _MOST_SEARCHED:
        raise _refusal(lines, [first], is_open)

    slips, has_open_end = [], False
    for slip, is_open in _search(lines, 0, len(lines)):
        slips.append(slip)
        has_open_end = is_open
    mended = list(lines)
    for start, last, _ in slips:
        key = _KEY.match(lines[start])
        bare = key[0] if key else f"{' ' * _indent(lines[start])}{flow(lines[start].strip()[:80])}:"
        mended[start : last + 1] = [bare, *[""] * (last - start)]
    problems = [slip.problem for slip in slips]
    if has_open_end and all(map(_is_blank, lines[slips[-1].last + 1 :])):
        raise _refusal(lines, problems, is_cut_off=True)
    # Half a character is no slip of a typist's. Refusing it is how a save finds out that its text is not sound.
    if any(mended[slip.first] == f"{NODES}:" or "invalid Unicode" in slip.problem.cause for slip in slips):
        raise _refusal(lines, problems)
    try:
        check_limits(text := "\n".join(mended) + "\n")
    except yaml.MarkedYAMLError as other:
        raise _refusal(lines, [*problems, _explained(mended, 0, len(lines) - 1, other)[0]]) from other
    if not slips:
        raise _refusal(lines, [first])
    return text, slips


def _refusal(lines: list[str], problems: list[Problem], is_cut_off: bool = False) -> ShadergraphError:
    causes = [each.cause for each in problems]
    causes[-1] += " The file may be cut off." * is_cut_off
    found = [(each.line or 1, cause) for each, cause in zip(problems, causes, strict=True)]
    return ShadergraphError(*(Problem(cause, _node_at(lines, line - 1), line) for line, cause in sorted(found[-20:])))


def _search(lines: list[str], start: int, end: int, depth: int = 0) -> Iterator[tuple[Slip, bool]]:
    """The innermost entries that cannot be read alone, each with whether it just stops short."""
    for first, last in _entries(lines, start, end):
        key = _KEY.match(lines[first])
        try:
            check_limits("\n".join(lines[first : last + 1]) + "\n")
            if not key and not lines[first].lstrip().startswith(("?", ":", "&", "*", "-")):
                yield Slip(first, last, Problem(_CAUSES["could not find expected ':'"], line=first + 1)), True
        except yaml.MarkedYAMLError as error:
            is_block = key and depth < 8 and _OPENS_BLOCK.fullmatch(lines[first], key.end())
            if inner := list(_search(lines, first + 1, last + 1, depth + 1)) if is_block else []:
                yield from inner
            else:
                problem, is_open = _explained(lines, first, last, error)
                yield Slip(first, last, problem), is_open


def _entries(lines: list[str], start: int, end: int) -> Iterator[tuple[int, int]]:
    filled = [number for number in range(start, end) if not _is_blank(lines[number])]
    if not filled or _GOES_ON.match(lines[filled[0]]):
        return
    indent = _indent(lines[filled[0]])
    starts = [at for at, n in enumerate(filled) if _indent(lines[n]) <= indent and not _GOES_ON.match(lines[n])]
    for first, following in pairwise([*starts, len(filled)]):
        if not _MARKER.match(lines[filled[first]]):
            yield filled[first], filled[following - 1]


def _explained(lines: list[str], first: int, last: int, error: yaml.MarkedYAMLError) -> tuple[Problem, bool]:
    """The error in these lines in an artist's words, and whether they end with something still open."""
    met = first + (error.problem_mark.line if error.problem_mark else 0)
    at = min(met, last)
    opened = min(first + error.context_mark.line, at) if error.context_mark else at
    context, problem = error.context or "", error.problem or ""
    if "\t" in lines[at][: len(lines[at]) - len(lines[at].lstrip())] and "flow" not in context:
        return Problem("This line is indented with a tab. YAML takes only spaces there.", line=at + 1), False
    for number in range(max(opened - (opened == at and "flow" in context), first), at + 1):
        if color := next(filter(None, _BARE_COLOR.findall(lines[number])), None):
            cause = f'A colour needs quotes, as in "{color}". Without them, the # starts a comment.'
            return Problem(cause, line=number + 1), False
    if lines[at].lstrip().startswith("```"):
        return Problem("This is a Markdown fence. Delete the line.", line=at + 1), False
    if met > last and ("flow" in context or "quoted" in context):
        what = "A quote" if "quoted" in context else "A bracket"
        return Problem(f"{what} on this line is never closed.", line=opened + 1), True
    causes = (cause for words, cause in _CAUSES.items() if problem.startswith(words))
    line = opened if "simple key" in context else at
    return Problem(next(causes, f"This is not valid YAML: {problem}."), line=line + 1), False


def _node_at(lines: list[str], number: int) -> Address:
    """The node that the line is in, by the keys that it is indented under."""
    keys: list[str] = []
    indent = None
    # Among spaces a tab has no width, so its line starts a node only if it looks like one.
    is_tabbed = lines[min(number, len(lines) - 1)].lstrip(" ").startswith("\t")
    if is_tabbed and not _STARTS_NODE.match(" ".join(lines[number : number + 2])):
        number -= 1
    for line in reversed(lines[: number + 1]):
        depth = _indent(line.replace("\t", "  "))
        if (indent is None or depth < indent) and not _is_blank(line) and not _CONFLICT.match(line):
            key, indent = _KEY.match(line), depth
            keys.insert(0, key[1].strip("\"' ") if key else "")
    return tuple(filter(None, keys[keys.index(NODES) + 1 :][:1])) if NODES in keys else ()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _is_blank(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")
