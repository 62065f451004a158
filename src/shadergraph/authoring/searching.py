"""Ranks nodes or commands by how well their names match what was typed."""

from collections.abc import Callable, Sequence

_TITLES = 2
"""How many of a choice's names are its own. The rest are synonyms, which are many, so they must match more closely."""
_LETTERS_THAT_TELL = 4
"""Fewer turn up in unrelated words, as "pen" does in "open" and "penumbra"."""


def search[T](query: str, choices: Sequence[T], names: Callable[[T], Sequence[str]]) -> list[T]:
    """The choices that match, best first. Each has several names, and the earlier ones count for more.

    Only when none matches is the query taken for a slip of the fingers.
    """
    wanted = _folded(query)

    def ranked(closeness: Callable[[str, str, bool], int]) -> list[T]:
        def score(choice: T) -> int:
            found = [closeness(wanted, _folded(name), index < _TITLES) for index, name in enumerate(names(choice))]
            scores = (each - min(index, 9) * 3 + 30 * (index < _TITLES) for index, each in enumerate(found) if each)
            return max(scores, default=0)

        return sorted(filter(score, choices), key=score, reverse=True)

    return (ranked(_match) or ranked(_resemblance)) if wanted else list(choices)


def _folded(text: str) -> str:
    return " ".join(text.lower().replace("_", " ").split())


def _match(wanted: str, name: str, is_title: bool) -> int:
    tells = len(wanted) >= _LETTERS_THAT_TELL

    def begins_a_word(typed: str) -> bool:
        begun = (word for word in name.split() if word.startswith(typed))
        return any(is_title or tells or 2 * len(typed) > len(word) for word in begun)

    if wanted in (name, f"{name}s"):
        return 300 if wanted == name else 280
    if all(map(begins_a_word, wanted.split())):
        return 200 if name.startswith(wanted) else 150
    if tells and name.replace(" ", "").startswith(wanted.replace(" ", "")):
        return 150
    return 90 * (tells and is_title and wanted in name)


def _resemblance(wanted: str, name: str, is_title: bool) -> int:
    def is_close(typed: str) -> bool:
        return any(word == typed or _is_slip(typed, word, is_title) for word in name.split())

    return 100 if _is_slip(wanted, name, is_title) else 90 * all(map(is_close, wanted.split()))


def _is_slip(typed: str, name: str, is_title: bool) -> bool:
    """Two letters swapped, or a wrong letter in a word so long that it is unlikely to make another word."""
    from rapidfuzz.distance import OSA

    edits, length = OSA.distance(typed, name), max(len(typed), len(name)) if is_title else min(len(typed), len(name))
    is_swap = edits == 1 and sorted(typed) == sorted(name)
    return is_swap or (typed[0] == name[:1] and edits <= (length > 5) + (length > 9))
