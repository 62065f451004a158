"""Ranks nodes or commands by how well their names match what was typed."""

from collections.abc import Callable, Sequence

_CLOSE_ENOUGH = 68


def search[T](query: str, choices: Sequence[T], names: Callable[[T], Sequence[str]]) -> list[T]:
    """The choices that match, best first. Each has several names, and the earlier ones count for more.

    Only when none matches is the query taken for a slip of the fingers.
    """
    wanted = " ".join(query.lower().replace("_", " ").split())
    if not wanted:
        return list(choices)

    def match(name: str) -> float:
        if name.startswith(wanted):
            return 300 if name == wanted else 200
        return 150 if all(f" {word}" in f" {name}" for word in wanted.split()) else 90 * (wanted in name)

    def resemblance(name: str) -> float:
        from rapidfuzz import fuzz

        return max(fuzz.ratio(wanted, each) for each in (name, *name.split()))

    def ranked(closeness: Callable[[str], float]) -> list[T]:
        def score(choice: T) -> float:
            found = enumerate(closeness(name.lower().replace("_", " ")) for name in names(choice))
            scores = (each - min(index, 9) * 3 + 30 * (index < 2) for index, each in found if each >= _CLOSE_ENOUGH)
            return max(scores, default=0)

        return sorted(filter(score, choices), key=score, reverse=True)

    return ranked(match) or ranked(resemblance)
