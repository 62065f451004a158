"""Refuses a file that is too much, in one quick pass before anything is built from it."""

from collections.abc import Iterator
from typing import Any

import yaml

from shadergraph.problems import Problem, ShadergraphError

MOST_BYTES, MOST_LINES = 16_000_000, 1_000_000
DEEPEST = 50
MOST_ITEMS = 1_000_000
"""Keys, values, lists and tables, with every alias written out."""
MOST_NODES = 100_000
NODES = "nodes"
"""The key whose entries are nodes."""

TOO_LARGE = f"It is larger than {MOST_BYTES // 1_000_000} MB."


def events(text: str) -> Iterator[Any]:
    try:
        yield from iter(yaml.CSafeLoader(text).get_event, None)
    except yaml.MarkedYAMLError as error:  # The parser reads ahead, and may meet its own limit before ours.
        if "nesting depth" in str(error.problem) and error.problem_mark:
            raise ShadergraphError(
                Problem(_cause(DEEPEST + 1, 0, 0, False), line=error.problem_mark.line + 1)
            ) from error
        raise


def check_size(text: str) -> None:
    if len(text) > MOST_BYTES:
        raise ShadergraphError(TOO_LARGE)
    if sum(map(text.count, "\n\r\x85\u2028\u2029")) - text.count("\r\n") > MOST_LINES:
        raise ShadergraphError(f"It has more than {MOST_LINES:,} lines.")


def check_limits(text: str) -> None:
    """Also raises the parser's error, if it is not YAML."""
    items = letters = node_parts = deepest = 0  # A node is two parts: its id, and the rest.
    stack: list[tuple[str | None, int, int, int, int, bool]] = []
    anchors: dict[str, tuple[int, int, int, int]] = {}
    in_nodes, last_word, has_aliases = False, "", False
    for event in events(text):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            last_word = event.value
            items, letters, node_parts = items + 1, letters + len(last_word), node_parts + in_nodes
            if event.anchor:
                anchors[event.anchor] = 1, len(last_word), 0, 0
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            stack.append((event.anchor, items, letters, node_parts + in_nodes, deepest, in_nodes))
            items, node_parts, deepest = items + 1, node_parts + in_nodes, len(stack)
            in_nodes, last_word = last_word == NODES and kind is yaml.MappingStartEvent, ""
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            anchor, old_items, old_letters, old_parts, old_deepest, in_nodes = stack.pop()
            if anchor:
                anchors[anchor] = items - old_items, letters - old_letters, node_parts - old_parts, deepest - len(stack)
            deepest, last_word = max(deepest, old_deepest), ""
        elif kind is yaml.AliasEvent:
            more_items, more_letters, more_parts, height = anchors.get(event.anchor, (1, 0, 0, 0))
            items, letters, node_parts = items + more_items, letters + more_letters, node_parts + more_parts + in_nodes
            deepest, has_aliases = max(deepest, len(stack) + height), True
        if deepest > DEEPEST or items > MOST_ITEMS or letters > MOST_BYTES or node_parts > 2 * MOST_NODES:
            cause = _cause(deepest, items, letters, has_aliases)
            raise ShadergraphError(Problem(cause, line=event.start_mark.line + 1))


def _cause(deepest: int, items: int, letters: int, has_aliases: bool) -> str:
    it = "With its aliases written out, it" if has_aliases else "It"
    if deepest > DEEPEST:
        return f"{it} is nested more than {DEEPEST} deep."
    if items > MOST_ITEMS:
        return f"{it} holds more than {MOST_ITEMS:,} keys and values."
    return it + TOO_LARGE[2:] if letters > MOST_BYTES else f"{it} has more than {MOST_NODES:,} nodes."
